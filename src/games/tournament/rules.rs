//! A tournament's rules: who may enter, when rounds begin, and when it ends.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::state::{End, Phase, Plan, Status, Tournament};
use super::view;
use crate::engine::{
    self, ActionContext, Audience, Child, Clock, Ending, Game, Leaderboard, Mark, News, Ranking,
    Refusal, Reply, Score, Screen, Seat, Stage, Summary, ViewContext,
};
use crate::games::connect_four::ConnectFour;
use crate::text::{Text, text};
use crate::time::{HOUR, MINUTE, Timestamp};

const ENTRANTS_MAX: usize = 64;
/// Those who leave keep their seats, so there are more of those.
const SEATS_MAX: usize = 200;
/// For a win to be a title.
const PLAYERS_MIN: usize = 4;
/// Between Swiss rounds.
const BREAK: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Join,
    Leave,
    Start,
    MyGame,
    /// A page of the players who can be removed.
    Manage(usize),
    AskToRemove(Seat),
    Remove(Seat),
}

impl Tournament {
    fn set_status(&mut self, seat: Seat, status: Status) {
        self.entrants.get_mut(seat.index()).into_iter().for_each(|own| *own = status);
    }

    fn join(&mut self, actor: Option<Seat>, cx: &mut ActionContext) -> Result<(), Refusal> {
        let is_full = self.entered().count() >= ENTRANTS_MAX
            || (actor.is_none() && self.entrants.len() >= SEATS_MAX);
        match actor.map_or(Status::Out, |seat| self.status(seat)) {
            Status::Removed => return Err(Refusal::Rule(text!(tournament_was_removed))),
            Status::Active => return Ok(()),
            _ if self.phase == Phase::Closing => {
                return Err(Refusal::Rule(text!(tournament_closing)));
            }
            Status::Out if is_full => {
                return Err(Refusal::Rule(text!(event_is_full, players = ENTRANTS_MAX)));
            }
            Status::Out | Status::Paused => {}
        }
        match actor {
            Some(seat) => self.set_status(seat, Status::Active),
            None => {
                cx.seat_actor();
                self.entrants.push(Status::Active);
            }
        }
        self.pair_arena_at(cx.now);
        Ok(())
    }

    fn pair_arena_at(&mut self, at: Timestamp) {
        if let (Plan::Arena { .. }, Phase::Running) = (self.plan, self.phase) {
            self.due = Some(self.due.map_or(at, |due| due.min(at)));
        }
    }

    fn start(&mut self, now: Timestamp) {
        let entry = self.active().count();
        if entry < 2 {
            return self.end(End::TooFew);
        }
        if let Plan::Swiss { rounds } = &mut self.plan {
            rounds.get_or_insert((entry.next_power_of_two().ilog2() as u8).max(2));
        }
        self.phase = Phase::Running;
        self.pair(now);
    }

    fn pair(&mut self, now: Timestamp) {
        self.due = None;
        match self.plan {
            Plan::Arena { .. } => self.due = self.pair_arena(now),
            Plan::Swiss { .. } => {
                if self.pair_swiss(now) {
                    self.round = self.round.saturating_add(1);
                } else {
                    self.end(End::Exhausted);
                }
            }
        }
    }

    fn end(&mut self, end: End) {
        (self.phase, self.due) = (Phase::Over(end), None);
    }

    fn record(&mut self, number: usize, ending: Ending, now: Timestamp) {
        let Some(game) = self.games.get_mut(number).filter(|game| game.end.is_none()) else {
            return;
        };
        (game.end, game.link) = (Some((ending, now)), None);
        if let Ending::Absent(side) = ending {
            let absent = game.seats[usize::from(side != Seat::HOST)];
            self.give_up(absent);
        }
        self.pair_arena_at(now);
        match (self.plan, self.phase) {
            _ if self.open_games() > 0 => {}
            (Plan::Swiss { rounds }, _) if rounds > Some(self.round) => {
                self.due = Some(now + BREAK)
            }
            (Plan::Swiss { .. }, _) | (_, Phase::Closing) => self.end(End::Finished),
            (Plan::Arena { .. }, _) => {}
        }
    }
}

impl Game for Tournament {
    const KIND: &'static str = "tournament";
    const LEADERBOARDS: &'static [Leaderboard] = &[Leaderboard {
        key: Self::KIND,
        name: || text!(tournament_title),
        ranking: Ranking::Titles,
    }];
    const IS_EVENT: bool = true;

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(tournament)
    }

    fn stage(&self) -> Stage {
        if matches!(self.phase, Phase::Over(_)) { Stage::Over } else { Stage::Playing }
    }

    fn act(
        &mut self,
        actor: Option<Seat>,
        action: Action,
        cx: &mut ActionContext,
    ) -> Result<Reply, Refusal> {
        let names = ViewContext { players: cx.players, ..ViewContext::default() };
        let is_in_charge = actor == Some(Seat::HOST) || cx.is_moderator;
        match action {
            Action::MyGame => return Ok(Reply::Private(view::own_game(self, actor, &names))),
            _ if self.stage() == Stage::Over => {
                return Err(Refusal::Rule(text!(tournament_is_over)));
            }
            Action::Join => self.join(actor, cx)?,
            Action::Leave => self.give_up(actor.ok_or(Refusal::Rule(text!(tournament_not_in)))?),
            Action::Start if self.phase != Phase::Lobby => {}
            // With its host erased, any entrant may start it.
            Action::Start if !is_in_charge && (cx.is_present(Seat::HOST) || actor.is_none()) => {
                return Err(Refusal::Rule(text!(host_or_moderator_only)));
            }
            Action::Start if self.active().count() < 2 => {
                return Err(Refusal::Rule(text!(tournament_needs_two)));
            }
            Action::Start => self.start(cx.now),
            _ if !is_in_charge => return Err(Refusal::Rule(text!(host_or_moderator_only))),
            Action::Manage(page) => return Ok(Reply::Private(view::roster(self, page, &names))),
            Action::AskToRemove(seat) => return Ok(Reply::Private(view::removal(seat, &names))),
            Action::Remove(seat) => {
                self.set_status(seat, Status::Removed);
                return Ok(Reply::Private(view::roster(self, 0, &names)));
            }
        }
        Ok(Reply::Board)
    }

    fn is_repeatable(action: &Action) -> bool {
        matches!(action, Action::Manage(1..))
    }

    fn is_confirmation(action: &Action) -> bool {
        matches!(action, Action::Remove(_))
    }

    /// A game that they are in goes on by itself.
    fn give_up(&mut self, seat: Seat) {
        if self.status(seat) == Status::Active {
            self.set_status(
                seat,
                if self.phase == Phase::Lobby { Status::Out } else { Status::Paused },
            );
        }
    }

    fn call_off(&mut self) {
        self.end(End::CalledOff);
    }

    fn clock(&self) -> Option<Clock> {
        match (self.phase, self.plan) {
            (Phase::Lobby, _) if self.due.is_none() => Some(Clock::idle(HOUR)),
            (Phase::Running, Plan::Arena { minutes }) => {
                Some(Clock::for_phase(0, MINUTE * minutes.into()))
            }
            _ => None,
        }
    }

    fn on_timeout(&mut self) {
        match self.phase {
            Phase::Lobby => self.end(End::Lapsed),
            _ if self.open_games() == 0 => self.end(End::Finished),
            _ => (self.phase, self.due) = (Phase::Closing, None),
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::public(self, cx)
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary { cost: Some(text!(cost_of_event)), ..Summary::new(Self::name().bold()) }
    }

    fn is_void(&self) -> bool {
        self.stage() == Stage::Over && self.games.is_empty()
    }

    fn slot(&self) -> Option<String> {
        Some(Self::KIND.into())
    }

    fn scores(&self) -> Vec<Score> {
        let has_played = |&seat: &Seat| {
            self.games_of(seat)
                .any(|game| matches!(game.end, Some((Ending::Won(_) | Ending::Drawn, _))))
        };
        let counts = matches!(self.phase, Phase::Over(End::Finished | End::Exhausted))
            && self.entered().filter(has_played).count() >= PLAYERS_MIN;
        let winners =
            counts.then(|| self.standings()).into_iter().flatten().filter(|place| place.rank == 1);
        winners
            .map(|place| Score {
                seat: place.seat,
                leaderboard: &Self::LEADERBOARDS[0],
                mark: Mark::Title(self.paired_at.day()),
            })
            .collect()
    }

    fn alarm(&self) -> Option<Timestamp> {
        self.due
    }

    fn on_alarm(&mut self, now: Timestamp) {
        if self.phase == Phase::Lobby { self.start(now) } else { self.pair(now) }
    }

    fn children(&self) -> usize {
        self.games.len()
    }

    fn child(&self, number: usize, now: Timestamp) -> Option<Child> {
        Some(Child {
            play: engine::start(ConnectFour::paired(self.clock), now),
            seats: self.games.get(number)?.seats.into(),
        })
    }

    fn on_child(&mut self, number: usize, news: News, now: Timestamp) {
        match news {
            _ if self.stage() == Stage::Over => {}
            News::Posted(link) => {
                if let Some(game) = self.games.get_mut(number).filter(|game| game.end.is_none()) {
                    game.link = Some(link);
                }
            }
            News::Unpostable => self.end(End::Unpostable),
            News::Ended(ending) => self.record(number, ending, now),
        }
    }
}
