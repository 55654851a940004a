use super::super::Position;
use super::super::board::Column;
use super::*;
use crate::engine::testing::*;
use crate::engine::{DailyPuzzle, Mark, Refusal, Reply, Stage};
use crate::time::Day;

fn outcomes(game: &Bench) -> Vec<Mark> {
    game.play.status().scores.iter().map(|score| score.mark).collect()
}

fn keycap(column: Column) -> String {
    format!("{column}\u{fe0f}\u{20e3}")
}

/// Looks at every line of play, and shares nothing with the solver.
fn wins_within(position: Position, moves: u8) -> bool {
    position.wins() != 0
        || (moves > 1 && position.open_columns().any(|column| wins_by(position, column, moves)))
}

fn wins_by(position: Position, column: Column, moves: u8) -> bool {
    let after = position.after(column);
    after.is_won()
        || (!after.is_over()
            && after.wins() == 0
            && after.open_columns().all(|reply| wins_within(after.after(reply), moves - 1)))
}

#[test]
fn three_years_of_puzzles_have_no_repeat_within_a_year_even_in_a_mirror() {
    let mut seen = std::collections::HashMap::new();
    for day in (0..3 * 366).map(|offset| Day(START.day().0 + offset)) {
        let start = Puzzle::set(day, daily_dice(7)).problem.start;
        for key in [start.position().key(), start.mirrored().position().key()] {
            let last = seen.insert(key, day.0).filter(|&last| last != day.0);
            assert!(last.is_none_or(|last| day.0 - last > 365), "{day:?}");
        }
    }
}

#[test]
fn a_year_of_puzzles_each_has_one_first_move_that_wins_in_the_stated_number() {
    for day in (0..365).map(|offset| Day(START.day().0 + offset)) {
        let Problem { start, goal, .. } = Puzzle::set(day, daily_dice(7)).problem;
        let position = start.position();
        assert!(goal == [2, 3, 3, 4, 4, 5, 3][day.weekday()] && !wins_within(position, goal - 1));
        let winning = position.open_columns().filter(|&column| wins_by(position, column, goal));
        assert_eq!(winning.count(), 1, "{day:?}");
    }
    let start = |secret| Puzzle::set(START.day(), daily_dice(secret)).problem.start;
    assert!(start(7) == start(7) && start(7) != start(8));
}

#[test]
fn a_puzzle_defends_for_the_full_count_and_allows_three_tries() {
    let position =
        |game: &Bench| game.peek()["moves"].as_str().unwrap().parse::<Position>().unwrap();
    for seed in 0..20 {
        let mut game = Bench::new(seed, |_| Puzzle::set(START.day(), daily_dice(seed)));
        let (start, goal) = (position(&game), game.peek()["goal"].as_u64().unwrap() as u8);
        let wrong =
            keycap(start.open_columns().find(|&column| !wins_by(start, column, goal)).unwrap());
        let double_tap = request(&game.private(None), &wrong);
        for _ in 0..2 {
            game.send(HOST, double_tap.clone()).unwrap();
        }
        game.press_privately(&wrong).unwrap();
        assert!(body(&game.private(None)).contains("Try 3 of 3"));
        if seed % 2 == 0 {
            game.press_privately(&wrong).unwrap();
            assert_eq!((game.play.status().stage, outcomes(&game).len()), (Stage::Over, 0));
            assert!(body(&game.private(None)).contains("The solution"));
            continue;
        }
        for left in (1..=goal).rev() {
            let position = position(&game);
            assert!(left == 1 || !wins_within(position, left - 1), "the defence gave in early");
            let wins = |&column: &Column| {
                position.after(column).is_won() || (left > 1 && wins_by(position, column, left))
            };
            game.press_privately(&keycap(position.open_columns().find(wins).unwrap())).unwrap();
        }
        assert_eq!(outcomes(&game), [Mark::Solved(START.day(), 3)]);
        let share = request(&game.private(None), "📣");
        assert!(matches!(game.send(HOST, share.clone()).unwrap().reply, Reply::Announce(_)));
        assert!(matches!(game.send(HOST, share), Err(Refusal::Rule(_))));
    }
}

#[test]
#[ignore = "slow: an independent solver checks 1,000 puzzles"]
fn a_thousand_puzzles_each_have_one_soonest_win_by_an_independent_solver() {
    let mut yardstick = connect_four_ai::Solver::new();
    for seed in 0..1000 {
        let Problem { start, goal, .. } = Problem::new(1 + (seed % 5) as u8, &mut dice(seed));
        let line = String::from(start);
        let scores =
            yardstick.get_all_move_scores(&connect_four_ai::Position::from_moves(&line).unwrap());
        let win = (43 - line.len() as i8) / 2 + 1 - goal as i8;
        let soonest = Vec::from_iter(scores.iter().flatten().filter(|&&score| score >= win));
        assert_eq!(soonest, [&win], "{line}");
    }
}

#[test]
fn a_streak_gets_harder_has_one_skip_and_plays_out_the_solution_after_a_slip() {
    let mut game = Bench::new(1, |_| PuzzleStreak::default());
    let problem =
        |game: &Bench| serde_json::from_value::<Problem>(game.peek()["problem"].take()).unwrap();
    game.work();
    for _ in 0..2 {
        game.press(HOST, "⏭️").unwrap();
        assert_eq!(game.peek()["skipped"], 1);
        game.work();
    }
    let mut goals = Vec::new();
    while game.peek()["solved"] != 6 || problem(&game).made() == 0 {
        goals.extend((problem(&game).made() == 0).then(|| problem(&game).goal));
        game.press(HOST, &keycap(problem(&game).key().unwrap())).unwrap();
        if game.body().contains("Four in a row") {
            game.press(HOST, "➡️").unwrap();
        }
        game.work();
    }
    assert_eq!(goals, [1, 1, 2, 2, 2, 3, 3]);

    let position = problem(&game).moves.position();
    let wrong = position.open_columns().find(|&column| !wins_by(position, column, 2)).unwrap();
    game.press(HOST, &keycap(wrong)).unwrap();
    assert!(game.body().contains(&format!("💥 Move 2 (column {wrong}) misses the fast win")));
    let solved = problem(&game);
    assert!(solved.moves.position().is_won() && solved.moves.count() == solved.start.count() + 5);
    assert!(matches!(outcomes(&game)[..], [Mark::Run(run)] if run.points == 6));
    insta::assert_snapshot!(game.snapshot());
}
