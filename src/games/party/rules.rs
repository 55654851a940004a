//! A party's rules: its lobby, its rounds, and the party after it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::state::{Action, Answer, End, Guest, PLAYERS_MAX, Party, Phase, SEATS_MAX, Selection};
use super::{format_1, view};
use crate::engine::{
    self, Actor, Again, Audience, Clock, Context, Effort, Event, Game, Job, LATENESS_MAX,
    Leaderboard, Mark, Outcome, Ranking, Refusal, Reply, Schedulable, Score, Screen, Seat, Stage,
    Status, Summary, ViewContext,
};
use crate::games::dare::{Contest, Dare};
use crate::games::podium::seated;
use crate::games::questions::{Choice, Question};
use crate::text::{Text, text};
use crate::time::{MINUTE, Span, Timestamp};

const LOBBY_TIME: Duration = MINUTE.saturating_mul(2);
/// A party never starts by itself sooner than this after its second player has joined.
const LOBBY_NOTICE: Duration = Duration::from_secs(15);
/// How long the lobby waits when a party keeps the last one's players.
const SEQUEL_LOBBY_TIME: Duration = Duration::from_secs(30);
const REVEAL_TIME: Duration = Duration::from_secs(7);

/// What a button that starts a party asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// The games, and the number of rounds.
    Party(Selection, u8),
}

impl Party {
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.shown = None;
        self.serial = self.serial.wrapping_add(1);
    }

    fn join(&mut self, actor: Actor, cx: &mut Context) -> Result<Seat, Refusal> {
        let is_in = self.players().any(|(seat, _)| Some(seat) == actor);
        let has_no_seat = actor.is_none() && self.guests.len() >= SEATS_MAX;
        if has_no_seat || (!is_in && self.players().count() >= PLAYERS_MAX) {
            return Err(Refusal::Rule(text!(event_is_full, players = PLAYERS_MAX)));
        }
        let seat = match actor {
            Some(seat) => seat,
            None => {
                self.guests.push(Guest { points: vec![0; self.played.into()], ..Guest::default() });
                cx.seat_actor()
            }
        };
        self.guests.get_mut(seat.index()).ok_or(Refusal::NotYourGame)?.has_left = false;
        Ok(seat)
    }

    fn leave(&mut self, seat: Seat) {
        if let Some(guest) = self.guests.get_mut(seat.index()) {
            guest.has_left = true;
        }
        if self.guests.iter().all(|guest| guest.has_left) && !self.awaits_its_time() {
            self.enter(Phase::Over(End::Deserted));
        }
    }

    fn ask(&mut self) {
        let phase = self.next.take().map_or(Phase::Preparing {}, |question| Phase::Round {
            is_learning: question.time_to_learn().is_some(),
            question,
            answers: Vec::new(),
        });
        self.enter(phase);
    }

    /// The question, if `serial` is the round that is taking answers.
    fn open_question(&self, serial: usize) -> Option<&Question> {
        match &self.phase {
            Phase::Round { question, is_learning: false, .. } if serial == self.serial => {
                Some(question)
            }
            _ => None,
        }
    }

    fn answer(
        &mut self,
        actor: Actor,
        serial: usize,
        choice: Choice,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let Some(question) = self.open_question(serial) else { return Ok(()) };
        if !question.is_choice(choice) {
            return Err(Refusal::UnknownButton);
        }
        let took = self.shown.map_or(Duration::ZERO, |shown| cx.charged_until().since(shown));
        let points =
            if choice == question.answer() { self.points(took, question.time()) } else { 0 };
        let seat = self.join(actor, cx)?;
        let Phase::Round { answers, .. } = &mut self.phase else { return Ok(()) };
        if answers.iter().any(|answer| answer.seat == seat) {
            return Err(Refusal::Rule(text!(party_already_answered)));
        }
        answers.push(Answer { seat, choice: Some(choice), points, took });
        Ok(())
    }

    fn alarm(&self) -> Option<Timestamp> {
        match &self.phase {
            Phase::Lobby { starts } => *starts,
            Phase::Round { question, is_learning: true, .. } => {
                Some(self.shown? + question.time_to_learn()?)
            }
            // A full round ends by way of a wake-up, which knows of outages.
            Phase::Round { answers, .. } => {
                let has_answered = |seat| answers.iter().any(|answer| answer.seat == seat);
                (!answers.is_empty() && self.awaited().all(has_answered))
                    .then_some(self.shown.unwrap_or(self.made))
            }
            Phase::Reveal { .. } => Some(self.shown? + REVEAL_TIME),
            Phase::Preparing {} | Phase::Over(_) => None,
        }
    }

    /// Ends the phase, and begins the next.
    fn advance(&mut self, cx: &mut Context) {
        match self.phase.clone() {
            Phase::Lobby { starts: None } | Phase::Preparing {} => {
                self.enter(Phase::Over(End::Deserted))
            }
            Phase::Lobby { .. } if self.is_scheduled && self.awaited().count() == 0 => {
                self.enter(Phase::Over(End::TooFew))
            }
            Phase::Lobby { .. } if self.is_scheduled && self.awaited().count() == 1 => {
                let dare = Dare::in_place_of_event(Contest::Quiz { has_sound: self.has_sound }, cx);
                cx.hand_over(dare);
                self.enter(Phase::Over(End::BecameDare))
            }
            Phase::Lobby { starts: Some(starts) }
                if self.is_scheduled && cx.now > starts + LATENESS_MAX =>
            {
                self.enter(Phase::Over(End::Missed))
            }
            Phase::Lobby { .. } => self.ask(),
            Phase::Round { question, is_learning: true, answers } => {
                self.enter(Phase::Round { question, is_learning: false, answers });
            }
            Phase::Round { question, answers, .. } => self.score_round(question, answers, cx),
            Phase::Reveal { .. } if self.played >= self.rounds => {
                self.enter(Phase::Over(End::Finished))
            }
            Phase::Reveal { .. } if self.awaited().next().is_none() => {
                self.enter(Phase::Over(End::Deserted))
            }
            Phase::Reveal { .. } => self.ask(),
            Phase::Over(_) => {}
        }
    }

    fn score_round(&mut self, question: Question, mut answers: Vec<Answer>, cx: &Context) {
        // Time that was lost to an outage costs no points.
        for answer in answers.iter_mut().filter(|answer| answer.points > 0) {
            answer.took =
                cx.uptime.usable_time(Span::starting(self.shown.unwrap_or(cx.now), answer.took));
            answer.points = self.points(answer.took, question.time());
        }
        for (guest, seat) in self.guests.iter_mut().zip((0..=u8::MAX).map(Seat)) {
            let answer = answers.iter().find(|answer| answer.seat == seat);
            guest.points.push(answer.map_or(0, |answer| answer.points));
            guest.has_answered |= answer.is_some();
            guest.missed = if answer.is_some() { 0 } else { guest.missed.saturating_add(1) };
        }
        self.played = self.played.saturating_add(1);
        self.enter(Phase::Reveal { question, answers });
    }
}

impl Game for Party {
    const KIND: &'static str = "party";
    const FORMAT: i64 = 2;
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: Self::KIND, name: Self::name, ranking: Ranking::Wins }];
    const SCHEDULABLE: &'static [Schedulable] = &[Schedulable {
        key: Self::KIND,
        name: Self::name,
        slot: Self::KIND,
        lobby_time: engine::LOBBY_TIME,
        lateness_max: LATENESS_MAX,
        open: |opening, cx| engine::start(Self::scheduled(opening, cx), cx.now),
    }];
    const IS_GROUP_GAME: bool = true;
    type Action = Action;
    type Finding = Question;

    fn name() -> Text {
        text!(party)
    }

    fn status(&self) -> Status {
        let length = match &self.phase {
            Phase::Lobby { .. } | Phase::Preparing {} => MINUTE * 10,
            Phase::Round { question, is_learning: false, .. } => question.time(),
            // These end by their alarms, unless they can never be shown.
            _ => Duration::from_secs(15),
        };
        let is_over = matches!(self.phase, Phase::Over(_));
        let win = |seat| Score::new(seat, &Self::LEADERBOARDS[0], Mark::Outcome(Outcome::Win));
        Status {
            stage: if self.awaits_its_time() { Stage::Inviting } else { Stage::over_if(is_over) },
            clock: (!self.awaits_its_time()).then(|| Clock::for_phase(self.serial, length)),
            feats: self.feats(),
            is_unattended: self.phase == Phase::Over(End::TooFew),
            alarm: self.alarm(),
            awaits_showing: self.shown.is_none()
                && matches!(self.phase, Phase::Round { .. } | Phase::Reveal { .. }),
            slot: Some(Self::KIND.into()),
            scores: if self.counts() {
                self.winners().into_iter().map(win).collect()
            } else {
                Vec::new()
            },
            is_void: is_over && self.played == 0,
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        let is_lobby = matches!(self.phase, Phase::Lobby { .. });
        match action {
            Action::Answer(serial, choice) => self.answer(actor, serial, choice, cx)?,
            Action::Join if is_lobby => {
                self.join(actor, cx)?;
                let starts = (self.made + LOBBY_TIME).max(cx.now + LOBBY_NOTICE);
                let players = self.players().count();
                if let (Phase::Lobby { starts: unset @ None }, 2..) = (&mut self.phase, players) {
                    *unset = Some(starts);
                }
            }
            Action::Start if is_lobby && actor != Some(self.host()) => {
                return Err(Refusal::Rule(text!(party_host_starts)));
            }
            Action::Start if is_lobby => self.ask(),
            Action::Voice(serial) => {
                if let Some(voice) =
                    self.open_question(serial).and_then(|question| question.voice_message())
                {
                    return Ok(Reply::Voice(voice));
                }
            }
            Action::Rank => return Ok(Reply::Show(0)),
            Action::Join | Action::Start | Action::Refresh => {}
        }
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<Question>, cx: &mut Context) {
        match event {
            Event::GaveUp(seat) => self.leave(seat),
            Event::Cancelled => self.enter(Phase::Over(End::CalledOff)),
            Event::TimedOut { .. } | Event::Alarm => self.advance(cx),
            Event::Shown => self.shown = self.shown.or(Some(cx.now)),
            Event::Found(question) => {
                self.next = Some(question);
                self.deck.advance(&mut cx.dice);
                if let Phase::Preparing {} = self.phase {
                    self.ask();
                }
            }
            Event::Child(..) => {}
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match audience {
            Audience::Public => view::public(self, cx),
            Audience::Seat(seat) => view::own_rank(self, Some(seat), cx),
            Audience::Bystander { .. } => view::own_rank(self, None, cx),
        }
    }

    fn summary(&self, seat: Seat, _: &ViewContext) -> Summary {
        let is_listed = self.guests.get(seat.index()).is_some_and(|guest| !guest.has_left);
        Summary { cost: Some(text!(cost_of_event)), is_listed, ..Summary::new(Self::name().bold()) }
    }

    /// When the host leaves, whoever joined next takes over. A scheduled party's host is nobody.
    fn host(&self) -> Seat {
        let first = seated(&self.guests).find(|(_, guest)| !guest.has_left);
        first.filter(|_| !self.is_scheduled).map_or(Seat::HOST, |(seat, _)| seat)
    }

    /// The next party keeps whoever was still playing, and the evening's wins.
    fn again(&mut self, actor: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        if std::mem::replace(&mut self.has_sequel, true) {
            return Ok(Again::Wait);
        }
        let kept = self.awaited().filter(|&seat| Some(seat) != actor && cx.is_present(seat));
        let kept = Vec::from_iter(kept.take(PLAYERS_MAX - 1));
        let mut sequel = Self::new(self.selection, self.rounds, self.has_sound, cx);
        let guest = |seat: Actor| Guest {
            earlier_wins: seat.map_or(0, |seat| self.wins(seat)),
            ..Guest::default()
        };
        sequel.guests =
            [actor].into_iter().chain(kept.iter().copied().map(Some)).map(guest).collect();
        sequel.phase =
            Phase::Lobby { starts: (!kept.is_empty()).then(|| cx.now + SEQUEL_LOBBY_TIME) };
        sequel.deck = self.deck.clone();
        // A winner who is not playing on keeps a seat, so that their wins are there if they come back.
        let is_absent_winner = |&seat: &Seat| {
            self.wins(seat) > 0
                && Some(seat) != actor
                && !kept.contains(&seat)
                && cx.is_present(seat)
        };
        let absent = seated(&self.guests).map(|(seat, _)| seat).filter(is_absent_winner);
        let absent = Vec::from_iter(absent.take(PLAYERS_MAX));
        sequel
            .guests
            .extend(absent.iter().map(|&seat| Guest { has_left: true, ..guest(Some(seat)) }));
        Ok(Again::Regroup(sequel, [kept, absent].concat()))
    }

    fn job(&self) -> Option<Job<Question>> {
        let is_wanted = self.next.is_none()
            && self.played < self.rounds
            && !matches!(self.phase, Phase::Round { .. } | Phase::Over(_));
        let (kind, difficulty) = (self.deck.top(), self.difficulty());
        is_wanted.then(|| {
            Job::new(Effort::Quick, move |workspace| {
                Ok(Question::deal(kind, difficulty, &mut workspace.dice))
            })
        })
    }

    fn upgrade(_: i64, state: Value) -> serde_json::Result<Value> {
        format_1::upgrade(state)
    }
}
