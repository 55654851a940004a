//! How a review looks: the verdict, each player's mistakes, and one board to step through.
//!
//! Every step has the same lines, so that the arrows stay under the player's thumb.

use super::super::board::Column;
use super::super::drawing::Discs;
use super::super::state::{Action, ConnectFour, Launch};
use super::super::view::{cause, short_name};
use super::proofs::ForcedWin;
use super::{FRONT, Mistake, MistakeKind, Prospect, Review};
use crate::engine::{Audience, Button, Screen, Seat, ViewContext};
use crate::text::{Text, text};

struct View<'a> {
    game: &'a ConnectFour,
    review: &'a Review,
    discs: Discs,
    cx: &'a ViewContext<'a>,
}

pub fn screen(game: &ConnectFour, review: &Review, audience: Audience, cx: &ViewContext) -> Screen {
    let (moves, discs) = (&game.moves, Discs::new(cx.shapes_for(audience)));
    let view = View { game, review, discs, cx };
    let chosen = cx.page.filter(|&page| page != FRONT).or_else(|| review.front(game));
    let cursor = chosen.unwrap_or(moves.count()).min(moves.count());
    let (board, is_finished) = (moves.first(cursor), review.is_finished(moves));
    let progress =
        text!(review_progress, done = review.notes.len().min(moves.count()), moves = moves.count());

    let mistakes = || [game.red, game.red.other()].map(|seat| view.mistakes_of(seat));
    let seek = |by: i8, emoji| {
        let target = cursor as i8 + by;
        Button::action(&Action::Seek(target))
            .emoji(emoji)
            .disabled_if(!(0..=moves.count() as i8).contains(&target))
    };
    let has_next = review.mistake_after(moves, cursor).is_some_and(|next| next != cursor);
    let next = Button::action(&Action::NextMistake(cursor as u8))
        .emoji("⏭️")
        .label(text!(review_next_mistake));
    let retry = Button::launch_privately_if(cx.is_private, &Launch::Retry(board.clone()))
        .emoji("🎯")
        .label(text!(review_retry, disc = discs.of_mover_after(cursor)));
    let share = Button::action(&Action::Share).emoji("📣").label(text!(review_share));

    let ([marks, key, unsolved], pattern) = (view.worths(cursor), review.pattern(moves, cursor));
    // Discord drops a blank last line.
    let comments = match (pattern, review.proofs.get(&cursor)) {
        (Some((reason, column)), _) => {
            let reason =
                text!(review_reason, column = column.number(), reason = reason.text(&board, discs));
            [Text::BLANK, view.comment(cursor), reason]
        }
        (None, Some(&proof)) => {
            let [win, start] = view.proof(cursor, proof);
            [view.comment(cursor), win, start]
        }
        (None, None) => [unsolved, Text::BLANK, view.comment(cursor)],
    };
    Screen::new(text!(review_title))
        .lines(view.verdict())
        .lines(if is_finished { mistakes() } else { [progress, Text::BLANK] })
        .line(view.heading(cursor))
        .lines(discs.grid_with_rings(&board, pattern.map_or(0, |(reason, _)| reason.cells)))
        .lines([marks, key])
        .lines(comments)
        .row([seek(-1, "⬅️"), seek(1, "➡️"), next.disabled_if(!has_next)])
        .row([retry.disabled_if(board.position().is_over()), share])
}

impl View<'_> {
    /// The disc and the name of whoever plays after `count` moves.
    fn mover(&self, count: usize) -> (Text, Text) {
        (
            self.discs.of_mover_after(count),
            short_name(self.game, self.cx, self.game.mover_after(count)),
        )
    }

    fn verdict(&self) -> Vec<Text> {
        let (game, moves) = (self.game, &self.game.moves);
        let ending = cause(game, self.cx).into_iter();
        // If whoever stopped was not losing, no move decided the game.
        if let Some((loser, prospect)) = self.review.stopper(self.game) {
            let player = short_name(game, self.cx, loser);
            match prospect {
                Prospect::Win => {
                    return ending.chain([text!(review_stopped_winning, player)]).collect();
                }
                Prospect::Draw => {
                    return ending.chain([text!(review_stopped_drawing, player)]).collect();
                }
                Prospect::Loss => {}
            }
        }
        let unsolved = self.review.notes.iter().position(|note| note.prospect.is_none());
        let verdict = match (self.review.deciding_move(moves), unsolved) {
            (Some(number), _) => Some(text!(review_decided, number)),
            (None, Some(from_end)) => Some(text!(
                review_too_deep,
                number = (moves.count() + 1).saturating_sub(from_end).min(moves.count())
            )),
            (None, None) => self
                .review
                .is_finished(moves)
                .then(|| text!(review_never_turned, player = self.mover(0).1)),
        };
        ending.chain(verdict).collect()
    }

    fn mistakes_of(&self, seat: Seat) -> Text {
        let (disc, player) = self.mover(usize::from(seat != self.game.red));
        let all = self.review.mistakes(&self.game.moves);
        let own = all.into_iter().filter(|&count| self.game.mover_after(count) == seat);
        let numbers: Vec<Text> = own.map(|count| Text::from(count + 1)).collect();
        match numbers.len() {
            0 => text!(review_no_mistakes, disc, player),
            count => {
                text!(review_mistakes, disc, player, count, numbers = Text::joined(numbers, ", "))
            }
        }
    }

    fn heading(&self, count: usize) -> Text {
        if count >= self.game.moves.count() {
            return text!(review_end);
        }
        let (disc, player) = self.mover(count);
        text!(review_before, number = count + 1, disc, player)
    }

    /// About the move that was played after `count` moves.
    fn comment(&self, count: usize) -> Text {
        let Some(column) = self.game.moves.columns().get(count).map(|column| column.number())
        else {
            return text!(review_step_back);
        };
        let Some(Mistake { kind, better }) = self.review.mistake(&self.game.moves, count) else {
            return text!(review_move, column);
        };
        let better = better.number();
        match kind {
            MistakeKind::MissedWin => text!(review_lost_win, column, better),
            MistakeKind::MissedDraw => text!(review_lost_draw, column, better),
            MistakeKind::LostSooner => text!(review_lost_sooner, column, better),
        }
    }

    /// Words the solver's reason for the mistake that was made after `count` moves.
    fn proof(&self, count: usize, ForcedWin { was_missed, moves, column }: ForcedWin) -> [Text; 2] {
        let disc = self.discs.of_mover_after(count + usize::from(!was_missed));
        let win = if was_missed {
            text!(review_win_missed, disc, moves)
        } else {
            text!(review_win_allowed, disc, moves)
        };
        [win, text!(review_win_starts, column = column.number())]
    }

    /// A mark under each column, and their key.
    fn worths(&self, count: usize) -> [Text; 3] {
        let position = self.game.moves.first(count).position();
        if position.is_over() {
            return [Text::BLANK; 3];
        }
        let worths = self.review.worths.get(&count);
        let mark = |(index, column): (usize, Column)| match worths.map(|worths| worths[index]) {
            _ if !position.has_room(column) => "🚫",
            None => "⏳",
            Some(None) => "❔",
            Some(Some(Prospect::Win)) => "👍",
            Some(Some(Prospect::Draw)) => "🤝",
            Some(Some(Prospect::Loss)) => "👎",
        };
        let marks: String = Column::all().enumerate().map(mark).collect();
        let unsolved = if marks.contains('❔') { text!(review_unsolved) } else { Text::BLANK };
        [marks.into(), text!(review_key, disc = self.mover(count).0), unsolved]
    }
}
