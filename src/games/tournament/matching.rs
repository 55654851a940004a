//! Pairs numbered players: as cheaply as possible, and in a Swiss so that later rounds can be paired too.

use mwmatching::{Matching, SENTINEL};

/// Greater than the cost of any pair, so that every weight is positive.
const WEIGHT_MAX: i32 = 2_000_000;
/// The most pairs that one search for a schedule tries.
const TRIES_MAX: u32 = 200_000;

/// The lower number first.
pub type Pair = (usize, usize);

/// As many pairs of `0..count` as can be made, at the least cost. A pair with no cost is not allowed.
pub fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<Pair> {
    let edges: Vec<_> = all_pairs(count)
        .filter_map(|(one, other)| Some((one, other, WEIGHT_MAX - cost(one, other)?)))
        .collect();
    if edges.is_empty() {
        return Vec::new();
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    mates.into_iter().enumerate().filter(|&(one, other)| other != SENTINEL && one < other).collect()
}

/// Pairs all of an even `count`, cheaply, and if it can so that `later_rounds` more need no pair twice.
/// `order` lists the players in an order that is the same each round, so that a schedule which was
/// found in one round is found again in the next.
pub fn swiss_round(
    order: &[usize],
    later_rounds: usize,
    cost: impl Fn(usize, usize) -> Option<i32>,
) -> Option<Vec<Pair>> {
    let count = order.len();
    let without = |banned| {
        let pairs =
            cheapest(
                count,
                |one, other| {
                    if Some((one, other)) == banned { None } else { cost(one, other) }
                },
            );
        (2 * pairs.len() == count).then_some(pairs)
    };
    let best = without(None)?;

    let allowed: Vec<Pair> =
        all_pairs(count).filter(|&(one, other)| cost(one, other).is_some()).collect();
    let choices =
        |player| allowed.iter().filter(|pair| pair.0 == player || pair.1 == player).count();
    // By Dirac's theorem, all can be paired while each may still meet half of the field.
    if later_rounds == 0 || (0..count).all(|player| choices(player) >= later_rounds + count / 2) {
        return Some(best);
    }
    let leaves_a_schedule = |pairs: &Vec<Pair>| {
        let rest = allowed.iter().filter(|pair| !pairs.contains(pair));
        Search::new(order, rest, later_rounds).run().is_some()
    };
    let others = best.iter().filter_map(|&pair| without(Some(pair)));
    let found = [best.clone()].into_iter().chain(others).find(leaves_a_schedule).or_else(|| {
        let schedule = Search::new(order, allowed.iter(), later_rounds + 1).run()?;
        Some(schedule[..count / 2].to_vec())
    });
    found.or(Some(best))
}

fn all_pairs(count: usize) -> impl Iterator<Item = Pair> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
}

/// A depth-first search for some rounds in which everyone is paired, and no pair comes twice.
struct Search<'a> {
    order: &'a [usize],
    is_allowed: Vec<Vec<bool>>,
    schedule: Vec<Pair>,
    pairs_wanted: usize,
    tries_left: u32,
}

impl<'a> Search<'a> {
    fn new<'p>(order: &'a [usize], allowed: impl Iterator<Item = &'p Pair>, rounds: usize) -> Self {
        let mut is_allowed = vec![vec![false; order.len()]; order.len()];
        for &(one, other) in allowed {
            is_allowed[one][other] = true;
        }
        let pairs_wanted = rounds * order.len() / 2;
        Self { order, is_allowed, schedule: Vec::new(), pairs_wanted, tries_left: TRIES_MAX }
    }

    /// The pairs, round by round.
    fn run(mut self) -> Option<Vec<Pair>> {
        self.extend(self.order).then_some(self.schedule)
    }

    /// `unpaired` are the players who have yet to be paired in the round at hand.
    fn extend(&mut self, unpaired: &[usize]) -> bool {
        if self.schedule.len() == self.pairs_wanted {
            return true;
        }
        let [first, rest @ ..] = unpaired else { return self.extend(self.order) };
        for partner in rest {
            let (one, other) = (*first.min(partner), *first.max(partner));
            if !self.is_allowed[one][other] || self.tries_left == 0 {
                continue;
            }
            self.tries_left -= 1;
            self.is_allowed[one][other] = false;
            self.schedule.push((one, other));
            if self.extend(&Vec::from_iter(rest.iter().copied().filter(|each| each != partner))) {
                return true;
            }
            self.schedule.pop();
            self.is_allowed[one][other] = true;
        }
        false
    }
}
