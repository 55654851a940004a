//! parlor's own emoji: uploading them, and playing on whatever becomes of that.

use tokio_util::sync::CancellationToken;

use crate::support::plays::{Duel, Simon};
use crate::support::*;

/// Connect Four's are uploaded first.
const CONNECT_FOUR_EMOJI: usize = 8;

fn own_emoji_in(message: &Message) -> usize {
    let text = format!("{} {}", message.content, message.embeds);
    text.matches("<:").count() + message.components.to_string().matches("\"id\":").count()
}

fn delete(parlor: &Parlor, name: &str) {
    parlor.sandbox.with(|world| world.emoji.retain(|_, emoji| !emoji.name.starts_with(name)));
}

async fn has_them_all_again(parlor: &Parlor, times: usize) {
    let line = format!("boards now use {EMOJI} of");
    eventually("every emoji", async || parlor.bot().output().matches(&line).count() == times).await;
}

#[tokio::test]
async fn they_are_uploaded_once_and_a_later_start_only_lists_them() {
    let mut parlor = Parlor::start_with_own_emoji().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada, &ben).await;
    let grid = duel.board.embeds[0]["description"].as_str().unwrap().to_owned();
    assert_eq!(["<:hole_", "<:yellow_last_"].map(|name| grid.matches(name).count()), [40, 1]);
    assert_eq!(parlor.requests("POST emojis").len(), EMOJI);

    parlor.restart().await;
    parlor.uses_emoji(EMOJI).await;
    assert_eq!(parlor.requests("emojis").len(), EMOJI + 2);
    let calls = parlor.requests("").len();
    assert!(own_emoji_in(duel.play("3").await) > 42);
    assert_eq!(parlor.requests("").len(), calls + 1);

    ada.command("preferences", &[("discs", "Shapes")]).await;
    assert_eq!(own_emoji_in(duel.play("4").await.has("🔷").has("⚪")), 0);
}

#[tokio::test]
async fn the_standard_setting_asks_discord_for_none() {
    let parlor = Parlor::start().await;
    assert_eq!(own_emoji_in(&Simon::start(&parlor.player("Ada"), "Flash").await.board), 0);
    assert!(parlor.requests("emojis").is_empty());
}

#[tokio::test]
async fn a_slow_upload_delays_nothing_and_a_limited_one_goes_on_later() {
    let parlor = Parlor::prepare().await.with_own_emoji();
    let release = CancellationToken::new();
    parlor.inject("POST emojis", 1, Effect::Hold(release.clone()));
    // There is room for Connect Four's, and for some of Simon's.
    parlor.sandbox.with(|world| {
        world.emoji_uploads = vec![START - (HOUR - SECOND * 3).as_millis() as u64; 40]
    });
    let parlor = parlor.started().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::under_way(&ada, &ben).await;
    assert_eq!(own_emoji_in(&duel.board), 0);

    parlor.sandbox.with(|world| world.emoji_uploads = vec![parlor.now(); 40]);
    release.cancel();
    parlor.bot().logged("not all of parlor's emoji could be uploaded").await;
    parlor.uses_emoji(CONNECT_FOUR_EMOJI).await;
    assert!(own_emoji_in(duel.play("3").await) > 42);
    assert_eq!(own_emoji_in(&Simon::start(&ada, "Flash").await.board), 0);

    let mut parlor = parlor;
    parlor.kill().await;
    parlor.pass(HOUR).await;
    parlor.restart().await;
    parlor.uses_emoji(EMOJI).await;
    assert_eq!(parlor.sandbox.with(|world| world.emoji.len()), EMOJI);
}

#[tokio::test]
async fn a_refused_upload_costs_only_its_own_game_and_is_tried_again() {
    let parlor = Parlor::prepare().await.with_own_emoji();
    parlor.inject("POST emojis", 1, Effect::Fail(400, 50035));
    let parlor = parlor.started().await;
    parlor.bot().logged("not all of parlor's emoji could be uploaded").await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    assert_eq!(own_emoji_in(&Duel::start(&ada, &ben, &[("clock", "1 day")]).await.board), 0);
    assert!(own_emoji_in(&Simon::start(&ada, "Flash").await.board) >= 8);
    parlor.passing(MINUTE, parlor.uses_emoji(EMOJI)).await;
}

#[tokio::test]
async fn a_name_that_another_process_has_taken_is_used_as_it_is() {
    let parlor = Parlor::prepare().await.with_own_emoji();
    // To the bot, this is an upload that someone else made just before its own.
    parlor.inject("POST emojis", 3, Effect::FailAfterwards(400, 50035));
    let parlor = parlor.started().await;
    parlor.uses_emoji(EMOJI).await;
    assert_eq!(
        ["GET", "POST"].map(|method| parlor.requests(&format!("{method} emojis")).len()),
        [4, EMOJI]
    );
}

#[tokio::test]
async fn a_press_whose_emoji_is_refused_is_answered_with_standard_ones() {
    let parlor = Parlor::start_with_own_emoji().await;
    let ada = parlor.player("Ada");
    let mut run = Simon::start(&ada, "Flash").await;
    delete(&parlor, "pad_green_lit");
    run.clear(1).await;
    assert_eq!(own_emoji_in(run.board.has("Level 2")), 0);
    has_them_all_again(&parlor, 2).await;
    run.clear(1).await;
    assert!(own_emoji_in(&run.board) >= 8);

    // A good one is sometimes refused too. This is an edit that carries files.
    parlor.pass(MINUTE).await;
    parlor.inject("PATCH webhooks", 1, Effect::Fail(400, 50035));
    let board = ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
    assert_eq!((own_emoji_in(&board), board.attachments.len()), (0, 2));
    has_them_all_again(&parlor, 3).await;
    assert_eq!(parlor.requests("POST emojis").len(), EMOJI + 1);
}

#[tokio::test]
async fn an_emoji_that_is_deleted_from_text_comes_back_and_so_do_all_for_a_new_token() {
    let mut parlor = Parlor::start_with_own_emoji().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let mut duel = Duel::start(&ada, &ben, &[("clock", "1 day")]).await;
    delete(&parlor, "hole");
    parlor.passing(MINUTE, has_them_all_again(&parlor, 2)).await;
    assert!(own_emoji_in(duel.play("4").await.lacks(":hole")) > 42);

    // Another token is another application's, which has none of them.
    parlor.kill().await;
    delete(&parlor, "");
    parlor.pass(HOUR).await;
    parlor.restart().await;
    duel.play("4").await.lacks(":hole");
    parlor.uses_emoji(EMOJI).await;
    assert!(own_emoji_in(duel.play("4").await) > 42);
}
