//! A dare's rules: who may play it, when it closes, and who wins.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Seed, puzzle_step};
use super::state::{Dare, ENTRANTS_MAX, Entrant, Phase, Task};
use super::view;
use crate::engine::{
    Actor, Again, Audience, Clock, Context, Effort, Ending, Event, Feat, Game, Job, Leaderboard,
    Mark, News, Outcome, Performance, Placement, Ranking, Refusal, Reply, Score, Screen, Seat,
    Stage, Status, Summary, ViewContext,
};
use crate::games::connect_four::{Problem, PuzzleStreak};
use crate::games::simon::Simon;
use crate::games::tune_sleuth::SingleTune;
use crate::text::{Text, text};
use crate::time::{DAY, MINUTE};

/// How long a dare that has closed waits to hear from its attempts. Only a damaged one takes so long.
const CLOSING_MAX: Duration = MINUTE.saturating_mul(10);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Play,
    Standings,
    AskToEnd,
    End,
    Listen,
    Voice,
}

/// An attempt's key is the number of its seat.
impl Dare {
    fn play(&mut self, actor: Actor, cx: &mut Context) -> Result<Reply, Refusal> {
        let refuse = |reason| Err(Refusal::Rule(reason));
        let seat = match actor.map(|seat| (seat, self.entrant(seat))) {
            Some((seat, Entrant::Playing | Entrant::Finished(_))) => {
                return Ok(Reply::OpenChild(seat.index()));
            }
            _ if self.phase != Phase::Open => return refuse(text!(dare_is_closed)),
            Some((_, Entrant::Out)) => return refuse(text!(dare_is_own_tune)),
            Some((seat, Entrant::Waiting)) => seat,
            None if self.is_duel => return refuse(text!(dare_is_for_two)),
            // The host keeps a place, unless they are the composer.
            None if self.entrants.len() - usize::from(self.is_composed()) >= ENTRANTS_MAX => {
                return refuse(text!(dare_is_full, players = ENTRANTS_MAX));
            }
            None => {
                self.entrants.push(Entrant::Waiting);
                cx.seat_actor()
            }
        };
        self.set(seat, Entrant::Playing);
        let (key, now) = (seat.index(), cx.now);
        match &self.task {
            Task::Simon(mode, seed) => {
                cx.spawn_private(key, Attempt::new(Simon::new(*mode), *seed, now), seat)
            }
            Task::Tune { tune, .. } | Task::Composed(tune) => cx.spawn_private(
                key,
                Attempt::new(tune.0.clone(), Seed::default(), now)
                    .earning_stars_if(!self.is_composed()),
                seat,
            ),
            Task::Puzzles(seed, _) => {
                cx.spawn_private(key, Attempt::new(PuzzleStreak::default(), *seed, now), seat)
            }
        }
        Ok(Reply::OpenChild(key))
    }

    fn set(&mut self, seat: Seat, entrant: Entrant) {
        if let Some(place) = self.entrants.get_mut(seat.index()) {
            *place = entrant;
        }
    }

    /// An attempt that is under way is ended, and keeps what it has.
    fn close(&mut self, cx: &mut Context) {
        self.phase = Phase::Closing(cx.now + CLOSING_MAX);
        for seat in self.playing() {
            cx.cancel(seat.index());
        }
        self.end_if_all_are_done();
    }

    fn call_off(&mut self, cx: &mut Context) {
        self.is_called_off = true;
        self.close(cx);
    }

    fn end_if_all_are_done(&mut self) {
        let awaits_nobody = self.phase != Phase::Open
            || (self.is_duel && !self.entrants.contains(&Entrant::Waiting));
        if awaits_nobody && self.playing().is_empty() {
            self.phase = Phase::Over;
        }
    }

    /// So that nobody can escape a loss, the host may end a dare only until someone else has begun.
    fn may_end(&self, actor: Actor, cx: &Context) -> Result<(), Refusal> {
        match actor {
            _ if self.phase != Phase::Open => Err(Refusal::Rule(text!(dare_is_closed))),
            _ if cx.is_moderator => Ok(()),
            Some(Seat::HOST) if self.has_others() => Err(Refusal::Rule(text!(dare_has_begun))),
            Some(Seat::HOST) => Ok(()),
            _ => Err(Refusal::Rule(text!(host_or_moderator_only))),
        }
    }

    /// Whether the dare ends for everyone if `seat` gives it up.
    fn depends_on(&self, seat: Seat) -> bool {
        (seat == Seat::HOST && !self.has_others())
            || (self.is_duel && self.entrant(seat) == Entrant::Waiting)
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        if self.phase == Phase::Open && self.depends_on(seat) {
            self.call_off(cx);
        } else if self.entrant(seat) == Entrant::Playing {
            cx.cancel(seat.index());
        }
        if !cx.is_present(seat) {
            self.set(seat, Entrant::Out);
            self.end_if_all_are_done();
        }
    }

    /// Where a duel counts.
    fn rivalry(&self) -> &'static Leaderboard {
        &Self::LEADERBOARDS[match self.task {
            Task::Simon(..) => 0,
            Task::Tune { .. } | Task::Composed(_) => 1,
            Task::Puzzles(..) => 2,
        }]
    }

    /// Each attempt has earned its own ⭐ for finishing.
    fn feats(&self) -> Vec<(Seat, Feat)> {
        if !self.has_medals() || self.is_composed() {
            return Vec::new();
        }
        let winners =
            self.standings().into_iter().filter(|place| place.rank == 1 && place.score.0 > 0);
        winners.map(|place| (place.seat, Feat::WonLater)).collect()
    }

    fn scores(&self) -> Vec<Score> {
        let score = |seat: Seat, outcome: Outcome| Score {
            opponent: Some(seat.other()),
            ..Score::new(seat, self.rivalry(), Mark::Outcome(outcome))
        };
        self.outcome().map_or(Vec::new(), |outcome| {
            vec![score(Seat::HOST, outcome), score(Seat::GUEST, outcome.reversed())]
        })
    }
}

impl Game for Dare {
    const KIND: &'static str = "dare";
    const LEADERBOARDS: &'static [Leaderboard] = &[
        Leaderboard {
            key: "dare_simon",
            name: || text!(dare_record, game = Simon::name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "dare_tune",
            name: || text!(dare_record, game = SingleTune::name()),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "dare_puzzles",
            name: || text!(dare_record, game = PuzzleStreak::name()),
            ranking: Ranking::Unranked,
        },
    ];
    const IS_GROUP_GAME: bool = true;
    type Action = Action;
    type Finding = Problem;

    fn name() -> Text {
        text!(dare)
    }

    fn status(&self) -> Status {
        let is_over = self.phase == Phase::Over;
        let calls_guest = self.is_rematch && self.entrant(Seat::GUEST) == Entrant::Waiting;
        // The alarm closes the dare, so this clock never runs out.
        let notice =
            Clock { notice: Some((Seat::GUEST, Duration::ZERO)), ..Clock::for_phase(0, DAY * 2) };
        Status {
            stage: Stage::over_if(is_over),
            clock: calls_guest.then_some(notice),
            alarm: match self.phase {
                Phase::Open => Some(self.closes),
                Phase::Closing(until) => Some(until),
                Phase::Over => None,
            },
            scores: self.scores(),
            feats: self.feats(),
            rivalry: self.is_duel.then(|| self.rivalry()),
            is_void: is_over && !self.is_composed() && self.standings().is_empty(),
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        let open_tune = self.task.tune().filter(|_| self.phase == Phase::Over);
        match action {
            Action::Play => self.play(actor, cx),
            Action::Standings => {
                let stars = actor.and_then(|seat| cx.for_view().stars_line(seat));
                Ok(Reply::in_place(view::own_standing(self, actor, &cx.for_view()).lines(stars)))
            }
            Action::AskToEnd => self.may_end(actor, cx).map(|()| Reply::in_place(view::question())),
            Action::End => {
                self.may_end(actor, cx)?;
                self.call_off(cx);
                Ok(Reply::in_place(Screen::new(Self::name()).line(text!(quit_done))))
            }
            Action::Listen => Ok(Reply::Static(
                view::listening(open_tune.ok_or(Refusal::UnknownButton)?),
                Placement::NewMessage,
            )),
            Action::Voice => {
                Ok(Reply::Voice(open_tune.ok_or(Refusal::UnknownButton)?.voice_message()))
            }
        }
    }

    fn on(&mut self, event: Event<Problem>, cx: &mut Context) {
        match (event, self.phase) {
            (Event::Found(problem), _) => {
                if let Task::Puzzles(_, last) = &mut self.task {
                    *last = Some(problem);
                }
            }
            (_, Phase::Over) => {}
            (Event::GaveUp(seat), _) => self.leave(seat, cx),
            (Event::Cancelled, _) => self.call_off(cx),
            (Event::Alarm, Phase::Open) => self.close(cx),
            (Event::Alarm, Phase::Closing(_)) => self.phase = Phase::Over,
            (Event::Child(key, News::Ended(ending)), _) => {
                if let Some(entrant @ Entrant::Playing) = self.entrants.get_mut(key) {
                    *entrant = Entrant::Finished(if let Ending::Scored(done) = ending {
                        done
                    } else {
                        Performance::default()
                    });
                }
                self.end_if_all_are_done();
            }
            (Event::Child(..) | Event::TimedOut { .. } | Event::Shown, _) => {}
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        match audience {
            Audience::Public => view::card(self, cx),
            Audience::Seat(seat) => view::own_standing(self, Some(seat), cx),
            Audience::Bystander { .. } => view::own_standing(self, None, cx),
        }
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        let line = text!(
            brief_dare,
            game = self.task.name(),
            host = cx.short_name(Seat::HOST),
            when = Text::date_and_time(self.closes)
        );
        let cost = match self.entrant(seat) {
            _ if self.depends_on(seat) => text!(cost_of_calling_off),
            Entrant::Playing => text!(cost_of_attempt),
            _ => text!(cost_of_dare),
        };
        // An attempt that is under way has a line of its own.
        let is_listed = seat == Seat::HOST || self.entrant(seat) != Entrant::Playing;
        Summary { cost: Some(cost), is_listed, ..Summary::new(line) }
    }

    /// Either player of a duel that both played gets a rematch. Anyone else gets an open dare.
    fn again(&mut self, actor: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        let contest = self.task.contest().ok_or(Refusal::Over)?;
        if std::mem::replace(&mut self.has_sequel, true) {
            return Ok(Again::Wait);
        }
        let rival = actor
            .map(Seat::other)
            .filter(|&rival| self.outcome().is_some() && cx.is_present(rival));
        let sequel =
            Self { is_rematch: rival.is_some(), ..Self::new(contest, rival.is_some(), cx) };
        Ok(Again::Regroup(sequel, Vec::from_iter(rival)))
    }

    fn job(&self) -> Option<Job<Problem>> {
        let (Task::Puzzles(seed, None), Phase::Over) = (&self.task, self.phase) else {
            return None;
        };
        let solved = self.best_points();
        let mut dice = seed.dice(puzzle_step(solved, false));
        Some(Job::new(Effort::Quick, move |_| {
            let mut problem = PuzzleStreak::problem_after(solved, &mut dice);
            problem.play_out();
            Ok(problem)
        }))
    }
}
