use rand::RngExt;
use serde_json::json;

use super::*;
use crate::engine::testing::*;
use crate::engine::{Again, Event, Press};
use crate::games::questions::session::{Action, Phase, Session};
use crate::games::questions::{Kind, Subject};
use crate::time::MINUTE;

fn session(subject: Subject) -> Bench {
    let mut training = Bench::new(1, |cx| Training::new(subject, cx)).alone();
    training.work();
    training
}

fn state(training: &Bench) -> Training {
    serde_json::from_value(training.peek()).unwrap()
}

/// Moves on to the next question and answers it. Returns its kind.
fn answer(training: &mut Bench, is_right: bool) -> Kind {
    loop {
        let Session { phase: Phase::Asking(question), results, .. } = state(training).session
        else {
            training.press(HOST, "➡️").unwrap();
            training.work();
            continue;
        };
        let choice = (0..7).find(|&choice| {
            question.is_choice(choice) && (choice == question.answer()) == is_right
        });
        training
            .send(HOST, Press::Do(json!(Action::Answer(results.len(), choice.unwrap()))))
            .unwrap();
        training.work();
        return question.kind();
    }
}

#[test]
fn screens() {
    let mut training = session(Subject::ConnectFour);
    let mut screens = vec![as_text(&overview(&training.figures.levels)), training.snapshot()];
    for number in 0..10 {
        answer(&mut training, number != 3);
        screens.extend([2, 3, 9].contains(&number).then(|| training.snapshot()));
    }
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn three_right_raise_the_level_and_a_wrong_one_lowers_it_and_brings_its_kind_back() {
    let mut training = session(Subject::TuneSleuth);
    let mut step = |is_right| {
        (answer(&mut training, is_right), training.figures.levels.0["train_tune_sleuth"].level)
    };
    let (kinds, levels): (Vec<Kind>, Vec<u8>) =
        [false, true, true, true, true, true, true, false, true, true]
            .map(&mut step)
            .into_iter()
            .unzip();
    assert_eq!(levels, [1, 1, 1, 2, 2, 2, 3, 2, 2, 2]);
    assert_eq!((kinds[0], kinds[7]), (kinds[1], kinds[8]));
    assert!(training.body().contains("**8** of 10"));

    let Again::Fresh(next) = training.press(HOST, "🔁").unwrap().again else { panic!() };
    training.play = next;
    assert!(training.body().starts_with("**Level 2**"));
}

#[test]
fn a_sequence_goes_by_itself_so_that_a_right_answer_is_one_press() {
    let mut training = session(Subject::Simon);
    training.wait(MINUTE);
    assert!(training.screen().large_emoji.is_some(), "its time starts when it is shown");
    training.event(Event::Shown).unwrap();
    training.wait(MINUTE / 10);
    assert!(training.screen().large_emoji.is_none() && training.body().contains('❓'));
}

#[test]
fn players_of_three_strengths_settle_at_different_levels() {
    let settled = [2.0, 6.0, 11.0].map(|strength: f64| {
        let (mut training, mut dice, mut levels) = (session(Subject::Simon), dice(1), Vec::new());
        for _ in 0..20 {
            while !training.play.status().is_over() {
                // They fail half of the questions that are as hard as they are strong.
                let errs = 1.0 / (1.0 + (strength - f64::from(state(&training).level)).exp());
                answer(&mut training, !dice.random_bool(errs));
                if state(&training).session.results.len() == 10 && !training.play.status().is_over()
                {
                    training.press(HOST, "➡️").unwrap();
                }
            }
            levels.push(f64::from(state(&training).level));
            let Again::Fresh(next) = training.press(HOST, "🔁").unwrap().again else { panic!() };
            training.play = next;
        }
        levels[5..].iter().sum::<f64>() / 15.0
    });
    println!("mean levels: {settled:.1?}");
    assert!(settled[0] < 2.5 && (3.5..6.0).contains(&settled[1]) && settled[2] > 8.0);
}

#[test]
fn a_session_that_ends_early_or_on_a_mistake_makes_sense() {
    let mut training = session(Subject::ConnectFour);
    training.event(Event::GaveUp(crate::engine::Seat::HOST)).unwrap();
    assert!(
        training.body().contains("ended this training early") && !training.body().contains("of 0")
    );

    let mut training = session(Subject::ConnectFour);
    (0..10).for_each(|number| _ = answer(&mut training, number < 9));
    assert!(training.body().contains("you'll start at") && !training.body().contains("Let's try"));
}
