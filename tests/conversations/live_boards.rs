//! Boards that explain themselves, to the eye and to a screen reader.

use std::collections::HashSet;

use crate::support::ear::{Sound, listen, transcribe, typed};
use crate::support::plays::{Duel, PADS, Simon, give_up, tap_in};
use crate::support::*;

fn files(board: &Message) -> Vec<&str> {
    Vec::from_iter(
        board.attachments.iter().map(|file| file.filename.split("-level").next().unwrap()),
    )
}

fn now_line(board: &Message) -> String {
    let text = board.text();
    let lines = Vec::from_iter(text.lines().filter(|line| line.starts_with('👉')));
    assert_eq!(lines.len(), 1, "{text}");
    lines[0].into()
}

#[tokio::test]
async fn a_pressed_pad_lights_in_the_same_call_and_never_as_a_cue_does() {
    for (parlor, pressed, cue) in [
        (Parlor::start().await, PADS, ["🟥", "🟨", "🟩", "🟪"]),
        (Parlor::start_with_own_emoji().await, ["_pressed_"; 4], ["_lit_"; 4]),
    ] {
        let lamps = |board: &Message| {
            [pressed, cue].map(|faces| {
                HashSet::from(faces)
                    .iter()
                    .map(|face| board.content.matches(face).count())
                    .sum::<usize>()
            })
        };
        let mut run = Simon::start(&parlor.player("Ada"), "Flash").await;
        run.clear(2).await;
        assert_eq!(lamps(&run.board), [0, 1]);
        for pad in &run.sequence[..2] {
            let calls = parlor.requests("").len();
            run.board = run.player.press(&run.board, pad).await.redrawn();
            assert_eq!((lamps(&run.board), parlor.requests("").len()), ([1, 0], calls + 1));
            assert!(run.board.lacks("💡").text().lines().take(2).any(|line| line.contains(pad)));
        }
    }
}

#[tokio::test]
async fn own_notes_are_one_press_away_on_the_board_and_go_when_they_change() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let empty = ada.command("tunesleuth", &[("mode", "Melody")]).await.public();
    assert_eq!(empty.rows()[0][4]["disabled"], true);
    let heard = ada.press(&ada.type_in(&empty, "25.1").await.redrawn(), "🎧").await.redrawn();
    assert_eq!(
        (heard.id, files(&heard), heard.rows().len()),
        (empty.id, vec!["tune", "your-notes"], 5)
    );
    assert_eq!(heard.attachments[0].id, empty.attachments[0].id);
    let (own, scale) = (Sound::named(&heard, "your-notes-"), Sound::named(&empty, "scale-"));
    assert_eq!(transcribe(&own, &scale, 4), [2, 5, 0, 1]);

    let changed = ada.press(&heard, "⬜").await.redrawn();
    assert_eq!(files(changed.has("`55.1`")), ["tune", "scale"]);
    let calls = parlor.requests("").len();
    ada.press(&changed, "⬜").await.redrawn();
    assert_eq!(parlor.requests("").len(), calls + 1);
}

#[tokio::test]
async fn a_sequencer_shows_the_whole_tune_and_says_what_to_do_now() {
    let parlor = Parlor::start_with_own_emoji().await;
    let ada = parlor.player("Ada");
    let board = ada.command("tunesleuth", &[("mode", "Melody"), ("level", "4")]).await.public();
    assert!(now_line(&board).contains("Play **tune**"));
    let mut rows = listen(&board, 8);
    let board = tap_in(&ada, board, &rows[..1]).await;
    assert!(now_line(&board).contains("next note"));
    let names =
        board.rows().concat().into_iter().filter(|button| button["emoji"]["id"].is_string());
    let names = HashSet::<String>::from_iter(names.map(|button| {
        button["emoji"]["name"].as_str().unwrap().rsplit_once('_').unwrap().0.into()
    }));
    assert!(
        names.len() == 6
            && names.contains(&format!("row_{}_on", rows[0]))
            && names.contains("row_3_off")
    );

    let board = ada.type_in(&board, &typed(&rows[..4])).await.redrawn();
    assert!(now_line(board.has("**]**\u{a0}····")).contains("➡️"));
    rows[6] = rows[6] % 5 + 1;
    let board = ada.type_in(&board, &typed(&rows)).await.redrawn();
    assert!(now_line(&board).contains("✔️"));
    let board = ada.press(&board, "✔️").await.redrawn();
    assert!(now_line(board.has("🟩🟩⬛🟩").has("**]** `")).contains("Fix"));
    assert!(now_line(&ada.double_tap(&board, "⬅️", "➡️").await).contains("➡️"));
}

#[tokio::test]
async fn connect_four_says_its_last_move_and_keeps_score_through_rematches() {
    let parlor = Parlor::start().await;
    let [ada, ben, cleo] = parlor.players(["Ada", "Ben", "Cleo"]);
    let mut duel = Duel::start(&ada, &ben, &[]).await;
    cleo.press(duel.board.has("Pick a column"), "📖").await.says_privately("Line up four");
    let (first, second) = (duel.red.clone(), duel.yellow.clone());
    duel.play("53").await.has(&format!("{} played column 3.", second.person.name)).lacks("🔁");
    // The first player wins twice and loses once, and colours swap each time.
    for (loser, score) in [
        (&second, "🔴 **0** – **1** 🟡"),
        (&second, "🔴 **2** – **0** 🟡"),
        (&first, "🔴 **1** – **2** 🟡"),
    ] {
        let end = give_up(loser, &duel.board).await;
        first.press(&end, "🔁").await.redrawn();
        let board = second.press(&end, "🔁").await.public();
        duel = Duel { board, red: duel.yellow, yellow: duel.red };
        duel.play("12").await.has(score);
    }
}

#[tokio::test]
async fn help_opens_with_at_most_six_buttons_and_the_rest_are_one_press_away() {
    let parlor = Parlor::start().await;
    let manager = parlor.player("Ada").as_admin();
    let front = manager.command("help", &[]).await.private();
    let faces = |screen: &Message| {
        Vec::from_iter(
            screen
                .rows()
                .concat()
                .iter()
                .map(|button| button["emoji"]["name"].as_str().unwrap().to_owned()),
        )
        .concat()
    };
    assert_eq!(faces(&front), "🔥🔴🤖🎮📖☀️");
    assert_eq!(faces(&manager.press(&front, "🎮").await.redrawn()), "🔴🤖🟢🎵🧩🎉🏆🎓⚔️🎹⬅️");
}
