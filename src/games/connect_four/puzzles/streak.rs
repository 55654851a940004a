//! `/puzzle`: one problem after another, each a little harder, until the first slip.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::super::board::Column;
use super::super::drawing::{Discs, column_buttons};
use super::super::moves::Moves;
use super::problem::{Problem, Progress};
use crate::engine::{
    Actor, Again, Audience, Button, Clock, Context, Dice, Effort, Event, Feat, Game, Job,
    Leaderboard, Mark, Ranking, Refusal, Reply, Run, Score, Screen, Seat, Stage, Status, Style,
    Summary, Tone, ViewContext,
};
use crate::games::dare_button::dare_button;
use crate::games::endings::why_it_stopped;
use crate::games::rules_page;
use crate::text::{Text, text};
use crate::time::{DAY, Timestamp};

/// How many must be solved before the win is one move further off.
const STEPS_UP: [u32; 4] = [2, 5, 10, 16];

/// How long a solved problem's four in a row stays on show.
const CELEBRATION: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleStreak {
    solved: u32,
    /// The number of the problem that was skipped.
    skipped: Option<u32>,
    /// The puzzle on the board. None while the next one is being made.
    problem: Option<Problem>,
    /// The problem that has just been solved, while it is on show.
    #[serde(default)]
    just_solved: Option<Solved>,
    end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Solved {
    problem: Problem,
    shown: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum End {
    /// The number of the player's move, and its column.
    Slipped(u8, Column),
    Stopped,
}

/// The first number in an action is that of the problem for which it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The puzzle's number and its count of discs when the button was drawn, and the column to play.
    Drop(u32, usize, Column),
    Skip(u32),
    /// Moves on from a solved problem without waiting.
    Next,
    Rules,
}

impl PuzzleStreak {
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// Whether the problem in hand stands in for one that was skipped.
    pub fn has_just_skipped(&self) -> bool {
        self.skipped == Some(self.number() - 1)
    }

    /// Makes the problem that comes after `solved` others.
    pub fn problem_after(solved: u32, dice: &mut Dice) -> Problem {
        Problem::new(1 + STEPS_UP.iter().filter(|&&step| solved >= step).count() as u8, dice)
    }

    fn number(&self) -> u32 {
        self.solved.saturating_add(1 + u32::from(self.skipped.is_some()))
    }

    fn finish(&mut self, end: End) {
        self.end = Some(end);
        // The next problem has not been seen, so it needs no solution.
        if self.just_solved.take().is_some() {
            self.problem = None;
        }
        if let Some(problem) = &mut self.problem {
            problem.play_out();
        }
    }

    fn open_view(&self, screen: Screen, problem: &Problem, cx: &ViewContext) -> Screen {
        let (number, left) = (self.number(), problem.moves_left());
        let status = match problem.made() {
            1.. => text!(streak_go_on, moves = left),
            0 if self.has_just_skipped() => text!(streak_skipped),
            0 if self.solved > 0 => text!(streak_solved),
            0 => text!(streak_pick),
        };
        let screen = problem
            .draw(screen, Discs::new(cx.shapes()))
            .gap()
            .line(cx.flag_line().unwrap_or(status));
        column_buttons(screen, &problem.moves, |column| {
            Action::Drop(number, problem.moves.count(), column)
        })
        .row([
            skip_button(number).disabled_if(self.skipped.is_some()),
            rules_page::button(&Action::Rules),
            cx.flag_button(),
        ])
    }

    /// Has the lines and buttons of [`Self::open_view`] too.
    fn solved_view(screen: Screen, problem: &Problem, cx: &ViewContext) -> Screen {
        let screen = problem.draw(screen, Discs::new(cx.shapes())).gap().tone(Tone::Green);
        let screen = screen.line(cx.flag_line().unwrap_or(text!(streak_four)));
        let next =
            Button::action(&Action::Next).emoji("➡️").label(text!(next)).style(Style::Primary);
        column_buttons(screen, &problem.moves, |column| Action::Drop(0, 0, column)).row([
            next,
            rules_page::button(&Action::Rules),
            cx.flag_button(),
        ])
    }

    /// Has the lines and buttons of [`Self::open_view`], so that nothing moves when the problem comes.
    fn waiting_view(screen: Screen, cx: &ViewContext) -> Screen {
        let (empty, making) = (Moves::default(), text!(streak_making));
        let screen = screen.gap().gap().lines(Discs::new(cx.shapes()).grid(&empty)).gap();
        // No problem has the number 0, so these only redraw a board that is out of the bot's reach.
        let screen = screen.line(cx.flag_line().unwrap_or(making));
        column_buttons(screen, &empty, |column| Action::Drop(0, 0, column)).row([
            skip_button(0),
            rules_page::button(&Action::Rules),
            cx.flag_button(),
        ])
    }

    fn final_view(&self, heading: Text, end: End, cx: &ViewContext) -> Screen {
        let screen = Screen::new(Self::name());
        let screen = match end {
            End::Slipped(number, column) => {
                let why = self.problem.as_ref().map(|problem| {
                    let moves = problem
                        .moves
                        .first(problem.start.count() + 2 * usize::from(number.saturating_sub(1)));
                    Problem { moves, ..problem.clone() }.refutation(column, Discs::new(cx.shapes()))
                });
                screen
                    .tone(Tone::Red)
                    .line(text!(puzzle_slip, number, column = column.number()))
                    .lines(why)
            }
            End::Stopped => screen.tone(Tone::Grey).line(why_it_stopped(text!(streak_stopped), cx)),
        };
        let best = cx
            .figures
            .best
            .map(|best| text!(personal_best, score = Ranking::Points.describe(best)));
        let score = if cx.figures.result(Seat::HOST).is_uncounted {
            text!(run_erased)
        } else {
            text!(score, score = Text::from(self.solved).bold())
        };
        let screen = screen
            .line(Text::joined([score].into_iter().chain(best), " · "))
            .lines(cx.stars_line(Seat::HOST))
            .line(cx.record_line().unwrap_or(heading))
            .gap();
        let screen = match &self.problem {
            Some(problem) => problem.add_solution(screen, Discs::new(cx.shapes())),
            None => screen,
        };
        screen.row(
            [Button::again(text!(play_again))]
                .into_iter()
                .chain(dare_button(&Self::LEADERBOARDS[0], cx)),
        )
    }
}

fn skip_button(number: u32) -> Button {
    Button::action(&Action::Skip(number)).emoji("⏭️").label(text!(streak_skip))
}

impl Game for PuzzleStreak {
    const KIND: &'static str = "puzzle_streak";
    const LEADERBOARDS: &'static [Leaderboard] =
        &[Leaderboard { key: Self::KIND, name: Self::name, ranking: Ranking::Points }];

    type Action = Action;
    type Finding = Problem;

    fn name() -> Text {
        text!(puzzle_streak)
    }

    fn status(&self) -> Status {
        let mark = Mark::Run(Run { points: self.solved.into(), ..Run::default() });
        let score = Score::new(Seat::HOST, &Self::LEADERBOARDS[0], mark);
        Status {
            stage: Stage::over_if(self.end.is_some()),
            clock: Some(Clock::idle(DAY)),
            alarm: self.just_solved.as_ref().and_then(|solved| Some(solved.shown? + CELEBRATION)),
            awaits_showing: self.just_solved.as_ref().is_some_and(|solved| solved.shown.is_none()),
            scores: Vec::from_iter((self.solved > 0).then_some(score)),
            feats: Vec::from_iter((self.solved > 0).then_some((Seat::HOST, Feat::Finished))),
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, _: &mut Context) -> Result<Reply, Refusal> {
        if action == Action::Rules {
            return Ok(rules_page::answer(
                Self::name(),
                [text!(puzzle_rules), text!(streak_rules)],
            ));
        }
        actor.ok_or(Refusal::NotYourGame)?;
        let number = self.number();
        match (action, &mut self.problem) {
            _ if self.end.is_some() => return Err(Refusal::Over),
            // A board that is out of the bot's reach moves on at any press.
            _ if self.just_solved.is_some() => self.just_solved = None,
            (Action::Drop(drawn_for, discs, column), Some(problem))
                if (drawn_for, discs) == (number, problem.moves.count()) =>
            {
                match problem.play(column)? {
                    Progress::Solved => {
                        self.solved = self.solved.saturating_add(1);
                        self.just_solved =
                            self.problem.take().map(|problem| Solved { problem, shown: None });
                    }
                    Progress::Answered => {}
                    Progress::Slipped => {
                        let end = End::Slipped(problem.made() + 1, column);
                        self.finish(end);
                    }
                }
            }
            (Action::Skip(drawn_for), Some(_)) if drawn_for == number && self.skipped.is_none() => {
                self.skipped = Some(number);
                self.problem = None;
            }
            _ => {}
        }
        Ok(Reply::Board)
    }

    fn on(&mut self, event: Event<Problem>, cx: &mut Context) {
        match event {
            Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. } => {
                self.finish(End::Stopped)
            }
            Event::Shown => {
                if let Some(solved) = &mut self.just_solved {
                    solved.shown.get_or_insert(cx.now);
                }
            }
            Event::Alarm => self.just_solved = None,
            Event::Found(problem) => self.problem = Some(problem),
            _ => {}
        }
    }

    fn view(&self, _: Audience, cx: &ViewContext) -> Screen {
        let heading =
            text!(streak_heading, player = cx.short_name(Seat::HOST), solved = self.solved);
        let screen = Screen::new(Self::name()).line(&heading);
        if let Some(solved) = &self.just_solved {
            return Self::solved_view(screen, &solved.problem, cx);
        }
        match (self.end, &self.problem) {
            (Some(end), _) => self.final_view(heading, end, cx),
            (None, Some(problem)) => self.open_view(screen, problem, cx),
            (None, None) => Self::waiting_view(screen, cx),
        }
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary {
            cost: Some(text!(cost_of_run)),
            ..Summary::new(text!(brief_streak, solved = self.solved))
        }
    }

    fn again(&mut self, _: Actor, _: &mut Context) -> Result<Again<Self>, Refusal> {
        Ok(Again::Fresh(Self::default()))
    }

    fn job(&self) -> Option<Job<Problem>> {
        let solved = self.solved;
        (self.problem.is_none() && self.end.is_none()).then(|| {
            Job::new(Effort::Quick, move |workspace| {
                Ok(Self::problem_after(solved, &mut workspace.dice))
            })
        })
    }
}
