//! How a run looks. With its two audio players and its buttons, each screen fits a phone.

use super::super::{Launch, classic, overview, view};
use super::{Action, End, HINTS, LEVELS, TuneSleuth, WRONG_CHECKS};
use crate::engine::{Ask, Button, Game, Ranking, Screen, Seat, Style, Tone, ViewContext};
use crate::games::dare_button::dare_button;
use crate::games::endings::why_it_stopped;
use crate::text::{Text, text};

impl<const IS_MELODY: bool> TuneSleuth<IS_MELODY> {
    pub(super) fn open_view(&self, cx: &ViewContext) -> Screen {
        let (level, player, sequencer) = (self.level(), cx.short_name(Seat::HOST), &self.sequencer);
        let heading = match self.practice {
            None => text!(tune_level, level, levels = LEVELS, player),
            Some(_) => text!(tune_level_practice, level, player),
        };
        let checked = self.checks.last.as_ref();
        let now = if IS_MELODY {
            view::now_line(sequencer, checked, sequencer.tune.count(), text!(tune_now_check))
        } else {
            view::now_line(sequencer, None, classic::full_board(level), text!(tune_now_no_match))
        };
        let last_tune = self.last_known.filter(|_| sequencer.board.count() == 0);
        let tools = match last_tune {
            Some(tune) => text!(tune_was_known, title = tune.title()),
            None => view::tools_line(sequencer, IS_MELODY),
        };
        let screen = Screen::new(Self::name()).line(heading).lines(self.overview(cx)).lines([
            self.status(),
            tools,
            cx.flag_line().unwrap_or(now),
        ]);
        let last = if IS_MELODY {
            Button::action(&Action::Check(level)).emoji("✔️").style(Style::Success)
        } else {
            cx.flag_button()
        };
        let tools = (Action::Listen, Action::Keyboard, last);
        view::grid(screen, sequencer, checked, |edit| Action::Edit(level, edit), tools)
            .attach(sequencer.sounds(&self.label()))
    }

    /// Two lines at every level. A short tune has room for its last check above the board.
    fn overview(&self, cx: &ViewContext) -> Vec<Text> {
        let (sequencer, checked) = (&self.sequencer, self.checks.last.as_ref());
        if sequencer.board.columns() > overview::LINE_COLUMNS {
            return overview::board(sequencer, checked, cx.shapes());
        }
        let check = checked
            .map_or(vec![Text::BLANK], |guess| overview::check(sequencer, guess, cx.shapes()));
        [check, overview::board(sequencer, None, cx.shapes())].concat()
    }

    fn status(&self) -> Text {
        let (placed, left) =
            (self.sequencer.board.count(), WRONG_CHECKS.saturating_sub(self.checks.wrong));
        let has_just_cleared =
            placed == 0 && self.checks.last.is_none() && self.level() > self.practice.unwrap_or(1);
        match (has_just_cleared, self.checks.earned_back) {
            (true, true) => text!(tune_cleared_at_once, level = self.cleared),
            (true, false) => text!(tune_cleared, level = self.cleared),
            _ if IS_MELODY => text!(tune_checks_left, left),
            _ => text!(tune_checked_as_it_changes),
        }
    }

    pub(super) fn final_view(&self, end: End, cx: &ViewContext) -> Screen {
        let (player, level) = (cx.name(Seat::HOST), self.level());
        let (tone, headline) = match end {
            End::Won if self.practice.is_some() => (Tone::Green, text!(tune_practice_done, player)),
            End::Won => (Tone::Green, text!(tune_won, player)),
            End::GaveUp => (Tone::Grey, why_it_stopped(text!(tune_stopped, player, level), cx)),
            End::Idled => (Tone::Grey, text!(tune_idled, player, level)),
            End::OutOfChecks => (Tone::Red, text!(tune_out_of_checks, player, level)),
        };
        let score = match self.practice {
            None if cx.figures.result(Seat::HOST).is_uncounted => text!(run_erased),
            None => text!(score, score = Ranking::Levels.describe(self.run())),
            Some(_) => text!(tune_practice_unranked),
        };
        let best = cx.figures.best;
        let offers_melody = !IS_MELODY && end != End::Won;
        let melody = Button::launch_privately_if(cx.is_private, &Launch::Melody)
            .emoji("🎵")
            .label(text!(tune_try_melody));
        let screen = Screen::new(Self::name())
            .tone(tone)
            .line(headline)
            .line(score)
            .lines(best.map(|best| text!(personal_best, score = Ranking::Levels.describe(best))))
            .lines(cx.record_line())
            .lines(cx.stars_line(Seat::HOST))
            .gap();
        view::add_solution(screen, &self.sequencer, &self.label())
            .row(
                [Button::again(text!(play_again))]
                    .into_iter()
                    .chain(dare_button(&Self::LEADERBOARDS[0], cx)),
            )
            .row(offers_melody.then_some(melody))
    }

    pub(super) fn listening_view(&self) -> Screen {
        let (level, left) = (self.level(), HINTS.saturating_sub(self.hints));
        let hint = Button::action(&Action::Hint).emoji("💡").label(text!(tune_hint_button, left));
        let give_up = Button::quit(Ask::Privately).label(text!(give_up));
        let checking =
            if IS_MELODY { text!(tune_rule_checks) } else { text!(tune_checked_as_it_changes) };
        view::listening_aid(
            text!(tune_listen_level, level),
            &self.sequencer,
            &self.label(),
            checking,
        )
        .row([view::voice_button(&Action::Voice)])
        .lines(self.hint.then(|| self.sequencer.hint()))
        .row([hint.disabled_if(left == 0)].into_iter().chain(IS_MELODY.then_some(give_up)))
    }
}
