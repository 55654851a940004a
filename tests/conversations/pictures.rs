//! The pictures at each payoff, and the text that takes their place.

use crate::support::plays::{Duel, dare_to_level, solve_daily};
use crate::support::*;

async fn with_picture(parlor: &Parlor, message: &Message, prefix: &str) -> Message {
    let has_it =
        |now: &&Message| now.attachments.iter().any(|file| file.filename.starts_with(prefix));
    let shown =
        parlor.until(prefix, |world| world.messages.get(&message.id).filter(has_it).cloned()).await;
    assert!(picture(&shown, prefix).len() < 100_000);
    shown
}

#[test]
fn every_kind_of_picture_is_a_small_png() {
    let pictures = parlor::bench::pictures(1);
    assert_eq!(pictures.len(), 4);
    for (name, draw) in pictures {
        let png = draw();
        assert!(
            png.starts_with(b"\x89PNG") && (2000..100_000).contains(&png.len()),
            "{name}: {}",
            png.len()
        );
        if let Ok(folder) = std::env::var("PARLOR_TEST_SCREENSHOTS") {
            std::fs::write(format!("{folder}/sample-{name}"), png).unwrap();
        }
    }
}

#[tokio::test]
async fn a_verdict_comes_first_and_its_picture_follows() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");

    let end = solve_daily(&ada).await;
    with_picture(&parlor, &end, "roll-").await.has("The bars are the tune");
    let first = parlor
        .sandbox
        .with(|world| world.shown.iter().find(|shown| shown.text().contains('🏆')).cloned())
        .unwrap();
    assert!(first.attachments.iter().all(|file| file.filename.ends_with(".wav")));

    let stats = ada.command("stats", &[]).await.public();
    with_picture(&parlor, &stats, "calendar-").await;
    parlor.pass(DAY * 7).await;
    solve_daily(&ada).await;
    with_picture(&parlor, &ada.command("stats", &[]).await.public(), "stars-").await;
}

#[tokio::test]
async fn the_bots_own_posts_have_pictures_or_text_in_their_place() {
    for may_attach in [true, false] {
        let parlor = Parlor::start().await;
        let [ada, ben] = parlor.players(["Ada", "Ben"]);
        if !may_attach {
            parlor.forbid_files();
        }
        ada.as_admin().command("setup", &[("channel", &CHANNEL_ID.to_string())]).await;
        let card = ada.command("dare", &[]).await.public();
        for (player, level) in [(&ada, 2), (&ben, 3)] {
            dare_to_level(player, &card, level).await;
        }
        parlor.shows(&card, "`2.`").await;
        parlor.expire_tokens();
        parlor.pass(DAY * 7).await;
        let ends =
            [(parlor.shows(&card, "🏆").await, "podium-"), (parlor.posted("👑").await, "podium-")];
        for (message, prefix) in ends {
            if may_attach {
                with_picture(&parlor, &message, prefix).await;
            } else {
                assert!(message.attachments.is_empty());
            }
        }
    }
}

#[tokio::test]
async fn a_finished_game_between_people_offers_its_replay_in_one_press() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let replay =
        cleo.press(Duel::start(&ada, &ben, &[]).await.play("1212121").await, "🎞️").await.private();
    assert!(picture(&replay, "replay-").starts_with(b"GIF") && replay.grid().is_empty());
    cleo.press(&replay, "📣").await.public().has("`1212121`");
}
