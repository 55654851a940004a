//! Dealing questions, and Adaptive's moves.

use std::collections::BTreeMap;

use crate::times::Times;

pub fn run() {
    let mut by_kind: BTreeMap<String, Times> = BTreeMap::new();
    for seed in 0..1000 {
        for (kind, time) in parlor::bench::questions((seed % 10 + 1) as u8, seed) {
            by_kind.entry(kind).or_default().0.push(time);
        }
    }
    for (kind, times) in by_kind {
        println!("dealing and drawing {kind}: {times}");
    }
    let moves = (0..200).flat_map(|seed| parlor::bench::adaptive_moves(10, seed));
    println!("a move of Adaptive at its strongest: {}", Times(moves.collect()));
}
