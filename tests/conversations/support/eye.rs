//! Solves a Connect Four puzzle from what its message shows.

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

/// The pads that a line names, in order.
pub fn pads_in(text: &str) -> Vec<String> {
    text.chars().filter(|&pad| "🔴🟡🟢🟣".contains(pad)).map(String::from).collect()
}

/// The letter of the drawn shape that has these rows.
pub fn matching_shape(board: &Message, rows_heard: impl Fn(usize) -> Vec<usize>) -> String {
    let rows = |line: &str| {
        Vec::from_iter(
            line.chars().filter_map(|bar| Some(1 + "▁▃▄▆█".chars().position(|each| each == bar)?)),
        )
    };
    let text = board.text();
    let mut shapes = text.lines().filter(|line| !rows(line).is_empty());
    shapes.find(|line| rows(line) == rows_heard(rows(line).len())).unwrap()[2..3].into()
}
