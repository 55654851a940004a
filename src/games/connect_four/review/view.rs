//! How a review looks: the strip, the deciding move, and one board to step through.

use super::super::drawing::Discs;
use super::super::rules::{Action, ConnectFour};
use super::super::view::{disc, name};
use super::{Prospect, Review};
use crate::engine::{Button, Screen, ViewContext};
use crate::text::{Text, text};

const STRIP_WIDTH: usize = 8;

/// A page is the number of moves on its board. The front is the board after the deciding move.
pub fn screen(game: &ConnectFour, review: &Review, cx: &ViewContext) -> Screen {
    let (moves, discs) = (&game.moves, Discs::new(cx.shapes()));
    let cursor =
        cx.page.or(review.deciding_move(moves)).unwrap_or(moves.count()).min(moves.count());
    let progress = text!(review_progress, done = review.notes.len(), moves = moves.count());
    let has_unsolved = review.notes.iter().any(|note| note.prospect.is_none());
    let seek = |by: i8, emoji| {
        let target = cursor as i8 + by;
        Button::action(&Action::Seek(target))
            .emoji(emoji)
            .disabled_if(!(0..=moves.count() as i8).contains(&target))
    };
    Screen::new(text!(review_title))
        .lines(verdict(game, review, cx))
        .lines((!review.is_finished(moves)).then_some(progress))
        .gap()
        .line(text!(review_strip))
        .lines(strip(game, review, discs))
        .lines(has_unsolved.then(|| text!(review_unsolved)))
        .gap()
        .line(caption(game, review, cursor, cx))
        .lines(discs.grid(&moves.first(cursor)))
        .row([seek(-1, "⬅️"), seek(1, "➡️")])
}

fn verdict(game: &ConnectFour, review: &Review, cx: &ViewContext) -> Option<Text> {
    let moves = &game.moves;
    if let Some(number) = review.deciding_move(moves) {
        let (seat, column) =
            (game.mover_after(number - 1), moves.columns().get(number - 1)?.number());
        let (disc, player) = (disc(game, cx, seat), name(game, cx, seat));
        return Some(match mistake(game, review, number)? {
            (Prospect::Win, better) => {
                text!(review_decided_win, number, disc, player, column, better)
            }
            (_, better) => text!(review_decided_draw, number, disc, player, column, better),
        });
    }
    if let Some(from_end) = review.notes.iter().position(|note| note.prospect.is_none()) {
        let number = (moves.count() + 1).saturating_sub(from_end).min(moves.count());
        return Some(text!(review_too_deep, number));
    }
    review.is_finished(moves).then(|| text!(review_never_turned, player = name(game, cx, game.red)))
}

/// What move `number` threw away, if anything, and the column that would have kept it.
fn mistake(game: &ConnectFour, review: &Review, number: usize) -> Option<(Prospect, u8)> {
    let before = review.note(&game.moves, number.checked_sub(1)?)?;
    Some((before.prospect?, before.better?.number()))
}

fn caption(game: &ConnectFour, review: &Review, number: usize, cx: &ViewContext) -> Text {
    let Some(column) = game.moves.first(number).columns().last().map(|column| column.number())
    else {
        return text!(review_start);
    };
    let (moves, player) = (game.moves.count(), name(game, cx, game.mover_after(number - 1)));
    // The verdict has already said what was wrong with the deciding move.
    let is_news = review.deciding_move(&game.moves) != Some(number);
    match mistake(game, review, number) {
        Some((Prospect::Win, better)) if is_news => {
            text!(review_move_lost_win, number, moves, player, column, better)
        }
        Some((_, better)) if is_news => {
            text!(review_move_lost_draw, number, moves, player, column, better)
        }
        _ => text!(review_move, number, moves, player, column),
    }
}

fn strip(game: &ConnectFour, review: &Review, discs: Discs) -> Vec<String> {
    let mark = |count: usize| match review.note(&game.moves, count).map(|note| note.prospect) {
        None => "⏳",
        Some(None) => "` ?`",
        Some(Some(Prospect::Draw)) => "➖",
        Some(Some(Prospect::Win)) => discs.of_mover_after(count),
        Some(Some(Prospect::Loss)) => discs.of_mover_after(count + 1),
    };
    (1..=game.moves.count())
        .step_by(STRIP_WIDTH)
        .map(|first| {
            let last = game.moves.count().min(first + STRIP_WIDTH - 1);
            // The gap keeps neighbouring code spans from running together.
            let marks = (first..=last).map(mark).collect::<String>().replace("``", "` `");
            format!("{marks} {first}–{last}")
        })
        .collect()
}
