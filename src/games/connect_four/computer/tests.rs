use std::collections::HashSet;

use super::super::board::first_of;
use super::super::moves::Moves;
use super::super::strategies::favourite;
use super::*;
use crate::engine::Workspace;
use crate::engine::testing::dice;

fn choose(level: Level, moves: &Moves, workspace: &mut Workspace) -> Column {
    job(level, 0, moves.position()).run(workspace).unwrap()
}

/// Plays a game out, red first. No level means random moves.
fn game(players: [Option<Level>; 2], workspace: &mut Workspace) -> Moves {
    let mut moves = Moves::default();
    while !moves.position().is_over() {
        let column = match players[moves.count() % 2] {
            Some(level) => choose(level, &moves, workspace),
            None => shuffled(moves.position(), &mut workspace.dice)[0],
        };
        moves.play(column).unwrap();
    }
    moves
}

fn winner(moves: &Moves) -> Option<usize> {
    moves.position().is_won().then_some((moves.count() + 1) % 2)
}

/// Over 200 games, each side first in turn.
fn assert_beats(stronger: Level, weaker: Option<Level>) {
    let mut workspace = Workspace::new(dice(1));
    let mut games = HashSet::new();
    let wins = (0..200).filter(|round| {
        let mut players = [weaker; 2];
        players[round % 2] = Some(stronger);
        let moves = game(players, &mut workspace);
        games.insert(String::from(moves.clone()));
        winner(&moves) == Some(round % 2)
    });
    let wins = wins.count();
    println!(
        "{stronger:?} won {wins} of 200 against {weaker:?}, in {} different games",
        games.len()
    );
    assert!(wins >= 140 && games.len() >= 150);
}

#[test]
fn players_of_three_strengths_each_win_about_half_against_adaptive() {
    use crate::engine::{Outcome, Progress};
    use crate::games::connect_four::adaptive::{SKILL, level_step};

    // How often each spots an immediate win or block, and how many of their own moves they look ahead.
    let mut settled = Vec::new();
    for (alertness, horizon) in [(0.5, 0), (0.9, 0), (1.0, 3)] {
        let (mut workspace, mut dice) = (Workspace::new(dice(1)), dice(2));
        let (mut strength, mut wins, mut strengths) = (SKILL.first_level, 0, 0);
        for number in 0..210 {
            let mut moves = Moves::default();
            while !moves.position().is_over() {
                let position = moves.position();
                let urgent =
                    Position::columns_of(first_of([position.wins(), position.blocks()])).next();
                let column = match urgent {
                    _ if moves.count() % 2 != number % 2 => {
                        job(Level::Adaptive, strength, position).run(&mut workspace).unwrap()
                    }
                    Some(column) if dice.random_bool(alertness) => column,
                    _ if horizon > 0 => position.forced_move().unwrap_or_else(|| {
                        planned(position, horizon, 2, &mut dice, &Limit::default()).unwrap()
                    }),
                    _ => favourite(position, &shuffled(position, &mut dice), 1, &mut dice),
                };
                moves.play(column).unwrap();
            }
            let outcome = winner(&moves).map_or(Outcome::Draw, |side| {
                if side == number % 2 { Outcome::Win } else { Outcome::Loss }
            });
            if number >= 10 {
                wins += usize::from(outcome == Outcome::Win);
                strengths += usize::from(strength);
            }
            if let Some(step) = level_step(outcome, false) {
                strength =
                    Progress { level: strength, successes_in_a_row: 0 }.after(step, &SKILL).level;
            }
        }
        println!("won {wins} of 200, at a mean strength of {:.1}", strengths as f64 / 200.0);
        assert!((70..=130).contains(&wins));
        settled.push(strengths / 200);
    }
    assert!(settled.is_sorted_by(|weaker, stronger| weaker < stronger), "{settled:?}");
}

#[test]
fn easy_beats_random_moves() {
    assert_beats(Level::Easy, None);
}

#[test]
fn medium_beats_easy() {
    assert_beats(Level::Medium, Some(Level::Easy));
}

#[test]
fn hard_beats_medium() {
    assert_beats(Level::Hard, Some(Level::Medium));
}

#[test]
#[ignore = "slow: 200 games of exact play"]
fn perfect_beats_hard() {
    assert_beats(Level::Perfect, Some(Level::Hard));
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_always_block() {
    let mut workspace = Workspace::new(dice(1));
    let mut picks = |level, line: &str| -> HashSet<u8> {
        (0..40).map(|_| choose(level, &line.parse().unwrap(), &mut workspace).number()).collect()
    };
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        assert_eq!(picks(level, "171717"), [1].into());
        assert_eq!(picks(level, "17171") == [1].into(), level != Level::Easy);
    }
}

#[test]
#[ignore = "slow: an independent solver checks 200 games"]
fn perfect_keeps_its_exact_score_and_wins_whenever_it_moves_first() {
    let mut workspace = Workspace::new(dice(2));
    let mut yardstick = connect_four_ai::Solver::new();
    let opponents =
        [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Perfect)];
    for round in 0..200 {
        let mut players = [opponents[round % 5]; 2];
        players[round % 2] = Some(Level::Perfect);
        let moves = game(players, &mut workspace);
        let line = String::from(moves.clone());
        assert!(round % 2 == 1 || winner(&moves) == Some(0), "{line}");
        let mut score = |count: usize| {
            yardstick.solve(&connect_four_ai::Position::from_moves(&line[..count]).unwrap())
        };
        // Backwards, so that the yardstick's table helps it. A game's last move needs no check.
        for count in (0..line.len() - 1).rev().filter(|count| count % 2 == round % 2) {
            assert_eq!(-score(count + 1), score(count), "move {} of {line}", count + 1);
        }
    }
}
