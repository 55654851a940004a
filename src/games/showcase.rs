//! The games on show, outside any match: the application's icon, and the samples of `parlor doctor`.

use rand::SeedableRng;

use super::connect_four::{Discs, Puzzle, draw_disc, replay};
use super::simon::{Mode, Simon};
use super::tune_sleuth::SingleTune;
use crate::engine::pictures::{self, COBALT, Canvas, GOLD, RED};
use crate::engine::{
    Attachment, Audience, DailyDice, DailyPuzzle, Dice, Game, Recording, Screen, Seat, ViewContext,
};
use crate::text::text;
use crate::time::Day;

/// Four discs, as a PNG. They stay inside the circle to which Discord crops it.
pub fn icon() -> Vec<u8> {
    let mut canvas = Canvas::new((512.0, 512.0), COBALT);
    for (centre, side) in
        [((166.0, 166.0), 0), ((346.0, 166.0), 1), ((166.0, 346.0), 1), ((346.0, 346.0), 0)]
    {
        draw_disc(&mut canvas, centre, 196.0, side, [RED, GOLD][side]);
    }
    canvas.png()
}

pub struct Samples {
    pub connect_four: Screen,
    pub simon: Screen,
    pub tune_sleuth: Screen,
    pub voice: Attachment<Recording>,
    pub picture: Screen,
    pub replay: Screen,
}

impl Samples {
    pub fn new() -> Self {
        let tune = SingleTune::random(true, &mut Dice::seed_from_u64(1));
        let podium = pictures::podium([(1, "12".into()), (2, "9".into()), (3, "7".into())]);
        let moves = "4455667".parse().expect("these moves are legal");
        let bare = || Screen::new(text!(sample_title));
        Self {
            connect_four: board(&Puzzle::set(Day(0), DailyDice::new([1; 32], Puzzle::KIND))),
            simon: board(&Simon::new(Mode::Flash)),
            tune_sleuth: board(&tune),
            voice: tune.voice_message(),
            picture: bare().line(text!(sample_picture)).attach(podium),
            replay: bare()
                .line(text!(sample_replay))
                .attach([replay::attachment(&moves, Discs::new(false))]),
        }
    }
}

/// A game's first board, with buttons that cannot be pressed.
fn board(game: &impl Game) -> Screen {
    let mut screen = game.view(Audience::Seat(Seat::HOST), &ViewContext::default());
    screen.rows.iter_mut().flatten().for_each(|button| button.disabled = true);
    Screen { title: text!(sample_title), ..screen }
}
