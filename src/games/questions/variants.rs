//! Wrong choices that give nothing away.

use rand::RngExt;
use rand::seq::{SliceRandom, index};

use super::Choice;
use crate::engine::Dice;

/// Four lists that are much alike, in a random order, and which of them is to be the answer.
///
/// They are `base`, and `base` changed at either or both of two places. So each differs from the other
/// three in the same way, and the answer is drawn last.
pub fn near<T: Clone>(
    base: &[T],
    dice: &mut Dice,
    change: impl Fn(&T, &mut Dice) -> T,
) -> (Vec<Vec<T>>, Choice) {
    let mut lists = vec![base.to_vec()];
    for place in index::sample(dice, base.len(), 2) {
        let other = change(&base[place], dice);
        for mut list in lists.clone() {
            list[place] = other.clone();
            lists.push(list);
        }
    }
    lists.shuffle(dice);
    (lists, dice.random_range(0..4))
}
