//! A tournament's rules: who may enter, when rounds begin, and when it ends.

use std::time::Duration;

use serde_json::Value;

use super::state::{
    Action, End, Entrant, Format, PAUSE_MAX, Phase, Plan, Presence, SEATS_MAX, Tournament,
};
use super::{format_1, pairing, view};
use crate::engine::{
    self, Actor, Audience, ChildRequest, Clock, Context, Ending, Event, Game, LATENESS_MAX,
    LOBBY_TIME, Leaderboard, Mark, News, Ranking, Refusal, Reply, Schedulable, Score, Screen, Seat,
    Stage, Status, Summary, ViewContext,
};
use crate::games::connect_four::ConnectFour;
use crate::games::dare::{Contest, Dare};
use crate::text::{Text, text};
use crate::time::{HOUR, MINUTE, Timestamp};

const ENTRANTS_MAX: usize = 64;

/// The pause between Swiss rounds.
const BREAK: Duration = Duration::from_secs(15);

impl Tournament {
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
        if entry == 0 {
            return self.end(End::TooFew, cx);
        }
        if entry == 1 {
            let dare = Dare::in_place_of_event(Contest::Puzzles, cx);
            cx.hand_over(dare);
            return self.end(End::BecameDare, cx);
        }
        if self.is_scheduled && self.due.is_some_and(|due| cx.now > due + LATENESS_MAX) {
            return self.end(End::Missed, cx);
        }
        if let Plan::Swiss { rounds } = &mut self.plan {
            let enough = (entry.next_power_of_two().ilog2() as u8).max(2);
            *rounds = Some(rounds.unwrap_or(enough).min(pairing::rounds_max(entry)));
        }
        self.phase = Phase::Running;
        self.pair(cx);
    }

    fn pair(&mut self, cx: &mut Context) {
        let (now, begun) = (cx.now, self.games_begun);
        self.due = None;
        match self.plan {
            _ if self.paused_since().is_some() => {}
            Plan::Arena { .. } => self.due = self.pair_arena(now, &mut cx.dice),
            Plan::Swiss { rounds } => {
                let later_rounds = rounds.unwrap_or(0).saturating_sub(self.round).saturating_sub(1);
                if !self.pair_swiss(later_rounds, &mut cx.dice) {
                    self.end(End::Exhausted, cx);
                }
            }
        }
        for game in self.open_games.iter().filter(|game| game.key >= begun) {
            cx.spawn(game.key, ConnectFour::paired(self.clock), game.seats.into());
        }
    }

    fn end(&mut self, end: End, cx: &mut Context) {
        self.phase = Phase::Over(end);
        self.due = None;
        for game in &self.open_games {
            cx.request(game.key, ChildRequest::Cancel);
        }
        if let Some(last) = self.games_begun.checked_sub(1) {
            cx.request(last, ChildRequest::ShowParent);
        }
    }

    fn scores(&self) -> Vec<Score> {
        let title = |seat| Score::new(seat, &Self::LEADERBOARDS[0], Mark::Title(None));
        self.titles().unwrap_or_default().into_iter().map(title).collect()
    }

    /// `link` is None if the bot was refused permission to post the board.
    fn note_board(&mut self, key: usize, link: Option<String>, now: Timestamp) {
        let Some(game) = self.open_games.iter_mut().find(|game| game.key == key) else { return };
        let refused_since = game.refused_since.take();
        game.refused_since = link.is_none().then(|| refused_since.unwrap_or(now));
        game.link = link;
        if refused_since.is_some() && self.paused_since().is_none() {
            self.pair_arena_at(now);
        }
    }

    fn record(&mut self, key: usize, ending: Ending, cx: &mut Context) {
        let now = cx.now;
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
            (Plan::Swiss { .. }, _) | (_, Phase::Closing) => self.end(End::Finished, cx),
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
    const SCHEDULABLE: &'static [Schedulable] = &[
        Schedulable {
            key: "arena",
            name: || Format::Arena.name(),
            slot: Self::KIND,
            lobby_time: LOBBY_TIME,
            lateness_max: LATENESS_MAX,
            open: |opening, cx| {
                engine::start(Self::scheduled(Plan::default(), opening, cx), cx.now)
            },
        },
        Schedulable {
            key: "swiss",
            name: || Format::Swiss.name(),
            slot: Self::KIND,
            lobby_time: LOBBY_TIME,
            lateness_max: LATENESS_MAX,
            open: |opening, cx| {
                engine::start(Self::scheduled(Plan::Swiss { rounds: None }, opening, cx), cx.now)
            },
        },
    ];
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
            stage: if self.awaits_its_time() {
                Stage::Inviting
            } else {
                Stage::over_if(self.is_over())
            },
            is_unattended: self.is_scheduled && self.phase == Phase::Over(End::TooFew),
            clock,
            alarm: match self.paused_since() {
                Some(since) if !self.is_over() => Some(since + PAUSE_MAX),
                _ => self.due,
            },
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
            Action::Start if self.phase != Phase::Lobby || self.is_scheduled => {}
            // With its host erased, any entrant may start it.
            Action::Start if !is_in_charge && (cx.is_present(Seat::HOST) || actor.is_none()) => {
                return Err(Refusal::Rule(text!(host_or_moderator_only)));
            }
            Action::Start if self.active().count() < 2 => {
                return Err(Refusal::Rule(text!(tournament_needs_two)));
            }
            Action::Start => {
                self.start(cx);
                if actor == Some(Seat::HOST) && self.presence(Seat::HOST) == Presence::Out {
                    return Ok(Reply::in_place(view::started_without_host()));
                }
            }
            Action::Manage(page) => {
                self.may_remove(actor, cx)?;
                return Ok(Reply::in_place(view::roster(self, page, &cx.for_view())));
            }
            Action::AskToRemove(seat) => {
                self.may_remove(actor, cx)?;
                let is_rival = self.is_rival(seat, actor);
                return Ok(Reply::in_place(view::removal(seat, is_rival, &cx.for_view())));
            }
            Action::Remove(seat) => {
                self.may_remove(actor, cx)?;
                self.remove(seat, actor, cx);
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
            Event::Cancelled => self.end(End::CalledOff, cx),
            Event::TimedOut { .. } if self.phase == Phase::Lobby => self.end(End::Lapsed, cx),
            Event::TimedOut { .. } if self.open_games.is_empty() => self.end(End::Finished, cx),
            Event::TimedOut { .. } => {
                self.phase = Phase::Closing;
                self.due = None;
            }
            Event::Alarm if self.phase == Phase::Lobby => self.start(cx),
            Event::Alarm
                if self.paused_since().is_some_and(|since| since + PAUSE_MAX <= cx.now) =>
            {
                self.end(End::Unpostable, cx)
            }
            Event::Alarm => self.pair(cx),
            Event::Child(key, News::Posted(link)) => self.note_board(key, Some(link), cx.now),
            Event::Child(key, News::Unpostable) => self.note_board(key, None, cx.now),
            Event::Child(key, News::Ended(ending)) => self.record(key, ending, cx),
            Event::Shown | Event::Found(()) => {}
        }
    }

    fn upgrade(_: i64, state: Value) -> serde_json::Result<Value> {
        format_1::upgrade(state)
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        view::public(self, cx)
    }

    fn summary(&self, seat: Seat, _: &ViewContext) -> Summary {
        let is_listed = self.presence(seat) == Presence::Active;
        Summary { cost: Some(text!(cost_of_event)), is_listed, ..Summary::new(Self::name().bold()) }
    }
}
