//! `/leaderboard`, `/stats`, `/help` and `/preferences`.

use crate::support::plays::{Duel, all_games, beat, score_in_simon};
use crate::support::*;

#[tokio::test]
async fn five_hundred_awkward_names_page_through_in_order() {
    let parlor = Parlor::start().await;
    let mut script = String::from("BEGIN;");
    for user in 1..=500 {
        let name = ["`".repeat(32), "@everyone".into(), "𝕏".repeat(32), "*_~|>#[]".repeat(4)]
            [user % 4]
            .clone();
        script += &format!("INSERT INTO members VALUES ({user}, {GUILD_ID}, '{name}');");
        for board in ["simon", "simon_replay", "simon_reverse", "tune_sleuth", "connect_four"] {
            script += &format!(
                "INSERT INTO standings VALUES ({user}, {GUILD_ID}, '{board}', 'all', -9000000000000000, {user}, 12, 3, 80000000, 999, 999, 999, 1500, 50, 0.06, 12, 12, 0, 0, NULL, 0, 0);"
            );
        }
    }
    parlor.database.query(&(script + "COMMIT")).await;
    let ada = parlor.player("Ada");
    score_in_simon(&ada, 1).await;

    let mut page = ada.leaderboard("Simon").await;
    for number in 0..50 {
        let places: Vec<String> =
            page.text().lines().filter(|line| line.starts_with('`')).map(String::from).collect();
        assert!(
            places.len() == 10 && places[0].starts_with(&format!("`{}.`", number * 10 + 1)),
            "{places:?}"
        );
        assert!(places.iter().all(|line| line.replace(r"\`", "").matches('`').count() == 2));
        assert!(page.has("your rank is **#501**").pings.is_empty());
        page = ada.press(&page, "➡️").await.redrawn();
    }
    assert_eq!(page.has("`501.` Ada").rows()[0][1]["disabled"], true);
    ada.press(&page, "⬅️").await.redrawn().has("`491.`");
}

#[tokio::test]
async fn periods_show_todays_results_under_the_last_known_name() {
    let parlor = Parlor::start().await;
    let [mut ada, ben] = parlor.players(["Ada", "Ben"]);
    beat(&ada, &ben).await;
    score_in_simon(&ben, 2).await;
    parlor.pass(MOMENT).await;
    ada.person.name = "Ada L".into();
    score_in_simon(&ada, 2).await;
    for period in ["This week", "This month"] {
        let table = async |game| {
            ben.command("leaderboard", &[("game", game), ("period", period)]).await.any_new()
        };
        table("Connect Four").await.has(period).has("🥇 Ada L · **1 win**");
        table("Simon").await.has("🥇 Ben · **2**").has("🥈 Ada L · **2**");
    }
}

#[tokio::test]
async fn stats_show_records_form_a_chart_and_head_to_head() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    for (winner, loser) in [(&ada, &ben), (&ada, &cleo), (&ben, &ada)] {
        beat(winner, loser).await;
    }
    score_in_simon(&ada, 3).await;
    let stats = ben.command_on("stats", ("player", &ada.person), &[]).await.public();
    stats.has("2W 1L 0D").has("W W L").has("Simon: best **3**").has("Against Ben: 1W 1L 0D");
    assert!(picture(&stats, "rating-").starts_with(b"\x89PNG"));
    parlor.forbid_files();
    assert!(ada.command("stats", &[]).await.public().has("`▁").attachments.is_empty());
    ada.in_server(77 << 22).command("stats", &[]).await.public().has("No results");
}

#[tokio::test]
async fn a_board_uses_shapes_if_either_player_asks() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let duel = Duel::under_way(&ada, &ben).await;
    ben.command("preferences", &[]).await.says_privately("**Colors**");
    ben.command("preferences", &[("discs", "Shapes")]).await.says_privately("**Shapes**");
    let board = duel.red.press(&duel.board, "3").await.redrawn();
    board.has("❌🔷❎⚪").lacks("🔴");
    ben.command("preferences", &[("discs", "Colors")]).await;
    duel.yellow.press(&board, "4").await.redrawn().has("🔴🟡🔴🟨");
}

#[tokio::test]
async fn help_covers_every_command_and_links_the_privacy_policy() {
    let mut parlor = Parlor::prepare().await;
    parlor.settings.push(("PARLOR_PRIVACY_URL", "https://example.org/privacy".into()));
    parlor.restart().await;
    let ada = parlor.player("Ada");
    let front = ada.command("help", &[]).await.private();
    assert!(front.has("<https://example.org/privacy>").lacks("/setup").text().len() < 400);
    let mut help = ada.as_admin().as_moderator().command("help", &[]).await.private();
    let mut page = ada.press(&front, "📖").await.redrawn();
    loop {
        help.content += &page.text();
        if page.text().contains("Your data\n") {
            break;
        }
        page = ada.press(&page, "➡️").await.redrawn();
    }
    let games = all_games(&ada).await;
    for face in ["🔴", "🤖", "🟢", "🧩", "🎉", "🏆", "⚔️"] {
        ada.press(&games, face).await.public();
    }
    for face in ["🎵", "🎓", "🎹"] {
        ada.press(&games, face).await.private();
    }
    ada.press(&ada.press(&front, "🔥").await.redrawn(), "🔴")
        .await
        .private()
        .has("Daily Connect Four");
    for command in parlor
        .sandbox
        .with(|world| world.commands.clone())
        .iter()
        .filter(|command| command["name"] != "help")
    {
        let (name, id) = (command["name"].as_str().unwrap(), command["id"].as_str().unwrap());
        // A command that has subcommands cannot be mentioned by itself.
        help.has(&if name == "scores" {
            format!("</scores export:{id}>")
        } else {
            format!("</{name}:{id}>")
        });
    }
}

#[tokio::test]
async fn the_commands_on_offer_stay_as_released() {
    fn outline(command: &serde_json::Value, depth: usize) -> String {
        let list = |field: &str| command[field].as_array().cloned().unwrap_or_default();
        let choices: String = list("choices")
            .iter()
            .map(|choice| format!(" {}={}", choice["value"], choice["name"]))
            .collect();
        let required = if command["required"] == true { " (required)" } else { "" };
        let options: String =
            list("options").iter().map(|option| outline(option, depth + 1)).collect();
        format!(
            "{}{}{required}{choices}\n{options}",
            "  ".repeat(depth),
            command["name"].as_str().unwrap()
        )
    }
    let parlor = Parlor::start().await;
    let commands = parlor.sandbox.with(|world| world.commands.clone());
    assert!(commands.iter().all(|command| command["contexts"][0] == 0));
    insta::assert_snapshot!(commands.iter().map(|command| outline(command, 0)).collect::<String>());
}
