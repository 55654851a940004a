//! A dare's rules: who may play it, when it closes, and who wins.

use std::time::Duration;

use super::attempt::{Attempt, Seed, puzzle_step};
use super::state::{
    Action, Assignment, Dare, ENTRANTS_MAX, Entrant, Forfeit, Merit, Origin, Phase,
};
use super::view;
use crate::engine::{
    self, Actor, Again, Audience, ChildRequest, Clock, Context, Effort, Ending, Event, Feat, Game,
    Job, Leaderboard, Mark, News, Outcome, Performance, Placement, Ranking, Refusal, Reply,
    Schedulable, Score, Screen, Seat, Stage, Status, Summary, TIME_BACK_MIN, ViewContext,
};
use crate::games::connect_four::{Problem, PuzzleStreak};
use crate::games::podium::Ranked;
use crate::games::questions::Quiz;
use crate::games::simon::Simon;
use crate::games::tune_sleuth::SingleTune;
use crate::text::{Text, text};
use crate::time::{DAY, HOUR, MINUTE, Span};

/// How long a dare that has closed waits to hear from its attempts. Only a damaged one takes so long.
const CLOSING_MAX: Duration = MINUTE.saturating_mul(10);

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
            // A host who may play keeps a place.
            None if self.entrants.len() - usize::from(self.entrant(Seat::HOST) == Entrant::Out)
                >= ENTRANTS_MAX =>
            {
                return refuse(text!(dare_is_full, players = ENTRANTS_MAX));
            }
            None => {
                self.entrants.push(Entrant::Waiting);
                cx.seat_actor()
            }
        };
        self.set(seat, Entrant::Playing);
        self.begun.push((seat, cx.now));
        let (key, now) = (seat.index(), cx.now);
        match &self.assignment {
            Assignment::Simon(mode, seed) => {
                cx.spawn_private(key, Attempt::new(Simon::new(*mode), *seed, now), seat)
            }
            Assignment::Tune { tune, .. } | Assignment::Composed(tune) => cx.spawn_private(
                key,
                Attempt::new(tune.0.clone(), Seed::default(), now)
                    .earning_stars_if(!self.is_composed()),
                seat,
            ),
            Assignment::Puzzles(seed, _) => {
                cx.spawn_private(key, Attempt::new(PuzzleStreak::default(), *seed, now), seat)
            }
            Assignment::Quiz { seed, has_sound } => {
                // The deck's dice are those of no question.
                let quiz = Quiz::new(*has_sound, &mut seed.dice(u64::MAX));
                cx.spawn_private(key, Attempt::new(quiz, *seed, now), seat)
            }
        }
        Ok(Reply::OpenChild(key))
    }

    fn set(&mut self, seat: Seat, entrant: Entrant) {
        if let Some(place) = self.entrants.get_mut(seat.index()) {
            *place = entrant;
        }
    }

    /// The time that outages have taken from whoever is still playing, or from a host who has to.
    fn time_lost(&self, cx: &Context) -> Duration {
        let at_stake = self.playing().into_iter().chain(self.awaits_host().then_some(Seat::GUEST));
        let since = |seat| {
            let begun = self.begun.iter().find(|&&(each, _)| each == seat);
            begun.map_or(self.closes - DAY, |&(_, at)| at)
        };
        at_stake.map(since).min().map_or(Duration::ZERO, |from| {
            let span = Span { from, until: self.closes };
            span.length() - cx.uptime.usable_time(span)
        })
    }

    fn close_or_give_time_back(&mut self, cx: &mut Context) {
        let lost = self.time_lost(cx);
        if lost.is_zero() {
            self.forfeit = self.awaits_host().then_some(Forfeit::HostNeverPlayed);
            return self.close(cx);
        }
        self.closes = cx.now + lost.max(TIME_BACK_MIN);
        let seats = self.playing().into_iter().chain(self.is_duel.then_some(Seat::GUEST));
        self.begun = seats.map(|seat| (seat, cx.now)).collect();
    }

    /// An attempt that is under way is ended, and keeps what it has.
    fn close(&mut self, cx: &mut Context) {
        self.phase = Phase::Closing(cx.now + CLOSING_MAX);
        for seat in self.playing() {
            cx.request(seat.index(), ChildRequest::Cancel);
        }
        self.end_if_all_are_done();
    }

    fn finish_attempt(&mut self, key: usize, ending: Ending) {
        if let Some(entrant @ Entrant::Playing) = self.entrants.get_mut(key) {
            *entrant = Entrant::Finished(match ending {
                Ending::Scored(done) => done,
                _ => Performance::default(),
            });
        }
        self.begun.retain(|&(seat, _)| self.is_duel || seat.index() != key);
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

    /// Whether all that 🏳️ can do for `actor` is to lose a duel, even if they are a moderator.
    fn can_only_give_up(&self, actor: Actor) -> bool {
        self.phase == Phase::Open && self.is_binding() && actor.is_some()
    }

    /// So that nobody can escape a loss, the host may end a dare only until someone else has begun.
    fn may_end(&self, actor: Actor, cx: &Context) -> Result<(), Refusal> {
        match actor {
            _ if self.phase != Phase::Open => Err(Refusal::Rule(text!(dare_is_closed))),
            _ if cx.is_moderator => Ok(()),
            _ if self.origin != Origin::Member => Err(Refusal::Rule(text!(moderators_only))),
            Some(Seat::HOST) if self.has_others() => Err(Refusal::Rule(text!(dare_has_begun))),
            Some(Seat::HOST) => Ok(()),
            _ => Err(Refusal::Rule(text!(host_or_moderator_only))),
        }
    }

    /// Whether the dare ends for everyone if `seat` gives it up.
    fn depends_on(&self, seat: Seat) -> bool {
        self.phase == Phase::Open && !self.has_others() && (seat == Seat::HOST || self.is_duel)
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        let is_erased = !cx.is_present(seat);
        if seat == Seat::GUEST && self.can_be_declined() {
            self.call_off(cx);
            // Nothing depends on how the host's attempt ends, so the card need not wait for it.
            (self.is_declined, self.phase) = (true, Phase::Over);
        } else if self.depends_on(seat) {
            self.call_off(cx);
        } else if self.can_only_give_up(Some(seat)) || (self.is_binding() && is_erased) {
            self.forfeit.get_or_insert(Forfeit::GaveUp(seat));
            self.close(cx);
        }
        if is_erased {
            self.set(seat, Entrant::Out);
            self.end_if_all_are_done();
        }
    }

    /// Where the attempts at composed tunes are recorded.
    pub(super) const COMPOSED_TUNES: &'static Leaderboard = &Self::LEADERBOARDS[3];

    /// Where a duel counts.
    fn rivalry(&self) -> &'static Leaderboard {
        &Self::LEADERBOARDS[match self.assignment {
            Assignment::Simon(..) => 0,
            Assignment::Tune { .. } | Assignment::Composed(_) => 1,
            Assignment::Puzzles(..) => 2,
            Assignment::Quiz { .. } => 4,
        }]
    }

    /// The winners' extra ⭐. Each attempt has earned its own for finishing.
    fn feats(&self) -> Vec<(Seat, Feat)> {
        let has_won = |place: &Ranked<Merit>| match self.forfeit {
            Some(forfeit) => self.is_decided() && place.seat != forfeit.loser(),
            None => self.has_medals() && !self.is_composed() && place.rank == 1,
        };
        let winners =
            self.standings().into_iter().filter(|place| place.score.0 > 0 && has_won(place));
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
        Leaderboard {
            key: "composed_tunes",
            name: || text!(composed_tunes),
            ranking: Ranking::Unranked,
        },
        Leaderboard {
            key: "dare_quiz",
            name: || text!(dare_record, game = Quiz::name()),
            ranking: Ranking::Unranked,
        },
    ];
    const SCHEDULABLE: &'static [Schedulable] = &[Schedulable {
        key: Self::KIND,
        name: Self::name,
        slot: Self::KIND,
        lobby_time: Duration::ZERO,
        lateness_max: HOUR.saturating_mul(12),
        open: |opening, cx| engine::start(Self::scheduled(opening, cx), cx.now),
    }];
    const IS_GROUP_GAME: bool = true;
    /// 2 added `begun`, `forfeit` and `is_declined`.
    const FORMAT: i64 = 2;
    type Action = Action;
    type Finding = Problem;

    fn name() -> Text {
        text!(dare)
    }

    fn status(&self) -> Status {
        let is_over = self.phase == Phase::Over;
        let calls_guest = self.is_rematch && self.entrant(Seat::GUEST) == Entrant::Waiting;
        let is_void =
            is_over && !self.is_composed() && self.standings().is_empty() && self.forfeit.is_none();
        // The alarm closes the dare, so this clock never runs out.
        let notice =
            Clock { notice: Some((Seat::GUEST, Duration::ZERO)), ..Clock::for_phase(0, DAY * 2) };
        Status {
            stage: if is_over || self.has_others() {
                Stage::over_if(is_over)
            } else {
                Stage::Inviting
            },
            clock: calls_guest.then_some(notice),
            alarm: match self.phase {
                Phase::Open => Some(self.closes),
                Phase::Closing(until) => Some(until),
                Phase::Over => None,
            },
            scores: self.scores(),
            feats: self.feats(),
            rivalry: self.is_duel.then(|| self.rivalry()),
            is_void,
            is_unattended: is_void && self.origin == Origin::Schedule && !self.is_called_off,
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        let open_tune = self.assignment.tune().filter(|_| self.phase == Phase::Over);
        match action {
            Action::Play => self.play(actor, cx),
            Action::Standings => Ok(Reply::Show(0)),
            Action::Page(page) => Ok(Reply::Show(page)),
            // A card from an earlier release has 🏳️ in the place of ❌.
            Action::Decline | Action::AskToEnd
                if actor == Some(Seat::GUEST) && self.can_be_declined() =>
            {
                self.leave(Seat::GUEST, cx);
                Ok(Reply::Board)
            }
            // The guest may have begun since the question was asked, and then the cost is another.
            Action::Decline | Action::AskToEnd | Action::End if self.can_only_give_up(actor) => {
                Ok(Reply::in_place(view::give_up_question()))
            }
            Action::GiveUp => {
                let seat = actor.filter(|_| self.can_only_give_up(actor));
                self.leave(seat.ok_or(Refusal::Rule(text!(dare_is_closed)))?, cx);
                Ok(Reply::in_place(Screen::new(Self::name()).line(text!(quit_done))))
            }
            Action::Decline | Action::AskToEnd => {
                self.may_end(actor, cx).map(|()| Reply::in_place(view::question()))
            }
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

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Page(_), Action::Page(_)))
    }

    fn on(&mut self, event: Event<Problem>, cx: &mut Context) {
        match (event, self.phase) {
            (Event::Found(problem), _) => {
                if let Assignment::Puzzles(_, last) = &mut self.assignment {
                    *last = Some(problem);
                }
            }
            (_, Phase::Over) => {}
            (Event::GaveUp(seat), _) => self.leave(seat, cx),
            (Event::Cancelled, _) => self.call_off(cx),
            (Event::Alarm, Phase::Open) => self.close_or_give_time_back(cx),
            (Event::Alarm, Phase::Closing(_)) => self.phase = Phase::Over,

            (Event::Child(key, News::Ended(ending)), _) => {
                self.finish_attempt(key, ending);
                // A restore has cancelled one of the two attempts, so there is nothing to compare.
                if self.is_duel && ending == Ending::Void {
                    self.call_off(cx);
                }
            }
            (Event::Child(..) | Event::TimedOut { .. } | Event::Shown, _) => {}
        }
    }

    fn view(&self, audience: Audience, cx: &ViewContext) -> Screen {
        let seat = match audience {
            Audience::Public => return view::card(self, cx),
            Audience::Seat(seat) => Some(seat),
            Audience::Bystander { .. } => None,
        };
        match cx.page {
            Some(page) => view::standings(self, seat, page, cx),
            None => view::own_standing(self, seat, cx),
        }
    }

    fn lines_for_child(&self, key: usize, ending: Ending, cx: &ViewContext) -> Vec<Text> {
        let mut dare = self.clone();
        if dare.phase != Phase::Over {
            dare.finish_attempt(key, ending);
        }
        view::own_standing(&dare, key.try_into().ok().map(Seat), cx).lines
    }

    fn summary(&self, seat: Seat, cx: &ViewContext) -> Summary {
        let (game, when) = (self.assignment.name(), Text::date_and_time(self.closes));
        let line = match self.origin {
            Origin::Member => text!(brief_dare, game, host = cx.short_name(Seat::HOST), when),
            Origin::Schedule | Origin::LoneEvent => text!(brief_dare_without_host, game, when),
        };
        let cost = if self.can_only_give_up(Some(seat)) {
            Some(text!(cost_of_duel))
        } else {
            self.depends_on(seat).then(|| text!(cost_of_calling_off))
        };
        // An attempt that is under way has a line of its own.
        let is_listed = seat == Seat::HOST || self.entrant(seat) != Entrant::Playing;
        Summary { cost, is_listed, ..Summary::new(line) }
    }

    /// Either player of a duel that both played gets a rematch. Anyone else gets an open dare.
    fn again(&mut self, actor: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        let contest = self.assignment.contest().ok_or(Refusal::Over)?;
        // A duel's 🔁 is kept for its two players, whoever else presses it.
        let is_bystander = self.is_duel && actor.is_none();
        if !is_bystander && std::mem::replace(&mut self.has_sequel, true) {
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
        let (Assignment::Puzzles(seed, None), Phase::Over) = (&self.assignment, self.phase) else {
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
