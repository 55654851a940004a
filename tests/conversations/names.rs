//! Players' names: current, visible, found in any case, and always text.

use serde_json::json;

use crate::support::plays::score_in_simon;
use crate::support::*;

#[tokio::test]
async fn a_renamed_player_is_shown_by_the_new_name_alone() {
    let parlor = Parlor::start().await;
    let mut ada = parlor.player("Ada");
    score_in_simon(&ada, 1).await;
    ada.person.name = "Countess".into();
    ada.leaderboard("Simon").await.has("🥇 Countess").lacks("Ada");
}

#[tokio::test]
async fn a_name_that_cannot_be_seen_or_looks_like_a_list_is_still_a_name() {
    let parlor = Parlor::start().await;
    let [blank, numbered] = parlor.players(["\u{3164}", "1. Ada"]);
    blank.command("simon", &[]).await.public().has("**user**, press");
    score_in_simon(&blank, 1).await;
    numbered.leaderboard("Simon").await.has("🥇 user").has("\n1\\. Ada, you");
}

#[tokio::test]
async fn a_name_is_found_in_any_case() {
    let parlor = Parlor::start().await;
    let ivan = parlor.player("Иван");
    score_in_simon(&ivan, 1).await;
    ivan.as_admin()
        .command("scores remove", &[("name", "иван")])
        .await
        .says_privately("result of **Иван**");
}

#[tokio::test]
async fn no_cosmetic_field_of_a_user_can_break_a_command() {
    let parlor = Parlor::start().await;
    let [mut ada, mut ben] = parlor.players(["Ada", "Ben"]);
    let extras = json!({ "avatar_decoration_data": { "asset": "a", "sku_id": null }, "avatar": 7, "public_flags": "many" });
    ada.person.extras = extras.as_object().unwrap().clone();
    ben.person.extras = ada.person.extras.clone();
    ben.press(&ada.challenge(&ben, &[]).await.public(), "✅").await.redrawn().has("to move");
    ada.press(&ada.command("forget-me", &[]).await.private(), "✅")
        .await
        .redrawn()
        .has("are erased");
}
