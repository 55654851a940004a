//! Which language each screen is in.

use crate::support::plays::score_in_simon;
use crate::support::*;

#[tokio::test]
async fn a_shared_board_keeps_one_language_and_each_player_is_refused_in_their_own() {
    let mut parlor = Parlor::start().await;
    let [aoi, greta] =
        [("Aoi", "ja"), ("Greta", "de")].map(|(name, locale)| parlor.player(name).speaking(locale));
    let challenge = aoi.challenge(&greta, &[]).await.public();
    let board = greta.press(challenge.has("四目並べ"), "✅").await.redrawn();
    parlor.restart().await;
    let (red, yellow) =
        if board.text().contains("🔴 **Aoi**") { (&aoi, &greta) } else { (&greta, &aoi) };
    let refusal = |player: &Player| {
        if player.person.name == "Aoi" {
            "あなたの番ではありません"
        } else {
            "Du bist nicht dran"
        }
    };
    yellow.press(&board, "1").await.says_privately(refusal(yellow));
    let board = red.press(&board, "1").await.redrawn();
    red.press(&board, "1").await.says_privately(refusal(red));
    yellow.press(board.has("四目並べ"), "1").await.redrawn().has("四目並べ");
}

#[tokio::test]
async fn a_public_screen_follows_setup_then_a_community_server_then_its_starter() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    for (locale, title) in
        [("es-419", "Cuatro en raya"), ("pt-BR", "Lig 4"), ("ko", "Connect Four")]
    {
        ada.speaking(locale).command("connect4", &[]).await.public().has(title);
    }
    parlor.sandbox.with(|world| world.servers.entry(GUILD_ID).or_default().locale = Some("fr"));
    ada.command("connect4", &[]).await.public().has("Puissance 4");
    ada.as_admin()
        .command("setup", &[("language", "Deutsch"), ("channel", &CHANNEL_ID.to_string())])
        .await
        .says_privately("Language: Deutsch");
    ada.command("connect4", &[]).await.public().has("Vier gewinnt");
    parlor.posted("Tagesrätsel").await;
    ada.command("games", &[]).await.says_privately("Your open games");
}

#[tokio::test]
async fn a_leaderboard_keeps_its_language_whoever_turns_its_pages() {
    let parlor = Parlor::start().await;
    for player in parlor.players(["Ada"; 11]) {
        score_in_simon(&player, 1).await;
    }
    let first = parlor.player("Ayşe").speaking("tr").leaderboard("Simon").await;
    parlor
        .player("Ben")
        .press(first.has("Tüm zamanlar"), "➡️")
        .await
        .redrawn()
        .has("Tüm zamanlar")
        .has("`11.`");
}

#[tokio::test]
async fn descriptions_and_choices_are_registered_in_every_language() {
    let parlor = Parlor::start().await;
    let commands = parlor.sandbox.with(|world| world.commands.clone());
    assert!(
        commands.iter().all(|command| command["description_localizations"]
            .as_object()
            .unwrap()
            .len()
            == 7
            && command["name_localizations"]["de"].is_null())
    );
    assert_eq!(commands[0]["options"][1]["choices"][0]["name_localizations"]["de"], "Leicht");
}
