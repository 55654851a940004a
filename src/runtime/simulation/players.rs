//! What the simulated players choose to start and to press.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::Deserialize;
use serde_json::json;

use super::channel::Posted;
use super::checks::game_of;
use super::world::{Pending, World};
use crate::engine::{Context, DailyPuzzle, Dice, Owner, Press, Seat};

use crate::games::connect_four::{ConnectFour, Level, Problem, Puzzle, PuzzleStreak, TimeControl};
use crate::games::party::{Party, Selection};
use crate::games::simon::{Mode, Simon};
use crate::games::tournament::{Plan, Tournament};
use crate::games::tune_sleuth::{Classic, Composition, DailyTune, Melody};
use crate::store::Match;

use crate::games::dare::{Contest, Dare};
use crate::games::questions::{Question, Subject};
use crate::games::training::Training;

pub const PLAYERS: i64 = 5;

pub fn start(world: &mut World, dice: &mut Dice) {
    let user = dice.random_range(1..=PLAYERS);
    let controls = [
        TimeControl::ThirtySeconds,
        TimeControl::ThirtySeconds,
        TimeControl::FiveMinutes,
        TimeControl::Day,
    ];
    let control = *controls.choose(dice).unwrap();
    let challenge = |open| move |cx: &mut Context| ConnectFour::challenge(open, control, cx);
    drop(match dice.random_range(0..30) {
        17..21 => {
            let contests = [
                Contest::Simon(Mode::Flash),
                Contest::Melody,
                Contest::Classic,
                Contest::Puzzles,
                Contest::Quiz { has_sound: true },
            ];
            let (contest, is_duel) = (*contests.choose(dice).unwrap(), dice.random::<bool>());
            world.start(user, is_duel.then_some(user % PLAYERS + 1), move |cx| {
                Dare::new(contest, is_duel, cx)
            })
        }
        // Two people train and play Adaptive, so that each often has two sessions open.
        21..24 => {
            let subject = *[Subject::ConnectFour, Subject::ConnectFour, Subject::TuneSleuth]
                .choose(dice)
                .unwrap();
            world.start(1 + user % 2, None, move |cx| Training::new(subject, cx))
        }
        24 | 25 => world.start(1 + user % 2, None, |cx| {
            ConnectFour::against_computer(Level::Adaptive, None, cx)
        }),
        26 => world.start(user, None, |cx| Composition::new(4, cx)),
        27 => world.start(user, None, |_| PuzzleStreak::default()),
        14 | 15 => {
            let menu =
                *[Selection::Mix, Selection::TuneSleuth, Selection::Simon].choose(dice).unwrap();
            world.start(user, None, move |cx| Party::new(menu, 3, true, cx))
        }
        16 => {
            let plan = if dice.random() {
                Plan::Arena { minutes: 2 }
            } else {
                Plan::Swiss { rounds: Some(2) }
            };
            world.start(user, None, move |cx| {
                Tournament::new(plan, TimeControl::ThirtySeconds, None, cx)
            })
        }
        number @ 0..3 => world.start(user, None, move |_| {
            Simon::new([Mode::Flash, Mode::Replay, Mode::Reverse][number])
        }),
        3 if dice.random() => world.start(user, None, |_| PuzzleStreak::default()),
        3 if dice.random() => world.start(user, None, |cx| Training::new(Subject::Simon, cx)),
        3 => world.start(user, None, |cx| ConnectFour::against_computer(Level::Easy, None, cx)),
        4 if dice.random() => world.start(user, None, |cx| Melody::new(None, cx)),
        4 | 9 => world.start(user, None, |cx| Classic::new(None, cx)),
        5 | 28 => return drop(daily::<DailyTune>(world, user)),
        6 | 29 => return drop(daily::<Puzzle>(world, user)),
        7 | 8 => world.start(user, None, challenge(true)),
        _ => world.start(user, Some(user % PLAYERS + 1), challenge(false)),
    });
}

fn daily<G: DailyPuzzle>(world: &mut World, user: i64) -> Pending<()> {
    world.command(user, async |runtime, interaction, caller| {
        runtime.open_daily(&interaction, &caller, G::DAILY.unwrap()).await
    })
}

/// Who presses what, and what they have typed. Usually it is a sensible move on the newest screen,
/// and sometimes any button of an older one, by anyone.
pub fn intention(
    stored: &Match,
    message: &Posted,
    dice: &mut Dice,
) -> Option<(i64, Press, String)> {
    let mut own = message.history.iter().filter(|shown| shown.match_id == Some(stored.id));
    let shown = if dice.random_ratio(1, 8) { own.choose(dice)? } else { own.next_back()? };
    let avoided = if dice.random_ratio(1, 5) {
        &["🔍", "💡", "↩️"][..]
    } else {
        &["🔍", "💡", "↩️", "🏳️", "❌", "🚪", "🛠️", "🎮"]
    };
    let buttons = shown.screen.rows.iter().flatten().filter(|button| {
        button.owner == Owner::Screen && !avoided.contains(&button.emoji.unwrap_or(""))
    });
    let mut press: Press = serde_json::from_str(&buttons.choose(dice)?.request).unwrap();

    let (mut game, skill) = (game_of(stored), dice.random_range(0..100));
    if stored.parent.is_some() && stored.board.is_none() {
        game = game["game"].take();
    }
    if game["session"].is_object() {
        game = game["session"].take();
    }
    if let (Some(entered), Some(pads), 0..85) =
        (game["phase"]["entering"]["entered"].as_u64(), game["sequence"].as_array(), skill)
    {
        let entered = entered as usize;
        let index = if game["mode"] == "reverse" { pads.len() - 1 - entered } else { entered };
        press = Press::Do(json!({ "pad": [pads.len(), pads[index]] }));
    } else if let (Some(cleared), 0..50) = (game["cleared"].as_u64(), skill) {
        press = Press::Do(json!({ "edit": [cleared + 1, "typed"] }));
    } else if let (Some(checks), 0..70) = (game["checks"].as_array(), skill) {
        press = Press::Do(if skill < 45 {
            json!({ "edit": "typed" })
        } else {
            json!({ "check": checks.len() })
        });
    } else if let (Ok(question), 0..80) = (Question::deserialize(&game["phase"]["asking"]), skill) {
        press =
            Press::Do(json!({ "answer": [game["results"].as_array()?.len(), question.answer()] }));
    } else if let (Ok(problem), 0..85) = (Problem::deserialize(&game["problem"]), skill) {
        let (mut solved, discs) = (problem.clone(), problem.moves.count());
        solved.play_out();
        let column = String::from(solved.moves).as_bytes().get(discs)? - b'0';
        let number = game["solved"].as_u64()? + 1 + u64::from(game["skipped"].is_number());
        press = Press::Do(json!({ "drop": [number, discs, column] }));
    }
    if game["phase"]["lobby"].is_object() && skill < 30 {
        return Some((stored.user(Seat::HOST)?.0, Press::Do(json!("start")), String::new()));
    }
    let mut seated = stored.users.iter().flatten().copied().choose(dice);
    if seated.is_some()
        && !dice.random_ratio(if stored.play.listing().is_group_game { 3 } else { 9 }, 10)
    {
        seated = None;
    }
    let user = message.private_to.or(seated).map_or(dice.random_range(1..=PLAYERS), |user| user.0);
    Some((user, press, game["sequencer"]["tune"].as_str().unwrap_or_default().into()))
}
