//! The parts that benchmarks and tests use by themselves. This is not an interface for other crates.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use crate::engine::{
    Attachment, Button, Context, DailyDice, Dice, Ending, Event, Game, News, Screen, Seat, pictures,
};
use crate::games::GAMES;
use crate::games::connect_four::solver::Limit;
use crate::games::connect_four::{Moves, Problem, TimeControl, adaptive, replay};
use crate::games::questions::{Kind, Question};
use crate::games::tournament::{self, Plan, Tournament};
use crate::games::tune_sleuth::{KnownTune, Sequencer, piano_roll};
use crate::text::{Language, Text};
use crate::time::{Day, Timestamp};

pub use crate::games::connect_four::solver::Solver;

/// Makes a Connect Four puzzle from `seed`, and returns its moves.
pub fn puzzle(goal: u8, seed: u64) -> String {
    Problem::new(goal, &mut Dice::seed_from_u64(seed)).start.into()
}

/// Deals a question of each kind at `difficulty`, and returns how long each took to deal and draw, with its sound.
pub fn questions(difficulty: u8, seed: u64) -> Vec<(String, Duration)> {
    let mut dice = Dice::seed_from_u64(seed);
    let time = |kind| {
        let start = Instant::now();
        let question = Question::deal(kind, difficulty, &mut dice);
        let screen = question.ask(Screen::new(Text::BLANK), false, &|choice| Button::new(&choice));
        std::hint::black_box((
            screen.body(Language::ENGLISH),
            Vec::from_iter(screen.attachments.iter().map(Attachment::render)),
        ));
        (format!("{kind:?}"), start.elapsed())
    };
    Kind::ALL.map(time).into()
}

/// Each tune that a question may ask for: its title in each language, and its steps in semitones.
pub fn known_tunes() -> Vec<(Vec<String>, Vec<i16>)> {
    let languages = || Language::all().chain([Language::of("en-XA")]);
    let titles =
        |tune: KnownTune| languages().map(|language| language.word(&tune.title())).collect();
    KnownTune::all().map(|tune| (titles(tune), tune.steps(usize::MAX))).collect()
}

/// Has Adaptive play itself at `strength`, and returns how long each move took.
pub fn adaptive_moves(strength: u8, seed: u64) -> Vec<Duration> {
    let (mut dice, mut moves, mut times) =
        (Dice::seed_from_u64(seed), Moves::default(), Vec::new());
    while let Ok(position) = String::from(moves.clone()).parse() {
        let start = Instant::now();
        let column = adaptive::choose(strength, position, &mut dice, &Limit::default());
        times.push(start.elapsed());
        if !column.is_ok_and(|column| moves.play(column).is_ok()) {
            break;
        }
    }
    times
}

/// Plays nine Swiss rounds among 64, and returns how long each took to pair.
pub fn swiss_pairings(seed: u64) -> Vec<Duration> {
    let (mut dice, now) = (Dice::seed_from_u64(seed), Timestamp(0));
    let mut cx = Context::new(now, Dice::seed_from_u64(seed));
    let mut tournament =
        Tournament::new(Plan::Swiss { rounds: Some(9) }, TimeControl::Day, None, &mut cx);
    (0..64).for_each(|_| drop(tournament.act(None, tournament::Action::Join, &mut cx)));
    let round = |_| {
        let start = Instant::now();
        tournament.on(Event::Alarm, &mut cx);
        let took = start.elapsed();
        for game in std::mem::take(&mut cx.effects.children) {
            let ending = Ending::Won(Seat(dice.random_range(0..2)));
            tournament.on(Event::Child(game.key, News::Ended(ending)), &mut cx);
        }
        took
    };
    (0..9).map(round).collect()
}

/// A busy example of each kind of picture, as its file's name and a way to draw it.
pub fn pictures(seed: u64) -> Vec<(String, impl Fn() -> Vec<u8>)> {
    let (mut dice, today) = (Dice::seed_from_u64(seed), Day(20_812));
    let podium = pictures::podium(
        [(1, "14875"), (2, "9630"), (3, "2.5")].map(|(rank, score)| (rank, score.into())),
    );
    let ratings = (0..200).scan(1500, |rating, _| {
        *rating += dice.random_range(-15..=17);
        Some(*rating)
    });
    let curve = pictures::curve("rating", ratings.collect());
    let calendar = pictures::calendar(
        (0..26).map(|ago| Day(today.0 - ago)).filter(|_| dice.random_ratio(4, 5)).collect(),
        today,
    );

    let mut sequencer = Sequencer::for_level(true, 9, &mut dice);
    sequencer.board = Sequencer::for_level(true, 9, &mut dice).tune;
    let all = podium.into_iter().chain([curve, calendar, piano_roll(&sequencer)]);
    all.map(|picture| (picture.file_name.clone(), move || picture.render())).collect()
}

/// The GIF of a game, if `moves` are one.
pub fn replay(moves: &str) -> Option<Vec<u8>> {
    Some(replay::of_game(&moves.parse().ok()?))
}

/// Draws a Tune Sleuth level from `seed`, and renders its WAV files.
pub fn level_audio(is_melody: bool, level: u8, seed: u64) -> Vec<Vec<u8>> {
    let sequencer = Sequencer::for_level(is_melody, level, &mut Dice::seed_from_u64(seed));
    sequencer.sounds("bench").iter().map(Attachment::render).collect()
}

/// Makes both puzzles of the date that is `days` after 2027 began, as they are stored.
pub fn daily_puzzles(days: u64) -> Vec<serde_json::Result<String>> {
    let day = Day(20_819 + days.cast_signed());
    GAMES.dailies().map(|game| (game.set)(day, DailyDice::new([9; 32], game.kind))).collect()
}

/// Draws a Tune Sleuth level from `seed`, and renders its voice message.
pub fn voice_message(is_melody: bool, level: u8, seed: u64) -> Vec<u8> {
    Sequencer::for_level(is_melody, level, &mut Dice::seed_from_u64(seed))
        .voice_message("bench")
        .render()
        .ogg
}
