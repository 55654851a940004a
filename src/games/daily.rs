//! What the daily puzzles have in common: the day, streaks and 📣.

use serde::{Deserialize, Serialize};

use super::GAMES;
use super::shares::Shares;

use crate::engine::{
    Button, Clock, Context, Daily, DailyPuzzle, DailyStreak, Feat, Mark, Page, Refusal, Reply,
    STREAKS, Score, Screen, Seat, Stage, Status, Style, Summary, Tone, ViewContext,
};
use crate::text::{Text, text};
use crate::time::{DAY, Day};

/// An attempt is private, so all that the public ever sees of one is the post that 📣 makes.
const SHARED: Page = 0;

/// What a button that opens today's puzzle asks for.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Launch {
    /// Opens the puzzle that has this key.
    Daily(String),
}

impl Daily {
    pub fn status_line(&self, status: Text) -> Text {
        text!(daily_status, mark = self.emoji, game = (self.name)(), status)
    }

    /// Opens today's puzzle for whoever presses it.
    pub fn button(&self) -> Button {
        Button::launch(&Launch::Daily(self.key.into())).emoji(self.emoji).label((self.short_name)())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DailyAttempt {
    day: Day,
    pub verdict: Option<Verdict>,
    #[serde(default)]
    shared_in: Shares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Solved,
    Failed,
}

impl DailyAttempt {
    pub fn new(day: Day) -> Self {
        Self { day, verdict: None, shared_in: Shares::default() }
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Some(Verdict::Solved)
    }

    pub fn status(&self, tries: u8) -> Status {
        let score = Score::new(Seat::HOST, &STREAKS, Mark::Solved(self.day, tries));
        Status {
            stage: Stage::over_if(self.is_over()),
            clock: Some(Clock::idle(DAY)),
            scores: if self.is_solved() { vec![score] } else { Vec::new() },
            // Giving up without a try is not finishing.
            feats: Vec::from_iter(
                (self.is_over() && tries > 0)
                    .then_some((Seat::HOST, Feat::Daily { tries, is_solved: self.is_solved() })),
            ),
            puzzle_day: Some(self.day),
            ..Status::default()
        }
    }

    pub fn summary<G: DailyPuzzle>(&self) -> Summary {
        let line = Daily::of::<G>().status_line(match self.verdict {
            None => text!(daily_begun),
            Some(Verdict::Solved) => text!(daily_solved),
            Some(Verdict::Failed) => text!(daily_missed),
        });
        Summary { cost: Some(text!(cost_of_daily)), ..Summary::new(line) }
    }

    pub fn screen<G: DailyPuzzle>(&self) -> Screen {
        Screen::new(text!(daily_title, game = G::name(), date = self.day.iso()))
    }

    /// Answers 📣.
    pub fn share(&mut self, cx: &Context) -> Result<Reply, Refusal> {
        self.verdict.ok_or(Refusal::UnknownButton)?;
        self.shared_in.announce(SHARED, Some(Seat::HOST), cx)
    }

    /// Ends a finished attempt's screen with the streak, the next puzzle, 📣 and the other game.
    pub fn footer<G: DailyPuzzle>(
        &self,
        screen: Screen,
        cx: &ViewContext,
        share: G::Action,
    ) -> Screen {
        if !self.is_over() {
            return screen;
        }
        let is_old = cx.figures.today > self.day;
        let next = if is_old {
            text!(daily_new_one_ready)
        } else {
            text!(daily_next, when = Text::date_and_time(cx.figures.midnight))
        };
        let share =
            Button::action(&share).emoji("📣").label(text!(daily_share)).style(Style::Primary);
        let todays =
            is_old.then(|| Daily::of::<G>().button().emoji("▶️").label(text!(daily_todays)));
        let others = GAMES.dailies().filter(|other| other.key != G::KEY).map(Daily::button);
        let buttons = [share].into_iter().chain(others).chain(todays);
        let warning = cx.figures.streak.filter(|_| !is_old).and_then(DailyStreak::warning);
        screen.lines(streak_line(cx)).lines(warning).line(next).row(buttons)
    }

    /// The public post. `feat` must give nothing away.
    pub fn announcement<G: DailyPuzzle>(&self, feat: Vec<Text>, cx: &ViewContext) -> Screen {
        let tone = if self.is_solved() { Tone::Green } else { Tone::Grey };
        // The streak is today's, so it does not belong under an earlier day's result.
        let streak = if cx.figures.today > self.day { None } else { streak_line(cx) };
        let screen = self.screen::<G>().tone(tone).lines(feat).lines(streak);
        let invitation = Daily::of::<G>().button().emoji("▶️").label(text!(daily_invitation));
        screen.row([invitation.style(Style::Success)])
    }
}

fn streak_line(cx: &ViewContext) -> Option<Text> {
    cx.figures.streak.map(DailyStreak::line)
}
