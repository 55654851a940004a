//! 🔔 on the daily post. The clock starts at 08:30 UTC on Friday 25 December, so a day's nudge is due
//! twelve and a half hours later.

use crate::support::plays::{
    answer_question, flip, forget, moderate, post_dailies, score_in_simon, set_up,
};
use crate::support::*;

const NUDGE: &str = "still time to play today";

async fn pass(parlor: &Parlor, time: std::time::Duration) {
    parlor.pass(time).await;
    parlor.outbox_done().await;
}

fn pinged(parlor: &Parlor) -> Vec<Vec<String>> {
    parlor.posts(NUDGE).into_iter().map(|nudge| nudge.pings).collect()
}

fn ids(players: &[&Player]) -> Vec<Vec<String>> {
    vec![players.iter().map(|player| player.person.id.to_string()).collect()]
}

#[tokio::test]
async fn one_message_pings_those_who_asked_and_have_not_played_and_goes_with_its_day() {
    let mut parlor = Parlor::start().await;
    let everyone = parlor.players(["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal"]);
    let [ada, ben, cleo, dev, eli, fay, gus, _] = &everyone;
    let post = post_dailies(&parlor, ada).await;
    for player in [ada, ben, cleo, dev, eli, fay, gus] {
        player.press(&post, "🔔").await.says_privately("3 hours before");
    }
    score_in_simon(cleo, 2).await;
    let in_dm = dev.in_place(500_000_000_000_000_001, Kind::BotDm);
    let question = in_dm.press(&in_dm.command("daily", &[]).await.private(), "❓").await.redrawn();
    in_dm.press(&question, &eye::right_and_wrong(&question, &[])[1]).await.redrawn();
    eli.press(&post, "🔔").await.says_privately("won't remind you");
    forget(fay).await;
    moderate(ada, gus, "🙈").await;

    pass(&parlor, HOUR * 12 + MINUTE * 29).await;
    assert!(pinged(&parlor).is_empty());
    // The bot is killed before it hears that the nudge has arrived.
    parlor.inject("POST /channels", 1, Effect::LoseReply);
    parlor.pass(MINUTE).await;
    let nudge = parlor.posted(NUDGE).await;
    parlor.restart().await;
    pass(&parlor, MINUTE * 10).await;
    let question = ada.press(&nudge, "❓").await.private();
    ada.press(&question, &eye::right_and_wrong(&question, &[])[0]).await.redrawn();
    eli.press(&post, "🔔").await.private();
    pass(&parlor, HOUR * 2).await;
    assert_eq!(pinged(&parlor), ids(&[ada, ben]));
    ben.press(&nudge, "🔕").await.says_privately("won't remind you");

    pass(&parlor, HOUR).await;
    assert!(pinged(&parlor).is_empty());
    pass(&parlor, HOUR * 21).await;
    assert_eq!(pinged(&parlor), ids(&[ada, cleo, dev, eli]));
}

#[tokio::test]
async fn a_nudge_lapses_after_three_days_in_a_row_and_needs_no_post_before_it() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let post = post_dailies(&parlor, &ada).await;
    for player in [&ada, &ben] {
        player.press(&post, "🔔").await.private();
    }
    set_up(&ada, &[("hour", "23")]).await;
    pass(&parlor, HOUR * 13).await;
    for day in 0..6 {
        let expected = match day {
            2 => ids(&[&ben]),
            3.. => ids(&[&ada]),
            _ => ids(&[&ada, &ben]),
        };
        assert_eq!(pinged(&parlor), expected, "on day {day}");
        pass(&parlor, HOUR * 3).await;
        if day == 1 {
            score_in_simon(&ada, 2).await;
        }
        pass(&parlor, HOUR * 21).await;
    }
    assert!(pinged(&parlor).is_empty());
    assert_eq!(parlor.database.count("reminders").await, 0);
}

#[tokio::test]
async fn the_nudge_follows_its_switch_the_zone_and_outages() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let post = post_dailies(&parlor, &ada).await;
    ben.press(&post, "🔔").await.private();
    answer_question(&ada, &post, true).await;
    // It is 21:30 there.
    set_up(&ada, &[("timezone", "Auckland")]).await;
    parlor.outbox_done().await;
    assert_eq!(pinged(&parlor), ids(&[&ben]));

    flip(&ada, &["🔔"]).await;
    parlor.outbox_done().await;
    assert!(
        pinged(&parlor).is_empty()
            && !parlor.message(post.id).components.to_string().contains('🔔')
    );
    ada.press(&post, "🔔").await.says_privately("turned off");
    flip(&ada, &["🔔"]).await;
    set_up(&ada, &[("timezone", "UTC")]).await;
    pass(&parlor, HOUR * 13).await;
    assert!(pinged(&parlor).is_empty());

    parlor.stop().await;
    parlor.pass(DAY + HOUR * 2 + MINUTE * 20).await;
    parlor.restart().await;
    parlor.outbox_done().await;
    assert!(pinged(&parlor).is_empty());
}
