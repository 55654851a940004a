//! How a run looks. With its two audio players and its buttons, each screen fits a phone.

use super::super::tune::STEPS;
use super::super::{Launch, classic, view};
use super::{Action, End, HINTS, LEVELS, TuneSleuth, WRONG_CHECKS};
use crate::engine::{Ask, Button, Game, Ranking, Screen, Seat, Style, Tone, ViewContext};
use crate::games::dare_button::dare_button;
use crate::games::endings::why_it_stopped;
use crate::games::tune_sleuth::tune::Row;
use crate::text::{Text, text};

impl<const IS_MELODY: bool> TuneSleuth<IS_MELODY> {
    pub(super) fn open_view(&self, cx: &ViewContext) -> Screen {
        let (level, player, sequencer) = (self.level(), cx.short_name(Seat::HOST), &self.sequencer);
        let heading = match self.practice {
            None => text!(tune_level, level, levels = LEVELS, player),
            Some(_) => text!(tune_level_practice, level, player),
        };
        let checked = self.checks.last.as_ref();
        let marks = checked.map_or(Vec::new(), |guess| view::check_lines(sequencer, guess, cx));
        let is_low = sequencer.voice.octaves_too_low() > 0;
        let screen = Screen::new(Self::name())
            .line(heading)
            .lines(view::in_place_of(self.instructions(), marks))
            .line(if is_low { text!(tune_too_low) } else { view::rows_line(sequencer) })
            .line(view::page_line(sequencer))
            .line(if IS_MELODY { text!(tune_tools_melody) } else { text!(tune_tools_classic) })
            .line(cx.flag_line().unwrap_or_else(|| self.status()));
        let last = if IS_MELODY {
            Button::action(&Action::Check(level)).emoji("✔️").style(Style::Success)
        } else {
            cx.flag_button()
        };
        let tools = (Action::Listen, Action::Keyboard, last);
        view::grid(screen, sequencer, checked, |edit| Action::Edit(level, edit), tools)
            .attach(sequencer.sounds(&self.label()))
    }

    fn instructions(&self) -> Vec<Text> {
        let notes = self.sequencer.tune.count();
        let task =
            if IS_MELODY { text!(tune_task_melody, notes) } else { text!(tune_task_classic) };
        let may_have_rests = self.sequencer.board.columns() == STEPS;
        let rests = view::first_note_line(&self.sequencer)
            .or(may_have_rests.then(|| text!(tune_how_rests)));
        let last_tune = self.last_known.filter(|_| self.sequencer.board.count() == 0);
        // There are two lines, and the last tune's name takes the one that is needed least.
        match (last_tune.map(|tune| text!(tune_was_known, title = tune.title())), rests) {
            (Some(name), Some(rests)) => vec![name, rests],
            (name, rests) => vec![task, name.or(rests).unwrap_or(text!(tune_how_notes))],
        }
    }

    /// The line just above the buttons, which is where the player is looking.
    fn status(&self) -> Text {
        let (placed, left) =
            (self.sequencer.board.count(), WRONG_CHECKS.saturating_sub(self.checks.wrong));
        let has_just_cleared =
            placed == 0 && self.checks.last.is_none() && self.level() > self.practice.unwrap_or(1);
        match self.checks.last {
            _ if has_just_cleared && self.checks.earned_back => {
                text!(tune_cleared_at_once, level = self.cleared)
            }
            _ if has_just_cleared => text!(tune_cleared, level = self.cleared),
            Some(_) => text!(tune_checks_after_wrong, left),
            None if IS_MELODY => text!(tune_checks_left, left),
            None if placed >= classic::full_board(self.level()) => text!(tune_not_yet),
            None => text!(tune_checked_as_it_changes),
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
        let buttons = [Action::Refresh, Action::Voice].map(|action| Button::action(&action));
        view::listening_aid(
            text!(tune_listen_level, level),
            &self.sequencer,
            &self.label(),
            buttons,
        )
        .line(text!(
            tune_rows,
            names = Text::joined(Row::ALL.map(|row| self.sequencer.voice.audible_name(row)), " ")
        ))
        .lines(self.hint.then(|| self.sequencer.hint()))
        .row([hint.disabled_if(left == 0)].into_iter().chain(IS_MELODY.then_some(give_up)))
    }
}
