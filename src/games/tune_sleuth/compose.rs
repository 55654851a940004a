//! `/compose`: write a tune in private, hear it, and post it as a dare.

use serde::{Deserialize, Serialize};

use super::sequencer::{Edit, Sequencer};
use super::single::SingleTune;
use super::tune::Notes;
use super::voice::{Instrument, Key, MIDDLE_C, Scale, Voice};
use super::{notation, overview, typed_rows, view};
use crate::engine::pictures::fingerprint;
use crate::engine::{
    Actor, Again, Audience, Button, Clock, Context, Event, Form, Game, Refusal, Reply, Screen,
    Seat, Stage, Status, Style, Summary, Tone, ViewContext,
};
use crate::games::dare::Dare;
use crate::text::{Text, text};
use crate::time::DAY;

const NOTES_MIN: usize = 3;
const SCALES: [Scale; 3] = [Scale::Major, Scale::Minor, Scale::Pentatonic];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Composition {
    /// The tune is written on its board.
    sequencer: Sequencer,
    key: Key,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Writing,
    Listening,
    Posted,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit(Edit),
    Keyboard,
    Listen,
    Write,
    Scale(Scale),
    Instrument(Instrument),
    Voice,
    Post,
}

fn scale_name(scale: Scale) -> Text {
    match scale {
        Scale::Major | Scale::MajorFromSol => text!(scale_major),
        Scale::Minor => text!(scale_minor),
        Scale::Pentatonic | Scale::PentatonicFromSol => text!(scale_pentatonic),
        Scale::Typed(_) => text!(scale_typed),
    }
}

fn instrument_face(instrument: Instrument) -> (&'static str, Text) {
    match instrument {
        Instrument::Chimes => ("🎐", text!(instrument_chimes)),
        Instrument::Flute => ("🍃", text!(instrument_flute)),
        Instrument::Arcade => ("👾", text!(instrument_arcade)),
        Instrument::Trumpet => ("🎺", text!(instrument_trumpet)),
    }
}

impl Composition {
    /// `columns` is 4, 8 or 16.
    pub fn new(columns: usize, cx: &mut Context) -> Self {
        Self::in_key(columns, Key::new(MIDDLE_C, Scale::Major), cx)
    }

    fn in_key(columns: usize, key: Key, cx: &mut Context) -> Self {
        let sequencer = Sequencer::new(Notes::silence(columns), Voice::Melody(key), &mut cx.dice);
        Self { sequencer, key, phase: Phase::Writing }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Posted | Phase::Dropped)
    }

    /// A sequencer that plays what has been written, and a label that tells its files from any other tune's.
    fn recording(&self) -> (Sequencer, String) {
        let mut recording = self.sequencer.clone();
        recording.tune = recording.board.clone();
        let notes = String::from(recording.board.clone()).replace('.', "0");
        (recording, format!("{notes}-{}", self.sound_label()))
    }

    /// Tells the files of one scale and instrument from another's.
    fn sound_label(&self) -> String {
        format!("{:06x}", fingerprint(self.key) >> 8)
    }

    /// Typed notes have chosen the rows, so another scale would change the tune.
    fn has_typed_rows(&self) -> bool {
        matches!(self.key.scale, Scale::Typed(_))
    }

    fn take_typed(&mut self, cx: &Context) -> Result<(), Refusal> {
        let (typed, sequencer) = (cx.typed.text, &mut self.sequencer);
        let (columns, language) = (sequencer.board.columns(), cx.typed.board_language);
        (sequencer.board, self.key) =
            notation::read_pitches(typed, columns, sequencer.voice, language)
                .and_then(|written| typed_rows::fit(&written, self.key))
                .map_err(|why| why.refusal(typed, |symbol| text!(compose_typed_symbol, symbol)))?;
        sequencer.plays_board = false;
        Ok(())
    }

    fn form(&self) -> Form {
        Form {
            title: text!(compose_form_title, columns = self.sequencer.board.columns()),
            label: text!(compose_form_label),
            placeholder: text!(compose_form_example),
            ..self.sequencer.form(Button::action(&Action::Edit(Edit::Typed)).request)
        }
    }

    fn require_notes(&self, least: usize) -> Result<(), Refusal> {
        if self.sequencer.board.count() < least {
            return Err(Refusal::Rule(text!(compose_too_short, notes = NOTES_MIN)));
        }
        Ok(())
    }

    fn outline(&self) -> Vec<Text> {
        overview::notes(&self.sequencer.board)
    }

    /// What to do now.
    fn now_line(&self) -> Text {
        let sequencer = &self.sequencer;
        let is_page_done = sequencer.board.at(sequencer.columns_in_view().end - 1).is_some();
        match (is_page_done, sequencer.has_page(sequencer.page() + 1)) {
            _ if sequencer.plays_board => text!(compose_now_listen),
            (true, true) => view::turn_page_line(sequencer),
            (true, false) if sequencer.board.count() >= NOTES_MIN => text!(compose_now_post),
            _ => text!(compose_task),
        }
    }

    fn writing_view(&self, screen: Screen) -> Screen {
        let [_, scale_or_notes] = self.sequencer.sounds(&self.sound_label());
        let screen = screen
            .lines(overview::board(&self.sequencer, None, false))
            .lines([view::rows_line(&self.sequencer), text!(compose_tools), self.now_line()])
            .attach([scale_or_notes]);
        let post = Button::action(&Action::Post).emoji("📣").style(Style::Success);
        view::grid(
            screen,
            &self.sequencer,
            None,
            Action::Edit,
            (Action::Listen, Action::Keyboard, post),
        )
    }

    fn listening_view(&self, screen: Screen) -> Screen {
        let (recording, label) = self.recording();
        let style = |is_chosen| if is_chosen { Style::Primary } else { Style::Plain };
        let scale = |scale| {
            Button::action(&Action::Scale(scale))
                .label(scale_name(scale))
                .style(style(scale == self.key.scale))
        };
        let instrument = |instrument| {
            let (emoji, name) = instrument_face(instrument);
            Button::action(&Action::Instrument(instrument))
                .emoji(emoji)
                .label(name)
                .style(style(instrument == self.key.instrument))
        };
        let [first, second, third, fourth] = Instrument::ALL.map(instrument);
        screen
            .line(text!(compose_listen))
            .lines(self.outline())
            .line(text!(
                compose_choice,
                scale = scale_name(self.key.scale),
                instrument = instrument_face(self.key.instrument).1
            ))
            .attach(recording.sounds(&label).into_iter().take(1))
            .row(SCALES.map(scale).into_iter().filter(|_| !self.has_typed_rows()))
            .row([first, second])
            .row([third, fourth])
            .row([
                Button::action(&Action::Write).emoji("✏️").label(text!(compose_edit)),
                view::voice_button(&Action::Voice),
            ])
            .row([Button::action(&Action::Post)
                .emoji("📣")
                .label(text!(compose_post))
                .style(Style::Success)])
    }
}

impl Game for Composition {
    const KIND: &'static str = "composition";
    type Action = Action;
    type Finding = ();

    fn name() -> Text {
        text!(compose)
    }

    fn status(&self) -> Status {
        Status {
            stage: Stage::over_if(self.is_over()),
            clock: Some(Clock::idle(DAY)),
            ..Status::default()
        }
    }

    fn act(&mut self, actor: Actor, action: Action, cx: &mut Context) -> Result<Reply, Refusal> {
        actor.ok_or(Refusal::NotYourGame)?;
        match action {
            _ if self.is_over() => {}
            Action::Edit(Edit::Typed) if !cx.typed.text.trim().is_empty() => self.take_typed(cx)?,
            Action::Edit(edit) => self.sequencer.edit(edit, cx)?,
            Action::Keyboard => return Ok(Reply::Form(self.form())),
            Action::Listen => {
                self.require_notes(1)?;
                self.phase = Phase::Listening;
            }
            Action::Write => self.phase = Phase::Writing,
            Action::Scale(_) if self.has_typed_rows() => {}
            Action::Scale(scale) => self.key.scale = scale,
            Action::Instrument(instrument) => self.key.instrument = instrument,
            Action::Voice => {
                let (recording, label) = self.recording();
                return Ok(Reply::Voice(recording.voice_message(&label)));
            }
            Action::Post => {
                self.require_notes(NOTES_MIN)?;
                let tune = SingleTune::new(
                    self.sequencer.board.clone(),
                    self.sequencer.voice,
                    &mut cx.dice,
                );
                cx.start_in_public(Dare::composed(tune, cx.now));
                self.phase = Phase::Posted;
            }
        }
        self.sequencer.voice = Voice::Melody(self.key);
        Ok(Reply::Board)
    }

    fn may_follow_quickly(last: &Action, next: &Action) -> bool {
        matches!((last, next), (Action::Edit(last), Action::Edit(next)) if next.may_follow(*last))
    }

    fn on(&mut self, event: Event<()>, _: &mut Context) {
        if let Event::GaveUp(_) | Event::Cancelled | Event::TimedOut { .. } = event {
            self.phase = Phase::Dropped;
        }
    }

    fn view(&self, _: Audience, _: &ViewContext) -> Screen {
        let screen = Screen::new(Self::name());
        let (tone, verdict) = match self.phase {
            Phase::Writing => return self.writing_view(screen),
            Phase::Listening => return self.listening_view(screen),
            Phase::Posted => (Tone::Green, text!(compose_posted)),
            Phase::Dropped => (Tone::Grey, text!(compose_dropped)),
        };
        screen
            .tone(tone)
            .line(verdict)
            .lines(self.outline())
            .row([Button::again(text!(compose_another))])
    }

    fn summary(&self, _: Seat, _: &ViewContext) -> Summary {
        Summary { cost: Some(text!(cost_of_composition)), ..Summary::new(Self::name().bold()) }
    }

    fn again(&mut self, _: Actor, cx: &mut Context) -> Result<Again<Self>, Refusal> {
        let scale = if self.has_typed_rows() { Scale::Major } else { self.key.scale };
        let key = Key { base: MIDDLE_C, scale, ..self.key };
        Ok(Again::Fresh(Self::in_key(self.sequencer.board.columns(), key, cx)))
    }
}
