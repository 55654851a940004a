//! Standings, as parties and tournaments show them.

use crate::engine::{Seat, ViewContext};
use crate::text::{Text, text};

/// A player's line in the standings. Equal players share a rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked<S> {
    pub rank: usize,
    pub seat: Seat,
    pub score: S,
}

/// The greatest score first.
pub fn rank<S: Ord + Copy>(scores: impl IntoIterator<Item = (Seat, S)>) -> Vec<Ranked<S>> {
    let mut scores = Vec::from_iter(scores);
    scores.sort_by_key(|&(seat, score)| (std::cmp::Reverse(score), seat));
    let rank = |score: S| 1 + scores.partition_point(|&(_, other)| other > score);
    scores.iter().map(|&(seat, score)| Ranked { rank: rank(score), seat, score }).collect()
}

impl<S> Ranked<S> {
    pub fn line(&self, score: Text, cx: &ViewContext) -> Text {
        // In code style, because Discord would renumber a markdown list.
        Text::Joined(vec![
            format!("`{}.` ", self.rank).into(),
            cx.short_name(self.seat),
            " · ".into(),
            score,
        ])
    }

    /// The player's line once the game is over. Nobody gets a medal for nothing.
    pub fn final_line(&self, score: Text, has_scored: bool, cx: &ViewContext) -> Text {
        match self.rank {
            1 if has_scored => text!(podium_winner, player = cx.name(self.seat), score),
            2 | 3 if has_scored => Text::Joined(vec![
                ["🥈 ", "🥉 "][self.rank - 2].into(),
                cx.short_name(self.seat),
                " · ".into(),
                score,
            ]),
            _ => self.line(score, cx),
        }
    }
}

/// Who is in a lobby, or as many as fit a phone. The newest are first, so each sees their name appear.
pub fn entrants(seats: &[Seat], cx: &ViewContext) -> Text {
    const NAMED_MAX: usize = 16;
    if seats.is_empty() {
        return text!(event_nobody_yet);
    }
    let newest = seats.iter().rev().take(NAMED_MAX).map(|&seat| cx.short_name(seat));
    let names = Text::joined(newest.chain((seats.len() > NAMED_MAX).then(|| "…".into())), ", ");
    text!(event_entrants, count = seats.len(), names)
}

/// Each seat, and what is kept for it.
pub fn seated<T>(by_seat: &[T]) -> impl Iterator<Item = (Seat, &T)> {
    (0..=u8::MAX).map(Seat).zip(by_seat)
}
