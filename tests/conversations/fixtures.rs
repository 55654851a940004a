//! Plays on from a database and messages that each released format left behind.
//!
//! A new format adds a folder under `tests/fixtures`, and never changes an old one. To make it, run
//! this test with `PARLOR_TEST_NEW_FIXTURE` set to the new folder's name. For its `postgres.sql`, run
//! `parlor copy-to` on its database, then `pg_dump --inserts --no-owner`, and keep the statements.
//!
//! `answers.jsonl` and `results.csv` are what a release before schema 11 said of a fixture's scores.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::json;

use crate::support::ear::{listen, typed};
use crate::support::eye::winning_column;
use crate::support::fixture::{self, players};
use crate::support::plays::{
    Duel, Simon, answer_all, answer_question, compose, dare_to_level, give_up, lit, moderate,
    question, score_in_simon, set_up,
};
use crate::support::*;

const DM: u64 = 500_000_000_000_000_001;

async fn write_fixture(folder: &Path) {
    let mut parlor = Parlor::prepare_on_sqlite().await.started().await;
    let [ada, ben, _] = players(&parlor);
    let mut kept = BTreeMap::new();
    kept.insert(
        "finished",
        give_up(&ben, Duel::start(&ada, &ben, &[]).await.play("44444355662").await).await,
    );
    kept.insert("missed", score_in_simon(&ada, 3).await);
    kept.insert("challenge", ada.command("connect4", &[("clock", "1 day")]).await.public());
    let mut duel = Duel::under_way(&ada, &ben).await;
    duel.play("1212").await;
    kept.insert("duel", duel.red.press(&duel.board, "🏳️").await.redrawn());
    kept.insert(
        "computer",
        parlor
            .shows(&ada.command("connect4", &[("computer", "Easy")]).await.public(), "to move")
            .await,
    );
    kept.insert("simon", Simon::start(&ben, "Flash").await.board);
    let tune = ada.command("tunesleuth", &[("mode", "Classic")]).await.public();
    let tune = ada.type_in(&tune, &typed(&listen(&tune, 4))).await.redrawn();
    kept.insert("tune", ada.press(&tune, "⬜").await.redrawn());
    kept.insert("aid", ada.press(&tune, "🔊").await.private());
    kept.insert("daily tune", ben.command("daily", &[("game", "Tune Sleuth")]).await.private());
    kept.insert("daily puzzle", ada.command("daily", &[("game", "Connect Four")]).await.private());
    let daily = ada.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let daily = ada.type_in(&daily, &typed(&listen(&daily, 8))).await.redrawn();
    kept.insert("daily solved", ada.press(&daily, "✔️").await.redrawn());
    let review = ada.press(&kept["finished"], "🔍").await.private();
    kept.insert("review", parlor.lacks(&review, "⏳").await);
    kept.extend(leave_dares_and_training_open(&parlor).await);
    kept.extend(leave_events_running(&parlor).await);
    kept.extend(leave_rules_a_quiz_and_a_typed_tune(&parlor, &kept["post"]).await);
    ada.command("simon", &[("mode", "Replay")]).await;
    ada.press(&ada.command("games", &[]).await.private(), "🏳️").await;
    ada.command("forget-me", &[]).await;
    ada.as_admin().command("scores reset", &[("game", "Simon")]).await;
    ada.as_admin().command("scores remove", &[("name", "Ben")]).await;
    let page = r#"1:-:{"page_in":["en-US","simon","all_time",1]}"#;
    ada.answer(ada.tap_id(&ada.leaderboard("Simon").await, page)).await.redrawn();
    parlor.stop().await;

    std::fs::create_dir(folder).expect("a fixture is never replaced");
    parlor.spawn(&["backup", folder.join("parlor.sqlite").to_str().unwrap()]).success().await;
    let plain = |message: &Message| {
        json!([message.id, message.private_to, *message.embeds, *message.components])
    };
    let lines: String =
        kept.iter().map(|(name, message)| format!("{}\n", json!([name, plain(message)]))).collect();
    std::fs::write(folder.join("messages.jsonl"), lines).unwrap();
    let buttons = parlor.sandbox.with(|world| {
        world.shown.iter().flat_map(|message| message.rows().concat()).collect::<Vec<_>>()
    });
    let forms = parlor.sandbox.with(|world| {
        world.interactions.values().filter_map(|each| each.modal.clone()).collect::<Vec<_>>()
    });
    let ids =
        buttons.iter().chain(&forms).map(|each| each["custom_id"].as_str().unwrap()).chain([page]);
    // One of each shape is enough.
    let mut shapes = BTreeSet::new();
    let ids =
        ids.filter(|id| shapes.insert(id.replace(|symbol: char| symbol.is_ascii_digit(), "")));
    std::fs::write(
        folder.join("button-ids.txt"),
        ids.map(|id| format!("{id}\n")).collect::<String>(),
    )
    .unwrap();
}

fn barred(parlor: &Parlor) -> Player {
    Player::new(&parlor.sandbox, Person::new(400_000_000_000_000_009, "Dov"))
}

/// What schema 30 added.
async fn leave_rules_a_quiz_and_a_typed_tune(
    parlor: &Parlor,
    post: &Message,
) -> [(&'static str, Message); 4] {
    let [ada, ben, cleo] = players(parlor);
    set_up(&ada, &[("only_in", &CHANNEL_ID.to_string())]).await;
    moderate(&cleo, &barred(parlor), "⛔").await;
    answer_question(&ben, post, true).await;
    cleo.press(post, "🔔").await.private();

    let quiz = cleo.command("dare", &[("game", "Quiz")]).await.public();
    let (attempt, _) = answer_all(parlor, &ada, ada.take_up(&quiz).await, 2, &[]).await;
    let typing = async |player: &Player| {
        player.type_in(&compose(player, "11111111").await, "C4 C5 B4 G4 A4").await.redrawn()
    };
    let typed_dare = ada.press(&typing(&ada).await, "📣").await.public();
    [
        ("quiz", quiz),
        ("quiz attempt", attempt),
        ("typed dare", typed_dare),
        ("typing", typing(&ben).await),
    ]
}

#[tokio::test]
async fn house_rules_a_quiz_and_a_typed_tune_go_on_from_schema_30() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, "schema-30").await;
    let parlor = parlor.started().await;
    let [ada, ben, cleo] = players(&parlor);

    barred(&parlor).command("connect4", &[]).await.says_privately("barred");
    ben.in_channel(CHANNEL_ID + 1).command("connect4", &[]).await.says_privately("belong in");
    answer_question(&ben, &old["post"], false).await.has("This was yours");
    cleo.press(&old["post"], "🔔").await.says_privately("won't remind you");

    ada.take_up(&old["quiz"]).await.has("**Question 3**");
    let tune = cleo.take_up(&old["typed dare"]).await;
    assert_eq!(typed(&listen(&tune, 8)), "15423000");
    ben.press(&old["typing"], "🔊").await.redrawn().has("As typed").has("`1542 3...`");
}

#[tokio::test]
async fn every_older_game_plays_on_from_schema_30() {
    play_on_from(Parlor::prepare().await, "schema-30").await;
}

/// What schema 20 added.
async fn leave_dares_and_training_open(parlor: &Parlor) -> [(&'static str, Message); 7] {
    let [ada, ben, cleo] = players(parlor);
    let dare = ada.command("dare", &[]).await.public();
    dare_to_level(&ben, &dare, 3).await;
    let mut attempt = Simon::from(&cleo, cleo.take_up(&dare).await, "Flash").await;
    attempt.clear(1).await;
    let composed = ben.press(&compose(&ben, "1354").await, "📣").await.public();
    let training = cleo.command("train", &[("game", "Connect Four")]).await.private();
    let (training, [right, _]) = question(parlor, &training, "Question 1").await;
    cleo.press(&training, &right).await.redrawn();
    let schedule =
        ada.as_admin().command("schedule", &[("day", "Sunday"), ("time", "20:00")]).await.public();
    cleo.press(&schedule, "🔔").await.private();
    let adaptive = ben.command("connect4", &[("computer", "Adaptive"), ("colour", "Red")]).await;
    [
        ("dare", parlor.shows(&dare, "Still playing").await),
        ("attempt", attempt.board),
        ("composed", composed),
        ("composing", compose(&cleo, "2.45").await),
        ("training", question(parlor, &training, "Question 2").await.0),
        ("schedule", schedule),
        ("adaptive", adaptive.public()),
    ]
}

#[tokio::test]
async fn a_dare_a_training_session_and_a_schedule_go_on_from_schema_20() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, "schema-20").await;
    let (_, state) = (parlor.database.states().await.into_iter())
        .find(|(id, _)| *id == old["daily tune"].match_id())
        .unwrap();
    let parlor = parlor.started().await;
    let [ada, ben, cleo] = players(&parlor);

    // Whoever opens that day's puzzle after the upgrade gets the tune that it had before.
    let daily = cleo.command("daily", &[("game", "Tune Sleuth")]).await.private();
    assert_eq!(state["game"]["sequencer"]["tune"], typed(&listen(&daily, 8)));

    let (_, [right, _]) = question(&parlor, &old["training"], "Question 2").await;
    cleo.press(&old["training"], &right).await.redrawn().has("That was right").has("Question 3");
    assert!(ben.press(&old["adaptive"], "4").await.redrawn().has("Adaptive").discs() > 0);
    cleo.press(&old["composing"], "📣").await.public().has("**Cleo** wrote a tune");
    let tune = ada.take_up(&old["composed"]).await;
    ada.press(&ada.type_in(&tune, "1354").await.redrawn(), "✔️").await.redrawn().has("🎉");

    // Ada gets the sequence that Cleo had begun, so Cleo can go on with it.
    let mut run = Simon::from(&ada, ada.take_up(&old["dare"]).await, "Flash").await;
    run.clear(3).await;
    assert_eq!(lit(&old["attempt"].text()), Some(run.sequence[1]));
    cleo.type_in(&old["attempt"], &run.sequence[..2].concat()).await.redrawn().has("Level 3");
    run.miss().await.has("`1.` Ada · **Level 4**\n`2.` Ben · **Level 3**");

    ben.press(&ben.press(&old["party"], "🏳️").await.private(), "✅").await.redrawn();
    // The lobby is due at 19:50 on Sunday in Berlin.
    let lobby_time: jiff::Timestamp = "2026-12-27T18:50:00Z".parse().unwrap();
    parlor
        .pass(std::time::Duration::from_millis(
            lobby_time.as_millisecond() as u64 - parlor.now() as u64,
        ))
        .await;
    assert_eq!(parlor.posted("🔔 Reminder").await.pings, [cleo.person.id.to_string()]);
    // The upgrade was an outage that cut into Cleo's attempt, so the dare stays open a little longer.
    parlor.passing(SECOND * 5, parlor.shows(&old["dare"], "🏆 **Ada**")).await;
    ada.command("leaderboard", &[]).await.public().has("Ada").has("Cleo");
}

#[tokio::test]
async fn every_older_game_plays_on_from_schema_20() {
    play_on_from(Parlor::prepare().await, "schema-20").await;
}

/// What schema 10 added.
async fn leave_events_running(parlor: &Parlor) -> [(&'static str, Message); 8] {
    let [ada, ben, cleo] = players(parlor);
    parlor.add_roles(&ada);
    let setup = [
        ("channel", &*CHANNEL_ID.to_string()),
        ("timezone", "Berlin"),
        ("champion", &*PRIZE.to_string()),
    ];
    ada.as_admin().command("setup", &setup).await.private();
    let post = parlor.posted("☀️ Daily puzzles").await;
    let melody = cleo.command("tunesleuth", &[("mode", "Melody")]).await.public();
    let melody = cleo.press(&cleo.type_in(&melody, "1111").await.redrawn(), "✔️").await.redrawn();
    let puzzle = parlor.lacks(&cleo.command("puzzle", &[]).await.public(), "⏳").await;
    let coached =
        cleo.command("connect4", &[("computer", "Hard"), ("colour", "Red")]).await.public();
    cleo.press(&coached, "💡").await.redrawn();
    let coached = parlor.shows(&coached, "**4**").await;
    let personal = Simon::start(&cleo.in_place(DM, Kind::BotDm), "Flash").await.board;
    ada.press(&ada.command("help", &[]).await.private(), "📖").await;

    // With no thread, its board is in the one channel that a fixture has.
    parlor.channel(|channel| channel.permissions &= !(1 << 35));
    let tournament =
        ben.command("tournament", &[("format", "Swiss"), ("clock", "1 day")]).await.public();
    for player in [&ben, &cleo] {
        player.press(&tournament, "✋").await.redrawn();
    }
    let tournament = ben.press(&tournament, "▶️").await.redrawn();
    let pairing = parlor
        .until("a board", |world| {
            world.messages.values().find(|each| each.pings.len() == 2).cloned()
        })
        .await;
    let party = ben.command("party", &[("game", "Connect Four")]).await.public();
    cleo.press(&party, "✋").await.redrawn();
    ben.press(&party, "▶️").await.redrawn();
    let (round, [right, _]) = question(parlor, &party, "Round 1").await;
    let party = ben.press(&round, &right).await.redrawn();
    [
        ("post", post),
        ("melody", melody),
        ("puzzle", puzzle),
        ("coached", coached),
        ("personal", personal),
        ("tournament", tournament),
        ("pairing", pairing),
        ("party", party),
    ]
}

#[tokio::test]
async fn events_and_settings_play_on_from_schema_10() {
    let parlor = Parlor::prepare().await;
    let old = fixture::install(&parlor, "schema-10").await;
    let parlor = parlor.started().await;
    let [ada, ben, cleo] = players(&parlor);

    parlor.add_roles(&ada);
    // The old buttons only redraw the round. Ben's answer from before the upgrade stands.
    let round = cleo.press(&old["party"], "1").await.redrawn();
    cleo.press(&round, &winning_column(&old["party"], 1)).await;
    parlor.shows(&old["party"], "**2** of 2").await;
    let [red, yellow] = if old["pairing"].text().contains("🔴 **Ben**") {
        [ben, cleo.clone()]
    } else {
        [cleo.clone(), ben]
    };
    Duel { board: old["pairing"].clone(), red, yellow }.play("1212121").await.has("🏆");
    parlor.passing(SECOND, parlor.shows(&old["tournament"], "🏆")).await;

    ada.as_admin()
        .command("setup", &[])
        .await
        .private()
        .has("Europe/Berlin")
        .has(&PRIZE.to_string());
    cleo.press(&old["post"], "🔴").await.private().has("Daily Connect Four");
    let melody = cleo.type_in(&old["melody"], "2222").await.redrawn();
    cleo.press(&cleo.type_in(&melody, &typed(&listen(&melody, 4))).await.redrawn(), "✔️")
        .await
        .redrawn()
        .has("Level 2");
    cleo.press(&old["puzzle"], &winning_column(&old["puzzle"], 1)).await.redrawn().lacks("💥");
    cleo.press(&old["coached"], "4").await.redrawn().has("isn't in your stats");
    let mut personal = old["personal"].clone();
    personal.channel = DM;
    let pad = lit(&personal.text()).unwrap();
    cleo.in_place(DM, Kind::BotDm).press(&personal, pad).await.redrawn().has("Level 2");
}

/// Opens a fixture, and presses on from each of its messages.
pub async fn play_on_from(parlor: Parlor, name: &str) {
    let old = fixture::install(&parlor, name).await;
    let parlor = parlor.started().await;
    let [ada, ben, _] = players(&parlor);

    ada.command("stats", &[])
        .await
        .public()
        .has("?** · 1W 0L 0D")
        .has("Simon: best **3**")
        .has("1 level")
        .has("Daily streak: **");
    ben.press(&old["challenge"], "✅").await.redrawn().has("to move");
    let red = if old["duel"].text().contains("🔴 **Ada** to move") { &ada } else { &ben };
    red.press(&old["duel"], "1").await.redrawn().has("🏆");
    assert!(ada.press(&old["computer"], "4").await.redrawn().discs() > old["computer"].discs());
    ben.press(&old["simon"], lit(&old["simon"].text()).unwrap()).await.redrawn().has("Level 2");
    ada.press(&old["missed"], "🔁").await.redrawn().has("▶️");
    // A 💡 that names its level cannot be read, so it draws the board, which has 🔊.
    let mut aid = old["aid"].clone();
    if aid.button("💡").contains(r#"{"hint":"#) {
        aid = ada.press(&ada.press(&aid, "💡").await.redrawn(), "🔊").await.private();
    }
    ada.press(&aid, "💡").await.redrawn().has("💡 Column");
    let tune = ada.press(&old["tune"], "🔵").await.redrawn();
    ada.type_in(&tune, &typed(&listen(&tune, 4))).await.redrawn().has("Level 3");
    let daily = ben.press(&old["daily tune"], "➡️").await.redrawn();
    let daily = ben.type_in(&daily, &typed(&listen(&daily, 8))).await.redrawn();
    ben.press(&daily, "✔️").await.redrawn().has("🏆");
    let column = old["daily puzzle"].grid()[0].iter().position(|&cell| cell == '⚪').unwrap() + 1;
    assert_ne!(
        ada.press(&old["daily puzzle"], &column.to_string()).await.redrawn().text(),
        old["daily puzzle"].text()
    );
    // A 📣 from before schema 11 cannot be read, so the first press only redraws its board.
    let mut solved = old["daily solved"].clone();
    if solved.button("📣").contains(r#"{"share":"#) {
        solved = ada.press(&solved, "📣").await.redrawn();
    }
    ada.press(&solved, "📣").await.public().has("🏆");
    ada.press(&old["review"], "➡️").await.redrawn().has("Review").lacks("I have checked 0");
    ada.press(&old["finished"], "🔁").await.redrawn().has("asks for a rematch");

    // Each kind of button that the release drew, pressed by someone who plays in its match.
    let ids = fixture::read(name, "button-ids.txt");
    let mut ids: Vec<&str> = ids.lines().collect();
    ids.sort_by_key(|id| id.ends_with(r#""forget""#));
    for (number, id) in (1..).zip(ids) {
        let match_id: u64 = id.split(':').nth(1).unwrap().parse().unwrap_or(0);
        let host = format!(
            "SELECT CAST(user_id AS TEXT) FROM seats WHERE seat = 0 AND match_id = {match_id}"
        );
        let host = parlor.database.query(&host).await.pop();
        let player =
            players(&parlor).into_iter().find(|each| Some(each.person.id.to_string()) == host);
        let mut player = player.unwrap_or(ada.clone());
        if parlor
            .database
            .count(&format!("matches WHERE id = {match_id} AND scope_id = -{DM}"))
            .await
            > 0
        {
            player = player.in_place(DM, Kind::BotDm);
        }
        let mut carrier = old["aid"].clone();
        carrier.id = number;
        carrier.channel = player.channel;
        carrier.private_to = Some(player.person.id);
        parlor.sandbox.with(|world| world.messages.insert(number, carrier.clone()));
        let interaction = player.answer(player.tap_id(&carrier, id)).await.interaction;
        let said = parlor.sandbox.with(|world| {
            world.interactions[&interaction].original.map(|id| world.messages[&id].text())
        });
        let said = said.unwrap_or_default();
        for fault in
            ["don't know that button", "Sorry", "no longer have this game", "isn't your game"]
        {
            assert!(!said.contains(fault), "{id}: {said}");
        }
        let is_page = id.starts_with(r#"1:-:{"page":"#);
        let states_no_cost = id.starts_with(r#"1:-:{"give_up":"#) && !id.contains('[');
        assert_eq!(said.contains("too old"), is_page || states_no_cost, "{id}");
    }
}

#[tokio::test]
async fn schema_1_and_any_new_fixture_play_on() {
    play_on_from(Parlor::prepare_on_sqlite().await, "format-1").await;
    if let Ok(name) = std::env::var("PARLOR_TEST_NEW_FIXTURE") {
        write_fixture(&fixture::folder(&name)).await;
        play_on_from(Parlor::prepare_on_sqlite().await, &name).await;
    }
}
