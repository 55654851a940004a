//! A solver that knows only what a question's message shows and plays.

use std::collections::HashSet;

use connect_four_ai::{Position, Solver};

use super::*;
use crate::engine::testing::{as_text, body, dice};
use crate::games::tune_sleuth::KnownTune;

fn asked(question: &Question) -> Screen {
    question.ask(Screen::new(Text::BLANK), false, &|choice| Button::new(&choice))
}

fn pitches(screen: &Screen) -> Vec<f64> {
    crate::sandbox::pitches(&screen.attachments[0].render()).unwrap()
}

/// What follows each of the letters A to D.
fn options(screen: &Screen) -> Vec<String> {
    let text = body(screen);
    LETTERS
        .iter()
        .filter_map(|letter| {
            Some(text.lines().find_map(|line| line.strip_prefix(&format!("**{letter}** ")))?.into())
        })
        .collect()
}

fn only(choices: impl Iterator<Item = bool>) -> Choice {
    let right = Vec::from_iter(
        (0..).zip(choices).filter_map(|(choice, is_right)| is_right.then_some(choice)),
    );
    assert_eq!(right.len(), 1, "exactly one choice is right");
    right[0]
}

fn position(text: &str) -> Position {
    let own = if text.contains("You are 🔴") { "🔴🟥" } else { "🟡🟨" };
    let rows = text.lines().filter(|line| line.chars().all(|cell| "⚪🔴🟥🟡🟨".contains(cell)));
    let cells = rows
        .flat_map(str::chars)
        .map(|cell| if cell == '⚪' { '.' } else { ['o', 'x'][usize::from(own.contains(cell))] });
    Position::from_board_string(&cells.collect::<String>()).unwrap()
}

/// For the player to move, looking `plies` ahead. A sooner win is worth more.
fn worth(position: Position, plies: i8, mut alpha: i8, beta: i8) -> i8 {
    if position.can_win_next() {
        return plies;
    }
    let mut columns =
        [3, 2, 4, 1, 5, 0, 6].into_iter().filter(|&column| position.is_playable(column)).peekable();
    if plies <= 1 || columns.peek().is_none() {
        return 0;
    }
    for column in columns {
        let mut after = position;
        after.play(column);
        alpha = alpha.max(-worth(after, plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// An exact score takes `connect-four-ai` seconds on a nearly empty board, so there its positions are only
/// searched as far as the question looks.
fn best_column(text: &str, solver: &mut Solver) -> Choice {
    let position = position(text);
    let scores = if position.get_moves() >= 18 {
        solver.get_all_move_scores(&position)
    } else {
        let goal = (1..=5).find(|goal| text.contains(&format!("Win in {goal} "))).unwrap_or(3);
        std::array::from_fn(|column| {
            let mut after = position;
            position.is_playable(column).then(|| {
                after.play(column);
                if position.is_winning_move(column) {
                    99
                } else {
                    -worth(after, 2 * goal - 1, -99, 99)
                }
            })
        })
    };
    only(scores.iter().map(|score| Some(score) == scores.iter().max()))
}

fn solve(question: &Question, solver: &mut Solver) -> Choice {
    let screen = asked(question);
    let (text, options) = (body(&screen), options(&screen));
    let seen = question.teach(Screen::new(Text::BLANK), false).large_emoji;
    let seen = seen.map(|pads| pads.to_string()).unwrap_or_default();
    let number =
        |text: &str| text.matches(char::is_numeric).collect::<String>().parse::<usize>().unwrap();
    let steps = || {
        Vec::from_iter(pitches(&screen).windows(2).map(|pair| (pair[1] - pair[0]).round() as i16))
    };
    match text.lines().find_map(|line| line.strip_prefix("❓ ")).unwrap() {
        line if line.contains("column") => best_column(&text, solver),
        line if line.contains("higher or lower") => {
            Choice::from(pitches(&screen)[1] < pitches(&screen)[0])
        }
        line if line.contains("shape") => {
            let heard = Vec::from_iter(steps().iter().map(|step| step.cmp(&0)));
            only(options.iter().map(|option| {
                let bars = Vec::from_iter(option.chars().filter(|bar| ('▁'..='█').contains(bar)));
                bars.windows(2).map(|pair| pair[1].cmp(&pair[0])).eq(heard.iter().copied())
            }))
        }
        line if line.contains("changed") => {
            let heard = pitches(&screen);
            let (first, second) = heard.split_at(heard.len() / 2);
            only(
                options.iter().map(|option| {
                    (first[number(option) - 1] - second[number(option) - 1]).abs() > 0.5
                }),
            )
        }
        line if line.contains("Name") => {
            let heard = steps();
            let named = |title: &String| {
                KnownTune::all().find(|tune| tune.title().to_string() == *title).unwrap()
            };
            only(options.iter().map(|title| named(title).steps(heard.len() + 1) == heard))
        }
        line if line.contains("reversed") => {
            only(options.iter().map(|option| option.chars().rev().eq(seen.chars())))
        }
        line if line.contains("number") => {
            let pad = seen.chars().nth(number(line) - 1).unwrap().to_string();
            only(screen.rows.iter().flatten().map(|button| button.emoji == Some(&pad)))
        }
        _ => only(options.iter().map(|option| *option == seen)),
    }
}

/// Deals a thousand, a hundred at each difficulty.
fn check(kind: Kind) {
    let (mut dice, mut solver) = (dice(kind as u64), Solver::empty());
    let (mut by_position, mut longest, mut middle, mut different) = ([0; 7], 0, 0, HashSet::new());
    let mut choices = 0;
    for number in 0..1000 {
        let question = Question::deal(kind, (number % 10 + 1) as u8, &mut dice);
        let (screen, answer) = (asked(&question), question.answer());
        assert_eq!(
            (question.kind(), solve(&question, &mut solver)),
            (kind, answer),
            "{}",
            as_text(&screen)
        );
        assert!(!screen.rows.concat()[usize::from(answer)].disabled && question.is_choice(answer));
        assert!(body(&question.explain(Screen::new(Text::BLANK), false)).starts_with("✅ "));

        choices = screen.rows.concat().len();
        by_position[usize::from(answer)] += 1;
        let mut ranked = Vec::from_iter(options(&screen).into_iter().zip(0..));
        ranked.sort_by_key(|(option, _)| (option.len(), option.clone()));
        longest += usize::from(ranked.get(3).is_some_and(|option| option.1 == answer));
        middle += usize::from(ranked.get(2).is_some_and(|option| option.1 == answer));
        different.insert(serde_json::to_string(&question).unwrap());
    }
    // Three and a half standard deviations above chance.
    let chance = 1.0 / choices as f64;
    let most = 1000.0 * chance + 3.5 * (1000.0 * chance * (1.0 - chance)).sqrt();
    let best_habit = by_position.into_iter().chain([longest, middle]).max().unwrap();
    assert!((best_habit as f64) < most, "{by_position:?}, longest {longest}, middle {middle}");
    assert!(different.len() > 800, "{}", different.len());
}

macro_rules! solved {
    ($($name:ident: $kind:ident),*) => {$(
        #[test]
        fn $name() {
            check(Kind::$kind);
        }
    )*};
}

solved!(
    wins_are_solved: Win, blocks_are_solved: Block, traps_are_solved: Escape, higher_or_lower_is_solved: HigherOrLower,
    shapes_are_solved: Shape, changed_notes_are_solved: ChangedNote, tunes_are_named: NameTheTune,
    sequences_are_solved: Sequence, colours_are_solved: ColourAt, backwards_sequences_are_solved: Backwards
);

#[test]
fn screens() {
    let screens = Kind::ALL.map(|kind| {
        let question = Question::deal(kind, 4, &mut dice(1));
        let lesson =
            question.time_to_learn().map(|_| question.teach(Screen::new(Text::BLANK), false));
        let answer = question.explain(Screen::new(Text::BLANK), false);
        lesson
            .into_iter()
            .chain([asked(&question), answer])
            .map(|screen| as_text(&screen))
            .collect::<String>()
    });
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn no_kind_comes_again_until_the_others_have_and_no_game_three_times_running() {
    let mixes =
        [&Subject::ALL[..], &[Subject::ConnectFour, Subject::Simon], &[Subject::TuneSleuth]];
    for (subjects, size) in mixes.into_iter().zip([10, 6, 4]) {
        let (mut dice, mut orders) = (dice(1), HashSet::new());
        let mut deck = Deck::new(subjects.into(), &mut dice);
        let dealt =
            Vec::from_iter((0..size * 100).map(|_| (deck.top(), deck.advance(&mut dice)).0));
        for pass in dealt.chunks(size) {
            assert_eq!(pass.iter().map(|&kind| kind as u8).collect::<HashSet<_>>().len(), size);
            orders.insert(format!("{pass:?}"));
        }
        let is_run = |three: &[Kind]| three.iter().all(|kind| kind.subject() == three[0].subject());
        assert!(subjects.len() == 1 || !dealt.windows(3).any(is_run));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]) && orders.len() > 20);
    }
}

#[test]
fn a_tune_that_was_missed_is_not_asked_next() {
    let mut dice = dice(1);
    for _ in 0..200 {
        let missed = Question::deal(Kind::NameTheTune, 1, &mut dice);
        let next = Question::deal_unlike(Some(&missed), Kind::NameTheTune, 1, &mut dice);
        let title =
            |question: &Question| options(&asked(question)).remove(question.answer().into());
        assert_ne!(title(&missed), title(&next));
    }
}
