//! Solves a puzzle or a question from what its message shows.

use connect_four_ai::Position;

use super::{Looks, Message};

/// The column that wins within `moves` on the board shown, found by trying every line of play.
pub fn winning_column(board: &Message, moves: u8) -> String {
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

/// The number in "Win in 3".
pub fn goal(board: &Message) -> u8 {
    (1..=5).find(|goal| board.text().contains(&format!("in {goal} move"))).unwrap()
}

/// A column that has room, and is not `key`.
pub fn other_column(board: &Message, key: &str) -> String {
    (1..=7)
        .find(|&column| column.to_string() != key && board.grid()[0][column - 1] == '⚪')
        .unwrap()
        .to_string()
}

/// The pads that a question asks its players to remember. Other screens have none.
pub fn pads_to_remember(board: &Message) -> Vec<char> {
    board.content.chars().filter(|&pad| "🔴🟡🟢🟣🟨💚🍇".contains(pad)).collect()
}

/// The faces of a question's right button and of a wrong one, worked out as the demo's extras do.
pub fn right_and_wrong(board: &Message, pads_seen: &[char]) -> [String; 2] {
    let right = parlor::sandbox::quiz::answer(board, pads_seen, &parlor::bench::known_tunes());
    let right = right.unwrap_or_else(|| panic!("no answer to:\n{}", board.text()));
    let choices = board.rows().concat().into_iter().filter(|button| {
        button["disabled"] != true && button["custom_id"].as_str().unwrap().contains("answer")
    });
    let mut faces = choices.map(|button| {
        button["emoji"]["name"].as_str().or(button["label"].as_str()).unwrap().to_owned()
    });
    let wrong = faces.find(|face| !face.starts_with(&right)).unwrap();
    [right, wrong]
}
