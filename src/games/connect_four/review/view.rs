//! How a review looks: the strip, the deciding move, and one board to step through.

use super::super::drawing::Discs;
use super::super::rules::{Action, ConnectFour};
use super::super::view::{name, player};
use super::{Prospect, Review};
use crate::games::{Button, Scene, Screen};

const STRIP_WIDTH: usize = 8;

/// Shows the board after `cursor` moves, or else after the deciding move.
pub fn screen(game: &ConnectFour, review: &Review, cursor: Option<usize>, scene: &Scene) -> Screen {
    let (moves, discs) = (&game.moves, Discs::new(scene.shapes));
    let cursor = cursor.or(review.deciding_move(moves)).unwrap_or(moves.count()).min(moves.count());
    let finished = review.is_finished(moves);
    let progress = format!(
        "⏳ Working back from the end: {} of {} moves done.",
        review.notes.len(),
        moves.count()
    );
    let seek = |by: i8, emoji| {
        let target = cursor as i8 + by;
        Button::action(&Action::Seek(target))
            .emoji(emoji)
            .disabled_if(!(0..=moves.count() as i8).contains(&target))
    };
    let screen = Screen::new("Connect Four · Review")
        .lines(verdict(game, review, scene))
        .lines((!finished).then_some(progress))
        .gap()
        .line("Who could force a win after each move (➖ nobody):")
        .lines(strip(game, review, discs))
        .lines(
            review
                .notes
                .iter()
                .any(|note| note.prospect.is_none())
                .then_some("`?` was too early to solve in time."),
        )
        .gap()
        .line(caption(game, review, cursor, scene))
        .lines(discs.grid(&moves.first(cursor)))
        .row([seek(-1, "⬅️"), seek(1, "➡️")]);
    Screen { unfinished: !finished, ..screen }
}

fn verdict(game: &ConnectFour, review: &Review, scene: &Scene) -> Option<String> {
    let unsolved = review.notes.iter().position(|note| note.prospect.is_none());
    match (review.deciding_move(&game.moves), unsolved) {
        (Some(number), _) => Some(format!(
            "**Move {number} decided the game.** {} {}",
            player(game, scene, game.mover_after(number - 1)),
            mistake(game, review, number)?
        )),
        (None, Some(from_end)) => Some(format!(
            "Nothing changed after move {}, and the opening was too deep to solve.",
            (game.moves.count() + 1).saturating_sub(from_end).min(game.moves.count())
        )),
        (None, None) => review.is_finished(&game.moves).then(|| {
            format!(
                "No move turned the game: {} was winning from the first disc.",
                name(game, scene, game.red)
            )
        }),
    }
}

/// What move `number` threw away, if anything.
fn mistake(game: &ConnectFour, review: &Review, number: usize) -> Option<String> {
    let before = review.note(&game.moves, number.checked_sub(1)?)?;
    let kept = if before.prospect? == Prospect::Win { "kept the win" } else { "held the draw" };
    Some(format!(
        "played column {}, but column **{}** {kept}.",
        game.moves.columns().get(number - 1)?,
        before.better?
    ))
}

fn caption(game: &ConnectFour, review: &Review, cursor: usize, scene: &Scene) -> String {
    let Some(column) = game.moves.first(cursor).columns().last().copied() else {
        return "**The start**".into();
    };
    let is_news = review.deciding_move(&game.moves) != Some(cursor);
    let played = mistake(game, review, cursor)
        .filter(|_| is_news)
        .unwrap_or(format!("played column {column}."));
    format!(
        "**Move {cursor}** of {}: {} {played}",
        game.moves.count(),
        name(game, scene, game.mover_after(cursor - 1))
    )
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
