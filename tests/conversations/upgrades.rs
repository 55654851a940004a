//! Upgrading from each released schema, on whichever database the tests are using.

use crate::fixtures::play_on_from;
use crate::support::fixture::{self, players};
use crate::support::plays::{Duel, lit};
use crate::support::*;

const FIXTURE: &str = "schema-2";

/// Asks what the old parlor was asked, and expects what it answered.
async fn assert_same_scores(parlor: &Parlor, fixture: &str) {
    let players = players(parlor);
    // The wording may change, so each line is reduced to its names and figures.
    let figures = |text: &str| {
        let is_figure = |word: &&str| {
            word.contains(|symbol: char| symbol.is_ascii_digit())
                || ["Ada", "Ben", "Cleo", "Dev"].contains(word)
        };
        let lines = text.lines().filter(|line| line.contains("**") || line.contains('×'));
        // Nobody is listed for a score of nothing any more.
        let lines =
            lines.filter(|line| !line.contains("**0 wins**") && !line.contains("**0 days**"));
        let lines = lines.map(|line| {
            Vec::from_iter(line.split([' ', '*', ',', ':']).filter(is_figure)).join(" ")
        });
        Vec::from_iter(lines.filter(|line| !line.is_empty()))
    };
    for line in fixture::read(fixture, "answers.jsonl").lines() {
        let (guild, name, command, options, text): (u64, &str, &str, Vec<(&str, &str)>, String) =
            serde_json::from_str(line).unwrap();
        let player =
            players.iter().find(|player| player.person.name == name).unwrap().in_server(guild);
        let ask = async |options: &[(&str, &str)]| {
            figures(&player.command(command, options).await.any_new().text())
        };
        match (command, options[..].first()) {
            ("stats", _) => {
                let now = ask(&options).await;
                assert!(figures(&text).iter().all(|line| now.contains(line)), "{text}\n{now:?}");
            }
            (_, Some(("game", _))) => assert_eq!(ask(&options).await, figures(&text)),
            // This was the top three of each game.
            _ => {
                for podium in text.split("\n**").skip(1) {
                    let (game, places) = podium.split_once("**").unwrap();
                    assert!(
                        ask(&[("game", game), options[0]]).await.starts_with(&figures(places)),
                        "{podium}"
                    );
                }
            }
        }
    }
    let export = players[0].as_admin().command("scores export", &[]).await.private();
    let export = str::from_utf8(&export.attachments[0].bytes).unwrap();
    // A champion's line had its month's number in place of a match's id.
    let old_export = fixture::read(fixture, "results.csv").replace("\"'20788\"", "\"\"");
    let old_columns = |line| str::rsplitn(line, 3, ',').last().unwrap();
    assert_eq!(
        Vec::from_iter(export.lines().filter(|line| !line.contains("Overall")).map(old_columns)),
        Vec::from_iter(old_export.lines())
    );
}

#[tokio::test]
async fn schemas_1_and_10_keep_every_result_rank_and_streak() {
    for (parlor, name) in
        [(Parlor::prepare_on_sqlite().await, "format-1"), (Parlor::prepare().await, "schema-10")]
    {
        fixture::install(&parlor, name).await;
        assert_same_scores(&parlor.started().await, name).await;
    }
}

#[tokio::test]
async fn titles_and_a_forgiven_streak_are_kept_and_an_arena_plays_on_with_its_points() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, "schema-10-titles").await;
    let parlor = parlor.started().await;
    assert_same_scores(&parlor, "schema-10-titles").await;
    let [ada, _, cleo] = players(&parlor);
    ada.command("daily", &[]).await.private().has("7 days").has("forgiven");

    // Cleo has won three in a row, so her next win counts double.
    Duel { board: old["second"].clone(), red: cleo, yellow: ada }.play("1212121").await.has("🏆");
    parlor.shows(&old["arena"], "`1.` Cleo · **12** 🔥\n`2.` Ada · **4**\n`3.` Ben · **2**").await;
}

#[tokio::test]
async fn open_games_of_schema_10_play_on() {
    play_on_from(Parlor::prepare().await, "schema-10").await;
}

#[tokio::test]
async fn open_games_of_schema_2_play_on() {
    play_on_from(Parlor::prepare().await, FIXTURE).await;
}

#[tokio::test]
async fn every_result_rank_hint_notice_and_armed_flag_is_as_it_was() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, FIXTURE).await;
    let parlor = parlor.started().await;
    assert_same_scores(&parlor, FIXTURE).await;
    let [ada, ben, cleo] = players(&parlor);

    // That button cannot be read any more, but the redrawn board still asks its question.
    let asking = ada.press(&old["duel"], "🏳️").await.redrawn();
    ada.press(asking.has("press again"), "🏳️").await.redrawn().has("Ada gave up");
    let hint = old["hint"].text().lines().last().unwrap()[.."💡 Column 1".len()].to_owned();
    assert!(hint.starts_with("💡 Column"));
    let again = cleo.press(&old["hinted tune"], "🔊").await.private();
    again.has(&hint).button("💡 Hint (2 left)");
    let history = ada.press(&ada.command("games", &[]).await.private(), "📜").await.redrawn();
    ada.press(history.has("**Won** against Ben"), "🔍").await.private().has("Review");

    ada.press(&old["invitation"], "✅").await.redrawn().has("to move");
    cleo.press(&old["reverse"], lit(&old["reverse"].text()).unwrap())
        .await
        .redrawn()
        .has("Level 2");
    cleo.press(&old["replay"], "▶️").await.redrawn().has("Watch");
    cleo.press(&old["replaced"], "🔁").await.redrawn().has("▶️");

    assert!(parlor.sandbox.with(|world| world.messages.contains_key(&old["notice"].id)));
    ben.press(&old["noticed"], "4").await.redrawn();
    parlor
        .until("the notice to go", |world| {
            (!world.messages.contains_key(&old["notice"].id)).then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_kill_in_each_step_of_the_migration_loses_nothing() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, FIXTURE).await;
    let copies = format!(
        "{} INSERT INTO matches (id, guild_id, channel_id, host_id, guest_id, stage, game, format, state, version, look, recent)
         SELECT n, 5, 5, n, n + 1, stage, game, format, state, 1, 1, '' FROM numbers, matches WHERE id = {}",
        numbers(300),
        old["finished"].match_id()
    );
    parlor.database.query(&copies).await;
    let before = parlor.database.states().await;

    for schema in 3..=std::fs::read_dir(fixture::folder("../../migrations/sqlite")).unwrap().count()
    {
        let kill = async {
            let bot = parlor.spawn_bot();
            // Two steps rebuild a table, so their kills wait until all the rows have moved.
            let still = if [7, 11].contains(&schema) { "still " } else { "" };
            bot.logged(&format!("{still}migrating to schema {schema} of")).await;
            bot.kill().await;
        };
        parlor.database.stall_migration(schema, kill).await;
        assert_eq!(parlor.database.count("_sqlx_migrations").await, schema - 1);
    }
    assert_eq!(parlor.database.states().await, before);
    let parlor = parlor.started().await;
    assert_eq!(parlor.database.count("seats WHERE match_id <= 300").await, 600);
    assert_same_scores(&parlor, FIXTURE).await;
}
