//! The daily puzzles.

use connect_four_ai::Position;

use crate::support::ear::{listen, typed};
use crate::support::plays::tap_in;
use crate::support::*;

#[tokio::test]
async fn the_daily_tune_is_solved_from_its_audio_once_and_counts_wherever_it_is_opened() {
    let mut parlor = Parlor::start().await;
    let [ada, ben] = parlor.players(["Ada", "Ben"]);
    let open =
        async |player: &Player| player.command("daily", &[("game", "Tune Sleuth")]).await.private();
    let board = open(&ada).await;
    let rows = listen(board.has("Next puzzle <t:"), 8);
    ada.press(&board, "✔️").await.says_privately("No check was used");
    let guess: Vec<usize> =
        (0..8).map(|column| if column < 3 { rows[column] } else { rows[column] % 5 + 1 }).collect();
    let board = ada.type_in(&board, &typed(&guess)).await.redrawn();
    ada.press(&board, "✔️").await.redrawn().has("🟩🟩🟩⬛ ⬛⬛⬛⬛");
    assert!(!ada.press(&board, "🔊").await.private().components.to_string().contains("💡"));

    parlor.restart().await;
    assert_eq!(listen(&open(&ben).await, 8), rows);
    let elsewhere = ada.in_server(77 << 22);
    let resumed = open(&elsewhere).await;
    let filled = tap_in(
        &elsewhere,
        resumed.has("**3 checks** left").clone(),
        &[&[0; 3], &rows[3..]].concat(),
    )
    .await;
    let solved = elsewhere.press(filled.lacks("🏆"), "✔️").await.redrawn();
    solved.has("🏆 **Ada** found it in 2 of 4 checks").has("Streak: 1 day");

    let post = elsewhere.press(&solved, "📣").await.public();
    assert!(post.has("🟩🟩🟩🟩 🟩🟩🟩🟩").lacks("🔵").attachments.is_empty());
    elsewhere.press(&solved, "📣").await.says_privately("has been posted");
    for player in [&ada, &elsewhere] {
        player.leaderboard("Daily streaks").await.has("🥇 Ada · **1 day**");
    }
    ada.press(&board, "⬜").await.redrawn().has("🏆");
    ada.command("stats", &[]).await.public().has("Daily streak: **1 day**");
    ada.command("games", &[]).await.says_privately("You have none");

    parlor.pass(MINUTE * 60 * 16).await;
    let old = ada.press(&board, "⬜").await.redrawn();
    ada.press(old.has("Today's puzzle is ready"), "▶️")
        .await
        .private()
        .has("Streak: 1 day")
        .has("**4 checks** left");
}

/// The column that wins within `moves` on the board shown, found by trying every line of play.
fn winning_column(board: &Message, moves: u8) -> String {
    fn replies(position: Position) -> impl Iterator<Item = (usize, Position)> {
        (0..7).filter(move |&column| position.is_playable(column)).map(move |column| {
            let mut after = position;
            after.play(column);
            (column, after)
        })
    }
    fn key(position: Position, moves: u8) -> Option<usize> {
        let holds = |after: Position| {
            !after.can_win_next() && replies(after).all(|(_, next)| key(next, moves - 1).is_some())
        };
        let at_once = replies(position).find(|&(column, _)| position.is_winning_move(column));
        at_once
            .or_else(|| replies(position).find(|&(_, after)| moves > 1 && holds(after)))
            .map(|(column, _)| column)
    }
    let plays_red = board.text().contains("You are 🔴");
    let cell = |cell| {
        if cell == '⚪' {
            '.'
        } else {
            ['o', 'x'][usize::from("🔴🟥".contains(cell) == plays_red)]
        }
    };
    let position = Position::from_board_string(
        &board.grid().concat().into_iter().map(cell).collect::<String>(),
    )
    .unwrap();
    (key(position, moves).unwrap() + 1).to_string()
}

#[tokio::test]
async fn the_daily_connect_four_is_won_in_the_stated_number_after_a_slip() {
    let parlor = Parlor::start().await;
    let ada = parlor.player("Ada");
    let start = ada.command("daily", &[("game", "Connect Four")]).await.private();
    let goal = (3..=5).find(|goal| start.text().contains(&format!("Win in {goal} moves"))).unwrap();
    let key = winning_column(&start, goal);
    let wrong = (1..=7)
        .find(|&column| column.to_string() != key && start.grid()[0][column - 1] == '⚪')
        .unwrap();
    let mut board = ada.press(&start, &wrong.to_string()).await.redrawn();
    assert_eq!(board.has("slip").has("try 2 of 3").grid(), start.grid());
    for left in (1..=goal).rev() {
        board = ada.press(&board, &winning_column(&board, left)).await.redrawn();
    }
    let post = ada.press(board.has("🏆"), "📣").await.public();
    assert!(post.has("on try 2 of 3").grid().is_empty());
    ada.leaderboard("Daily streaks").await.has("Ada · **1 day**");
}
