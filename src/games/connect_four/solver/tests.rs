use rand::seq::IteratorRandom;

use super::super::moves::Moves;
use super::*;
use crate::engine::testing::dice;

#[test]
fn scores_agree_with_an_independent_solver() {
    let (mut dice, mut yardstick) = (dice(1), connect_four_ai::Solver::empty());
    let (mut small, mut large) = (Solver::small(), Solver::default());
    for discs in (24..=41).cycle().take(400) {
        let mut moves = Moves::default();
        while moves.count() < discs {
            let position = moves.position();
            match Position::columns_of(position.safe_landings() & !position.wins())
                .choose(&mut dice)
            {
                Some(column) => moves.play(column).unwrap(),
                None => moves = Moves::default(),
            }
        }
        let (position, line) = (moves.position(), String::from(moves));
        let expected =
            Score::from(yardstick.solve(&connect_four_ai::Position::from_moves(&line).unwrap()));
        assert_eq!((small.solve(position), large.solve(position)), (expected, expected), "{line}");
    }
}

#[test]
fn a_search_stops_at_its_limit_and_spoils_nothing() {
    let (mut solver, position) = (Solver::default(), "4444413".parse().unwrap());
    assert_eq!(solver.score(position, &Limit { nodes: 10_000, ..Limit::default() }), Err(Stopped));
    assert!(solver.nodes() < 15_000);
    assert_eq!(
        solver.score(position, &Limit { cancelled: Arc::new(true.into()), ..Limit::default() }),
        Err(Stopped)
    );
    assert_eq!(solver.solve(position), Solver::default().solve(position));
}
