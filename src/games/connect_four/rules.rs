//! Connect Four as a [`Game`]: passes each press and event to the challenge, the play or the review.

use super::board::Column;
use super::computer::{self, Level};
use super::review::{self, Review};
use super::state::{Action, ConnectFour, End, Hint, Phase, Rival};
use super::{adaptive, coaching, summary, view};
use crate::engine::{
    Actor, Again, Audience, Button, Context, Event, Feat, Game, Job, Leaderboard, Mark, Outcome,
    Placement, Ranking, Refusal, Reply, Score, Screen, Seat, Skill, Stage, Status, Summary,
    ViewContext,
};
use crate::games::rules_page;
use crate::text::{Text, text};

pub enum Finding {
    Move(Column),
    Hint(Hint),
    Review(Review),
}

impl ConnectFour {
    pub const RATED: &'static Leaderboard = &Self::LEADERBOARDS[0];

    fn scores(&self) -> Vec<Score> {
        match (self.outcome(), self.rival) {
            (None, _) => Vec::new(),
            _ if self.coaching.is_used => Vec::new(),
            (Some(outcome), Rival::Person(_)) => {
                let score = |seat: Seat, outcome| Score {
                    opponent: Some(seat.other()),
                    ..Score::new(seat, Self::RATED, Mark::Outcome(outcome))
                };
                vec![score(Seat::HOST, outcome), score(Seat::GUEST, outcome.reversed())]
            }
            (Some(outcome), Rival::Computer(level)) => {
                let leaderboard = &Self::LEADERBOARDS[1 + level as usize];
                vec![Score::new(Seat::HOST, leaderboard, Mark::Outcome(outcome))]
            }
        }
    }

    /// A game from a review is practice, and a win with help is no win.
    fn feats(&self) -> Vec<(Seat, Feat)> {
        let Some(outcome) =
            self.outcome().filter(|_| !self.ended_early() && !self.coaching.is_practice())
        else {
            return Vec::new();
        };
        let host = (Seat::HOST, Feat::won_if(outcome == Outcome::Win && !self.coaching.is_used));
        match self.rival {
            Rival::Person(_) => vec![host, (Seat::GUEST, Feat::won_if(outcome == Outcome::Loss))],
            Rival::Computer(_) => vec![host],
        }
    }

    /// Call this after each step that may have ended the game.
    fn move_strength(&self, cx: &mut Context) {
        let step = |outcome| adaptive::level_step(outcome, self.coaching.is_used);
        if let Some(step) = self.outcome_against_adaptive().and_then(step) {
            cx.step_level(&adaptive::SKILL, step);
        }
    }

    fn seek(&mut self, discs: usize) -> Reply {
        let discs = discs.min(self.moves.count());
        self.review.get_or_insert_default().ask_about(discs);
        Reply::Turn(discs)
    }
}

impl Game for ConnectFour {
    const KIND: &'static str = "connect_four";
    /// 2 added `End::Unseen` and coaching, 3 `End::Cancelled` and Adaptive, and 4 `Rematch::Expired`.
    const FORMAT: i64 = 4;
    // The rated one, and then one for each `Level` in order.
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard { key: "connect_four", name: Self::name, ranking: Ranking::Rating },
        Leaderboard {
            key: "computer_easy",
            name: || text!(computer_record, level = Level::Easy.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_medium",
            name: || text!(computer_record, level = Level::Medium.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_hard",
            name: || text!(computer_record, level = Level::Hard.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_perfect",
            name: || text!(computer_record, level = Level::Perfect.name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "computer_adaptive",
            name: || text!(computer_record, level = Level::Adaptive.name()),
            ranking: Ranking::Unranked,
        },
    ];
    const SKILLS: &'static [Skill] = &[adaptive::SKILL];

    type Action = Action;
    type Finding = Finding;

    fn name() -> Text {
        text!(connect_four)
    }

    fn status(&self) -> Status {
        let mut status = Status {
            stage: self.stage(),
            clock: Some(self.clock()),
            alarm: self.offer_expires(),
            scores: self.scores(),
            feats: self.feats(),
            needs_levels: match self.stage() {
                Stage::Inviting => true,
                Stage::Playing => false,
                Stage::Over => self.rival == Rival::Computer(Level::Adaptive),
            },
            rivalry: (self.stage() != Stage::Playing && matches!(self.rival, Rival::Person(_)))
                .then_some(Self::RATED),
            ending: self.ending(),

            is_void: self.stage() == Stage::Over && self.outcome().is_none() && !self.is_paired,
            ..Status::default()
        };
        if let (Phase::Challenge { open: true, .. }, Rival::Person(control)) =
            (self.phase, self.rival)
        {
            status.slot = Some(control.slot());
        }
        status
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        match action {
            Action::Accept | Action::Decline | Action::Computer => {
                self.answer_challenge(actor, action, cx)?
            }
            Action::Drop(drawn_for, column) => {
                self.drop_disc(actor, drawn_for, column)?;
                self.move_strength(cx);
            }
            Action::Hint(drawn_for) => self.ask_for_hint(actor, drawn_for)?,
            Action::TakeBack(drawn_for) => self.take_back(actor, drawn_for)?,
            Action::Rules => {
                let help = matches!(self.rival, Rival::Computer(_))
                    .then(|| text!(connect_four_rules_help));
                let rules = [text!(connect_four_rules)].into_iter().chain(help);
                return Ok(rules_page::answer(Self::name(), rules));
            }
            _ if !self.can_be_reviewed() => {
                return Err(Refusal::Rule(text!(review_unfinished)));
            }
            Action::Review => {
                self.review.get_or_insert_default();
                return Ok(Reply::Open(Some(review::FRONT)));
            }
            Action::Seek(moves) => return Ok(self.seek(moves.try_into().unwrap_or(0))),
            Action::NextMistake(after) => {
                let next =
                    self.review.get_or_insert_default().mistake_after(&self.moves, after.into());
                return Ok(self.seek(next.unwrap_or(after.into())));
            }
            Action::Replay => {
                let share = Button::action(&Action::Share).emoji("📣").label(text!(review_share));
                return Ok(Reply::Static(
                    view::replay(self, &cx.for_view()).row([share]),
                    Placement::NewMessage,
                ));
            }
            Action::Share => return self.shared_in.announce(view::REPLAY, actor, cx),
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        [last, next].iter().all(|action| matches!(action, Action::Seek(_) | Action::NextMistake(_)))
    }

    fn on(&mut self, event: Event<Finding>, cx: &mut Context) {
        let was_playing = self.stage() == Stage::Playing;
        let is_challenge = self.stage() == Stage::Inviting;
        match event {
            Event::GaveUp(seat) => self.give_up(seat),
            Event::Cancelled if is_challenge => self.give_up(Seat::HOST),
            Event::Cancelled => self.finish(End::Cancelled),
            Event::TimedOut { .. } if is_challenge => self.phase = Phase::Unplayed { by: None },
            Event::TimedOut { seen: false } if matches!(self.rival, Rival::Person(_)) => {
                self.finish(End::Unseen)
            }
            Event::TimedOut { .. } => self.finish(End::OutOfTime { loser: self.to_move() }),
            Event::Alarm => self.expire_offer(),
            Event::Found(Finding::Move(column)) => {
                self.play(column).expect("the computer picks a column with room")
            }
            Event::Found(Finding::Hint(hint)) => self.coaching.hint = Some(hint),
            Event::Found(Finding::Review(review)) => self.review = Some(review),
            _ => {}
        }
        if was_playing {
            self.move_strength(cx);
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match (audience, cx.page, &self.review) {
            (Audience::Public, Some(view::REPLAY), _) => view::replay(self, cx),
            (_, Some(_), Some(review)) => review::screen(self, review, audience, cx),
            _ => view::screen(self, cx),
        }
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        summary::summary(self, seat, cx)
    }

    fn again(&mut self, actor: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        self.play_again(actor, cx)
    }

    fn job(&self) -> Option<Job<Finding>> {
        match self.thinker() {
            Some(level) => Some(
                computer::job(level, self.coaching.strength, self.moves.position())
                    .map(Finding::Move),
            ),
            None if self.coaching.hint == Some(Hint::Wanted) => {
                Some(coaching::hint(self.moves.position()).map(Finding::Hint))
            }
            None => {
                let review = self.review.as_ref()?;
                Some(review.job(&self.moves, review.front(self))?.map(Finding::Review))
            }
        }
    }
}
