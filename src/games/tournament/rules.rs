//! A tournament's rules: who may enter, when rounds begin, and when it ends.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format_1;
use super::state::{End, Entrant, Phase, Plan, Presence, Tournament};
use super::view;
use crate::engine::{
    Actor, Audience, Clock, Context, Ending, Event, Game, Leaderboard, Mark, News, Ranking,
    Refusal, Reply, Score, Screen, Seat, Stage, Status, Summary, ViewContext,
};
use crate::games::connect_four::ConnectFour;
use crate::text::{Text, text};
use crate::time::{HOUR, MINUTE, Timestamp};

const ENTRANTS_MAX: usize = 64;
/// A player who leaves keeps their seat, so there are more seats than entrants.
const SEATS_MAX: usize = 200;
/// So many must have played for a win to be a title.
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
    fn set_presence(&mut self, seat: Seat, presence: Presence) {
        if let Some(entrant) = self.entrants.get_mut(seat.index()) {
            entrant.presence = presence;
        }
    }

    /// A game that the player is in goes on by itself.
    fn leave(&mut self, seat: Seat) {
        if self.presence(seat) == Presence::Active {
            let is_lobby = self.phase == Phase::Lobby;
            self.set_presence(seat, if is_lobby { Presence::Out } else { Presence::Paused });
        }
    }

    fn join(&mut self, actor: Actor, cx: &mut Context) -> Result<(), Refusal> {
        let is_full = self.entered().count() >= ENTRANTS_MAX
            || (actor.is_none() && self.entrants.len() >= SEATS_MAX);
        match actor.map_or(Presence::Out, |seat| self.presence(seat)) {
            Presence::Removed => return Err(Refusal::Rule(text!(tournament_was_removed))),
            Presence::Active => return Ok(()),
            _ if self.phase == Phase::Closing => {
                return Err(Refusal::Rule(text!(tournament_closing)));
            }
            Presence::Out if is_full => {
                return Err(Refusal::Rule(text!(event_is_full, players = ENTRANTS_MAX)));
            }
            Presence::Out | Presence::Paused => {}
        }
        match actor {
            Some(seat) => self.set_presence(seat, Presence::Active),
            None => {
                cx.seat_actor();
                self.entrants.push(Entrant::new(Presence::Active));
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

    fn start(&mut self, cx: &mut Context) {
        let entry = self.active().count();
        if entry < 2 {
            return self.end(End::TooFew);
        }
        if let Plan::Swiss { rounds } = &mut self.plan {
            rounds.get_or_insert((entry.next_power_of_two().ilog2() as u8).max(2));
        }
        self.phase = Phase::Running;
        self.pair(cx);
    }

    fn pair(&mut self, cx: &mut Context) {
        let (now, begun) = (cx.now, self.games_begun);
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
        for game in self.open_games.iter().filter(|game| game.key >= begun) {
            cx.spawn(game.key, ConnectFour::paired(self.clock), game.seats.into());
        }
    }

    fn end(&mut self, end: End) {
        self.phase = Phase::Over(end);
        self.due = None;
    }

    fn scores(&self) -> Vec<Score> {
        let has_played =
            |&seat: &Seat| self.entrant(seat).is_some_and(|entrant| entrant.has_played);
        let counts = matches!(self.phase, Phase::Over(End::Finished | End::Exhausted))
            && self.entered().filter(has_played).count() >= PLAYERS_MIN;
        if !counts {
            return Vec::new();
        }
        let (leaderboard, mark) = (&Self::LEADERBOARDS[0], Mark::Title(self.paired_at.day()));
        let winners = self.standings().into_iter().filter(|place| place.rank == 1);
        winners.map(|place| Score::new(place.seat, leaderboard, mark)).collect()
    }

    fn record(&mut self, key: usize, ending: Ending, now: Timestamp) {
        let Some(game) = self.end_game(key, ending, now) else { return };
        if let Ending::Absent(side) = ending {
            let absent = game.seats[usize::from(side != Seat::HOST)];
            self.leave(absent);
        }
        self.pair_arena_at(now);
        match (self.plan, self.phase) {
            _ if !self.open_games.is_empty() => {}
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
    const FORMAT: i64 = 2;
    const LEADERBOARDS: &'static [Leaderboard] = &[Leaderboard {
        key: Self::KIND,
        name: || text!(tournament_title),
        ranking: Ranking::Titles,
    }];
    const IS_GROUP_GAME: bool = true;

    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(tournament)
    }

    fn status(&self) -> Status {
        let clock = match (self.phase, self.plan) {
            (Phase::Lobby, _) if self.due.is_none() => Some(Clock::idle(HOUR)),
            (Phase::Running, Plan::Arena { minutes }) => {
                Some(Clock::for_phase(0, MINUTE * minutes.into()))
            }
            _ => None,
        };
        Status {
            stage: Stage::over_if(self.is_over()),
            clock,
            alarm: self.due,
            slot: Some(Self::KIND.into()),
            scores: self.scores(),
            is_void: self.is_over() && self.games_begun == 0,
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        let is_in_charge = actor == Some(Seat::HOST) || cx.is_moderator;
        match action {
            Action::MyGame => {
                return Ok(Reply::in_place(view::own_game(self, actor, &cx.for_view())));
            }
            _ if self.is_over() => {
                return Err(Refusal::Rule(text!(tournament_is_over)));
            }
            Action::Join => self.join(actor, cx)?,
            Action::Leave => self.leave(actor.ok_or(Refusal::Rule(text!(tournament_not_in)))?),
            Action::Start if self.phase != Phase::Lobby => {}
            // With its host erased, any entrant may start it.
            Action::Start if !is_in_charge && (cx.is_present(Seat::HOST) || actor.is_none()) => {
                return Err(Refusal::Rule(text!(host_or_moderator_only)));
            }
            Action::Start if self.active().count() < 2 => {
                return Err(Refusal::Rule(text!(tournament_needs_two)));
            }
            Action::Start => self.start(cx),
            _ if !is_in_charge => return Err(Refusal::Rule(text!(host_or_moderator_only))),
            Action::Manage(page) => {
                return Ok(Reply::in_place(view::roster(self, page, &cx.for_view())));
            }
            Action::AskToRemove(seat) => {
                return Ok(Reply::in_place(view::removal(seat, &cx.for_view())));
            }
            Action::Remove(seat) => {
                self.set_presence(seat, Presence::Removed);
                return Ok(Reply::in_place(view::roster(self, 0, &cx.for_view())));
            }
        }
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Manage(1..), Action::Manage(1..)))
    }

    fn on(&mut self, event: Event<()>, cx: &mut Context) {
        match event {
            _ if self.is_over() => {}
            Event::GaveUp(seat) => self.leave(seat),
            Event::Cancelled => self.end(End::CalledOff),
            Event::TimedOut { .. } if self.phase == Phase::Lobby => self.end(End::Lapsed),
            Event::TimedOut { .. } if self.open_games.is_empty() => self.end(End::Finished),
            Event::TimedOut { .. } => {
                self.phase = Phase::Closing;
                self.due = None;
            }
            Event::Alarm if self.phase == Phase::Lobby => self.start(cx),
            Event::Alarm => self.pair(cx),
            Event::Child(key, News::Posted(link)) => {
                if let Some(game) = self.open_games.iter_mut().find(|game| game.key == key) {
                    game.link = Some(link);
                }
            }
            Event::Child(_, News::Unpostable) => self.end(End::Unpostable),
            Event::Child(key, News::Ended(ending)) => self.record(key, ending, cx.now),
            Event::Shown | Event::Found(()) => {}
        }
    }

    fn upgrade(state: Value) -> serde_json::Result<Value> {
        format_1::upgrade(state)
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::public(self, cx)
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary { cost: Some(text!(cost_of_event)), ..Summary::new(Self::name().bold()) }
    }
}
