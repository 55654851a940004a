//! How a review looks: the verdict, each player's mistakes, and one board to step through.
//!
//! Every step has the same lines, so that the arrows stay under the player's thumb. The graph would
//! push them off a phone's screen, so it has a page of its own.

use super::super::board::Column;
use super::super::drawing::Discs;
use super::super::state::{Action, ConnectFour, Launch};
use super::super::view::{cause, short_name};
use super::{FRONT, GRAPH, Mistake, MistakeKind, Prospect, Review};
use crate::engine::{Attachment, Audience, Button, Screen, Seat, ViewContext, pictures};
use crate::games::connect_four::reasons::Reason;
use crate::text::{Text, text};

const STRIP_WIDTH: usize = 8;

struct View<'a> {
    game: &'a ConnectFour,
    review: &'a Review,
    discs: Discs,
    cx: &'a ViewContext<'a>,
}

pub fn screen(game: &ConnectFour, review: &Review, audience: Audience, cx: &ViewContext) -> Screen {
    let (moves, discs) = (&game.moves, Discs::new(cx.shapes_for(audience)));
    let view = View { game, review, discs, cx };
    if cx.page == Some(GRAPH) {
        return view.graph_page();
    }
    let chosen = cx.page.filter(|&page| page != FRONT).or_else(|| review.front(game));
    let cursor = chosen.unwrap_or(moves.count()).min(moves.count());
    let (board, is_finished) = (moves.first(cursor), review.is_finished(moves));
    let progress =
        text!(review_progress, done = review.notes.len().min(moves.count()), moves = moves.count());

    let mistakes = || [game.red, game.red.other()].map(|seat| view.mistakes_of(seat));
    let graph =
        Button::action(&Action::Graph).emoji("📈").disabled_if(!review.has_every_note(moves));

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

    let ([marks, key, unsolved], reason) = (view.worths(cursor), view.reason(cursor));
    Screen::new(text!(review_title))
        .lines(view.verdict())
        .lines(if is_finished { mistakes() } else { [progress, Text::BLANK] })
        .line(view.heading(cursor))
        .lines(discs.grid_with_rings(&board, reason.map_or(0, |(reason, _)| reason.cells)))
        .lines([marks, key])
        // Discord drops a blank last line.
        .lines(match reason {
            Some((reason, column)) => [
                view.comment(cursor),
                text!(review_reason, column = column.number(), reason = reason.text(&board, discs)),
            ],
            None => [unsolved, view.comment(cursor)],
        })
        .row([seek(-1, "⬅️"), seek(1, "➡️"), next.disabled_if(!has_next)])
        .row([retry.disabled_if(board.position().is_over()), share, graph])
}

impl View<'_> {
    /// The disc and the name of whoever plays after `count` moves.
    fn mover(&self, count: usize) -> (&'static str, Text) {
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

    /// If the move after `count` moves was a mistake: what speaks against it, or else for the better column.
    fn reason(&self, count: usize) -> Option<(Reason, Column)> {
        let (position, played) =
            (self.game.moves.first(count).position(), *self.game.moves.columns().get(count)?);
        let better = self.review.mistake(&self.game.moves, count)?.better;
        let against = Reason::against(position, played).map(|reason| (reason, played));
        against.or_else(|| Some((Reason::in_favour(position, better)?, better)))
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

    fn graph_page(&self) -> Screen {
        let graph = self.graph();
        Screen::new(text!(review_title))
            .lines(self.verdict())
            .lines(graph.caption.as_ref().map(|caption| &caption.alt))
            .row([Button::action(&Action::BackToReview).emoji("🔍").label(text!(review))])
            .attach([graph])
    }

    fn graph(&self) -> Attachment {
        let prospects: Vec<Option<Prospect>> = (1..=self.game.moves.count())
            .map(|count| self.review.prospect_of_first(&self.game.moves, count))
            .collect();
        let mark = |prospect: &Option<Prospect>| match prospect {
            None => "❔",
            Some(Prospect::Win) => self.discs.of_mover_after(0),
            Some(Prospect::Draw) => "🤝",
            Some(Prospect::Loss) => self.discs.of_mover_after(1),
        };
        let lines = prospects.chunks(STRIP_WIDTH).zip((1..).step_by(STRIP_WIDTH));
        let strip = lines.map(|(line, first)| {
            let marks: String = line.iter().map(mark).collect();
            format!("{marks} {first}–{}", first + line.len() - 1).into()
        });
        let stand_in = [Text::BLANK, text!(review_strip)].into_iter().chain(strip).collect();
        let values =
            prospects.iter().map(|prospect| prospect.map(|prospect| prospect as i8)).collect();
        let [first, second] = [0, 1].map(|count| self.discs.of_mover_after(count));
        pictures::bars("review", values, self.discs.colours)
            .captioned(text!(review_graph_alt, first, second), stand_in)
    }
}
