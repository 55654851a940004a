//! Dares, composed tunes, and the rivalry between friends.

use crate::support::ear::{listen, typed};
use crate::support::eye::{goal, other_column, winning_column};
use crate::support::plays::{
    Duel, Simon, beat, compose, dare_to_level, score_in_simon, solve_daily,
};
use crate::support::*;

const GROUP: u64 = 500_000_000_000_000_001;

async fn closed(parlor: &Parlor) {
    eventually("every match to end", async || {
        parlor.database.count("matches WHERE ended_at IS NULL").await == 0
    })
    .await;
    parlor.settled().await;
}

async fn friends_play_hours_apart(is_in_group: bool) {
    let mut parlor = Parlor::start().await;
    let place =
        |player: Player| if is_in_group { player.in_place(GROUP, Kind::Group) } else { player };
    let [ada, ben, cleo, dev] = parlor.players(["Ada", "Ben", "Cleo", "Dev"]).map(place);
    let card = ada.command("dare", &[]).await.public();
    let (first, end) = dare_to_level(&ben, &card, 4).await;
    end.has("`1.` Ben · **Level 4**");
    parlor.outbox_done().await;

    parlor.pass(HOUR * 5).await;
    parlor.expire_tokens();
    let mut run = Simon::from(&ada, ada.take_up(&card).await, "Flash").await;
    run.clear(2).await;
    parlor.kill().await;
    parlor.pass(HOUR * 5).await;
    parlor.restart().await;
    parlor.expire_tokens();
    // Her private message has gone, and ▶️ resumes the same attempt.
    parlor.sandbox.with(|world| world.messages.remove(&run.board.id));
    run.board = ada.take_up(&card).await.has("Level 3").clone();
    run.clear(3).await;
    parlor.expire_tokens();
    run.miss().await.has("`1.` Ada · **Level 6**\n`2.` Ben · **Level 4**");
    assert!(run.sequence.concat().starts_with(&first));

    parlor.outbox_done().await;
    ben.take_up(&card).await.has("💥").has("**#2** of 2");
    dare_to_level(&cleo, &card, 4).await.1.has("**#2** of 3");
    let mut unfinished = Simon::from(&dev, dev.take_up(&card).await, "Flash").await;
    unfinished.clear(4).await;
    parlor.shows(&card, "Still playing (1): Dev").await;

    parlor.expire_tokens();
    parlor.pass(HOUR * 14).await;
    closed(&parlor).await;
    if is_in_group {
        parlor.message(card.id).lacks("🏆");
        cleo.press(&card, "▶️").await.redrawn();
    }
    let results = "🏆 **Ada** · **Level 6**\n🥈 Dev · **Level 5**\n🥉 Ben · **Level 4**\n🥉 Cleo · **Level 4**";
    let end = parlor.shows(&card, results).await;
    dev.press(&unfinished.board, "🔴").await.redrawn().has("**#2** of 4");
    assert_eq!(parlor.database.count("matches WHERE game = 'simon_attempt'").await, 4);
    assert_eq!(parlor.database.count("results WHERE leaderboard = 'simon'").await, 0);
    dev.press(end.has(&run.sequence.concat()), "🔁").await.public().has("**Dev** dares");
}

#[tokio::test]
async fn friends_in_a_server_get_the_same_game_hours_apart_and_across_a_kill() {
    friends_play_hours_apart(false).await;
}

#[tokio::test]
async fn friends_in_a_group_get_the_same_game_after_every_token_has_expired() {
    friends_play_hours_apart(true).await;
}

#[tokio::test]
async fn nothing_gives_the_task_away_to_someone_who_can_still_play() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let simon = ada.command("dare", &[]).await.public();
    let (sequence, _) = dare_to_level(&ben, &simon, 6).await;
    let puzzles = ada.command("dare", &[("game", "Puzzles")]).await.public();
    let puzzle = parlor.shows(&ben.take_up(&puzzles).await, "Win in").await;
    ben.press(&puzzle, &other_column(&puzzle, &winning_column(&puzzle, goal(&puzzle))))
        .await
        .redrawn()
        .has("The solution");
    let composed = ben.press(&compose(&ben, "13542.31").await, "📣").await.public();
    let tune = ada.command("dare", &[("game", "Tune Sleuth")]).await.public();
    let board = ben.take_up(&tune).await;
    let notes = typed(&listen(&board, 8));
    ben.press(&ben.type_in(&board, &notes).await.redrawn(), "✔️").await.redrawn().has("found");

    // The host and a stranger press everything, and try the buttons that only a closed card has.
    for (player, card) in [&ada, &cleo]
        .into_iter()
        .flat_map(|player| [&simon, &puzzles, &composed, &tune].map(|card| (player, card)))
    {
        player.press(card, "📊").await.private();
        for action in ["listen", "voice"] {
            assert!(
                player
                    .answer(player.tap_id(card, &card.button("▶️").replace("play", action)))
                    .await
                    .private()
                    .attachments
                    .is_empty()
            );
        }
        let attempt = player.take_up(card).await;
        if attempt.components.to_string().contains("🔊") {
            player.press(&attempt, "🔊").await.private();
        }
    }
    parlor.settled().await;
    let secrets = [sequence, "solution".into(), "1354".into(), notes[..4].into()];
    let seen = parlor.sandbox.with(|world| world.shown.clone());
    let mut checked = 0;
    for message in seen.iter().filter(|message| message.private_to != Some(ben.person.id)) {
        let files = Vec::from_iter(message.attachments.iter().map(|file| &file.filename));
        let actions = Vec::from_iter(message.rows().concat().iter().map(|button| {
            button["custom_id"].as_str().unwrap().splitn(3, ':').last().unwrap().to_owned()
        }));
        let text = message.text();
        let words =
            text.split(['<', '>']).filter(|part| !part.starts_with("t:")).collect::<String>();
        let all = format!("{words}{actions:?}{files:?}").replace(' ', "");
        assert!(secrets.iter().all(|secret| !all.contains(secret)), "{all}");
        assert!(message.private_to.is_some() || (files.is_empty() && message.grid().is_empty()));
        checked += 1;
    }
    assert!(checked > 30);

    parlor.pass(DAY).await;
    parlor.shows(&puzzles, "The solution").await;
    let end = parlor.shows(&composed, "`1354 2.31`").await;
    assert!(cleo.press(&end, "🔊").await.private().attachments[0].filename.ends_with(".wav"));
}

#[tokio::test]
async fn a_composed_tune_of_each_length_scale_and_sound_is_solved_from_its_files() {
    let parlor = Parlor::start().await;
    for notes in ["5.13", "15243.11", "1234543.5511.242"] {
        for scale in ["Major", "Minor", "Pentatonic"] {
            for sound in ["🎐", "🍃", "👾", "🎺"] {
                let [composer, friend] = parlor.players(["Ada", "Ben"]);
                let mut board = compose(&composer, notes).await;
                for face in ["🔊", scale, sound] {
                    board = composer.press(&board, face).await.redrawn();
                }
                let card = composer.press(&board, "📣").await.public();
                let attempt = friend.take_up(&card).await;
                let heard = typed(&listen(&attempt, notes.len()));
                assert_eq!(heard, notes.replace('.', "0"), "{scale} {sound}");
                friend
                    .press(&friend.type_in(&attempt, &heard).await.redrawn(), "✔️")
                    .await
                    .redrawn()
                    .has("check 1 of 4");
            }
        }
    }
}

#[tokio::test]
async fn typed_notes_choose_the_rows_and_a_refusal_keeps_the_board() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let board = ada.type_in(&compose(&ada, "11111111").await, "C C G G A A G").await.redrawn();
    board.has("`1144 554.`").has("C D E G A");
    for (typed, why) in
        [("C D Q", "“q” isn't a note"), ("C D E F G A", "6 different"), ("C3 D5", "two octaves")]
    {
        ada.type_in(&board, typed).await.says_privately(why);
    }
    parlor.restart().await;
    let listening = ada.press(&board, "🔊").await.redrawn();
    listening.has("`1144 554.`").has("As typed");
    let attempt = ben.take_up(&ada.press(&listening, "📣").await.public()).await;
    assert_eq!(typed(&listen(&attempt, 8)), "11445540");
    let filled = ben.type_in(&attempt, "c c g g a a g").await.redrawn();
    ben.press(&filled, "✔️").await.redrawn().has("check 1 of 4");
}

#[tokio::test]
async fn a_composed_tune_that_begins_with_rests_says_where_its_first_note_is() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    for (notes, column) in [(".513", 2), (".....243", 6)] {
        let card = ada.press(&compose(&ada, notes).await, "📣").await.public();
        ben.take_up(&card).await.has(&format!("It starts in column {column}."));
    }
    let card = ada.press(&compose(&ada, "5.13").await, "📣").await.public();
    ben.take_up(&card).await.lacks("The first note");
}

#[tokio::test]
async fn an_outage_is_not_counted_in_the_time_that_breaks_a_tie() {
    let mut parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let card = ada.press(&compose(&ada, "5.13").await, "📣").await.public();
    let solve = async |player: &Player, attempt: &Message| {
        player.press(&player.type_in(attempt, "5013").await.redrawn(), "✔️").await.redrawn()
    };
    let attempt = ben.take_up(&card).await;
    parlor.pass(MINUTE * 21 / 2).await;
    solve(&ben, &attempt).await.has("`1.` Ben · **1 check** · 10:");

    let attempt = cleo.take_up(&card).await;
    parlor.kill().await;
    parlor.pass(HOUR).await;
    parlor.restart().await;
    solve(&cleo, &attempt).await.has("`1.` Cleo · **1 check** · 0:");
}

#[tokio::test]
async fn a_composer_needs_three_notes_cannot_enter_and_may_erase_themself() {
    let parlor = Parlor::start().await;
    let [zelda, ben] = parlor.players(["Zelda", "Ben"]);
    let board = compose(&zelda, "12..").await;
    zelda.press(&board, "📣").await.says_privately("at least 3 notes");
    let card = zelda.press(&zelda.type_in(&board, "123").await.redrawn(), "📣").await.public();
    zelda.press(&card, "▶️").await.says_privately("You wrote this tune");
    zelda.press(&parlor.shows(&board, "is posted").await, "🔁").await.redrawn().has("Tap squares");

    let attempt = ben.take_up(&card).await;
    plays::forget(&zelda).await;
    ben.press(&ben.type_in(&attempt, "123").await.redrawn(), "✔️").await.redrawn();
    parlor.pass(DAY).await;
    parlor.shows(&card, "🏆 **Ben**").await.lacks("Zelda");
    assert_eq!(
        parlor.database.count("results WHERE leaderboard <> 'composed_tunes'").await,
        0,
        "a composed tune ranks nowhere else"
    );

    parlor.forbid_files();
    ben.command("compose", &[]).await.says_privately("Attach Files");
    ben.command("dare", &[("game", "Tune Sleuth")]).await.says_privately("Attach Files");
}

#[tokio::test]
async fn a_dare_between_two_pings_once_and_counts_in_their_head_to_head() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let card = ada.command_on("dare", ("opponent", &ben.person), &[]).await.public();
    assert_eq!(card.pings, [ben.person.id.to_string()]);
    let challenge = ada.challenge(&ben, &[]).await.public();
    assert!(challenge.pings.is_empty());
    ada.press(&challenge, "❌").await.redrawn();
    cleo.press(&card, "▶️").await.says_privately("between two");
    dare_to_level(&ada, &card, 2).await;
    parlor.outbox_done().await;
    dare_to_level(&ben, &card, 3).await.1.has("🏆 **Ben**");
    let end = parlor.shows(&card, "Ada **0** – **1** Ben").await;
    ada.command_on("stats", ("player", &ben.person), &[])
        .await
        .public()
        .has("Simon dares: 1W")
        .has("Against Ada: 1W 0L");

    ben.press(&end, "🔁").await.public().has("Ben **1** – **0** Ada");
    assert_eq!(parlor.posted("your move").await.pings, [ada.person.id.to_string()]);
    ada.press(ada.challenge(&ben, &[]).await.public().lacks("⚖️"), "❌").await.redrawn();
    beat(&ada, &ben).await.has("Ada **1** – **0** Ben");
    ben.challenge(&ada, &[]).await.public().has("Ben **0** – **1** Ada");
}

#[tokio::test]
async fn a_deleted_card_is_posted_again_a_moderator_ends_it_and_a_host_has_ten_at_most() {
    let parlor = Parlor::start().await;
    let [ada, ben, mut moderator] = parlor.players(["Ada", "Ben", "Mo"]);
    moderator.person.manages_messages = true;
    let card = ada.command("dare", &[]).await.public();
    let run = Simon::from(&ben, ben.take_up(&card).await, "Flash").await;
    parlor.sandbox.with(|world| world.messages.remove(&card.id));
    run.miss().await.has("**#1** of 1");
    eventually("the dare to hear of it", async || {
        parlor.database.count("outbox WHERE task_key LIKE 'report%'").await == 0
    })
    .await;
    let card = ben.press(&ben.command("games", &[]).await.private(), "📌").await.public();

    // Until the new card is noted as drawn, a press would redraw it before it is refused.
    let behind =
        "boards JOIN matches ON id = match_id WHERE game = 'dare' AND drawn_version < version";
    eventually("the card to be noted", async || parlor.database.count(behind).await == 0).await;

    ada.press(card.has("Ben"), "🏳️").await.says_privately("only a moderator");
    moderator.press(&moderator.press(&card, "🏳️").await.private(), "✅").await.redrawn();
    parlor.shows(&card, "nobody wins").await.lacks("🏆");

    for _ in 0..10 {
        ada.command("dare", &[]).await.public();
        parlor.pass(MINUTE / 4).await;
    }
    ada.command("dare", &[]).await.says_privately("10 games open");
}

#[tokio::test]
async fn a_run_ends_with_a_dare_of_its_mode_and_names_whose_record_it_took() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    score_in_simon(&ada, 3).await.lacks("👑");
    parlor.pass(MOMENT).await;
    score_in_simon(&ben, 3).await.lacks("👑");
    parlor.pass(MOMENT).await;
    score_in_simon(&ben, 4).await.has("Record taken from Ada");
    parlor.pass(MOMENT).await;
    score_in_simon(&ben, 5).await.lacks("👑");
    let end = Simon::start(&ada, "Reverse").await.miss().await;
    ben.press(&end, "⚔️").await.public().has("Simon Reverse").has("**Ben** dares");
}

#[tokio::test]
async fn a_group_has_tables_of_what_was_played_there() {
    let parlor = Parlor::start().await;
    let [ada, ben] =
        parlor.players(["Ada", "Ben"]).map(|player| player.in_place(GROUP, Kind::Group));
    let elsewhere = ada.in_place(GROUP + 1, Kind::Group);
    score_in_simon(&elsewhere, 5).await;
    score_in_simon(&ada, 2).await.has("Personal best: **5**");
    Duel::start(&ada, &ben, &[]).await.play("1212121").await.has("1662");
    solve_daily(&ben).await;

    ben.leaderboard("Simon").await.has("🥇 Ada · **2**");
    ben.leaderboard("Connect Four").await.has("**1662?**");
    ben.command_on("stats", ("player", &ada.person), &[]).await.public().has("Simon: best **2**");
    ada.press(&ada.command("daily", &[]).await.private(), "📊").await.private().has("Ben · 🎵 1");
    elsewhere.leaderboard("Connect Four").await.lacks("Ada");
    ada.in_place(GROUP + 2, Kind::BotDm)
        .command("stats", &[])
        .await
        .public()
        .has("Simon: best **5**");
}

#[tokio::test]
async fn an_open_challenge_that_expires_can_wait_a_day() {
    let parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let [open, direct] =
        [ada.command("connect4", &[]).await.public(), ada.challenge(&ben, &[]).await.public()];
    parlor.pass(MINUTE * 11).await;
    assert!(parlor.lacks(&direct, "challenges").await.rows().is_empty());
    let expired = parlor.shows(&open, "⏳").await;
    ben.press(&expired, "⏳").await.private();
    let waiting = ada.press(&expired, "⏳").await.redrawn();
    parlor.pass(HOUR * 23).await;
    ben.press(waiting.has("1 day"), "✅").await.redrawn().has("to move");
}
