//! The null-window negamax search, which answers one question: is the score at least `target`?

use super::super::board::{CELLS, Cells, Column, Position, completions};
use super::table::{Hash, Tables};
use super::{Limit, Stopped, pairing};

const NODES_BETWEEN_CHECKS: u64 = 1 << 12;

/// A position in which the player to move cannot win on the spot, with both sides' threats:
/// the empty cells that would complete a line.
#[derive(Clone, Copy, Default)]
struct Node {
    position: Position,
    my_threats: Cells,
    their_threats: Cells,
}

impl Node {
    #[inline(always)]
    fn child(&self, cell: Cells) -> Self {
        let position = self.position.with_disc_in(cell);
        Self {
            position,
            my_threats: self.their_threats & !cell,
            their_threats: completions(position.theirs()) & !position.taken,
        }
    }

    #[inline(always)]
    fn safe_landings(&self) -> Cells {
        self.position.safe_landings_given(self.their_threats)
    }

    /// A score that the player to move cannot beat, found without searching.
    #[inline(always)]
    fn ceiling(&self, discs: i32) -> i32 {
        let empty = i32::from(CELLS) - discs;
        if self.safe_landings() == 0 {
            return -empty / 2;
        }
        pairing::ceiling(self.position, discs, self.their_threats).unwrap_or((empty - 1) / 2)
    }
}

pub struct Search<'a> {
    pub tables: &'a mut Tables,
    pub limit: &'a Limit,
    pub nodes: u64,
}

impl Search<'_> {
    /// A lower bound on the score that is at least `target`, or else an upper bound below it.
    /// The game must not be over, nor be won by the next move.
    pub fn bound(&mut self, position: Position, target: i32) -> Result<i32, Stopped> {
        let node = Node {
            position,
            my_threats: completions(position.mine) & !position.taken,
            their_threats: completions(position.theirs()) & !position.taken,
        };
        let discs = i32::from(position.discs());
        let ceiling = node.ceiling(discs);
        if ceiling < target || node.safe_landings() == 0 {
            return Ok(ceiling);
        }
        if self.nodes >= self.limit.nodes {
            return Err(Stopped);
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { self.visit_with_bit_instructions(&node, discs, target) };
        }
        self.visit_portably(&node, discs, target)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi1,bmi2,lzcnt")]
    fn visit_with_bit_instructions(
        &mut self,
        node: &Node,
        discs: i32,
        target: i32,
    ) -> Result<i32, Stopped> {
        self.visit(node, discs, target, |search, child, discs, target| {
            search.visit_with_bit_instructions(child, discs, target)
        })
    }

    fn visit_portably(&mut self, node: &Node, discs: i32, target: i32) -> Result<i32, Stopped> {
        self.visit(node, discs, target, Self::visit_portably)
    }

    /// Searches a node that has a safe move, and whose ceiling is at least `target`.
    #[inline(always)]
    fn visit(
        &mut self,
        node: &Node,
        discs: i32,
        target: i32,
        descend: impl Fn(&mut Self, &Node, i32, i32) -> Result<i32, Stopped>,
    ) -> Result<i32, Stopped> {
        let empty = i32::from(CELLS) - discs;
        if empty <= 2 {
            return Ok(0);
        }
        let floor = -(empty - 2) / 2;
        if floor >= target {
            return Ok(floor);
        }
        let nodes_before = self.nodes;
        self.count_node()?;

        let moves = node.safe_landings();
        if moves & (moves - 1) == 0 {
            let child = node.child(moves);
            let at_least = -child.ceiling(discs + 1);
            if at_least >= target || child.safe_landings() == 0 {
                return Ok(at_least);
            }
            return Ok(-descend(self, &child, discs + 1, 1 - target)?);
        }

        let hash = Hash::of(node.position.shared_key());
        let mut known = self.tables.at(discs).get(hash);
        if known.lower >= target {
            return Ok(known.lower);
        }
        if known.upper < target {
            return Ok(known.upper);
        }

        let next_table = self.tables.at(discs + 1);
        // Each place in `order` is a child's promise, above three bits that say which child it is.
        let mut children = [(Node::default(), Hash::default()); 8];
        let mut order = [0u32; 8];
        let mut count = 0;
        for column in Column::CENTRE_FIRST {
            let cell = moves & column.cells();
            if cell == 0 {
                continue;
            }
            let child = node.child(cell);
            let child_hash = Hash::of(child.position.shared_key());
            next_table.prefetch(child_hash);
            let at_least = -child.ceiling(discs + 1);
            if at_least >= target {
                return Ok(at_least);
            }
            children[count & 7] = (child, child_hash);
            order[count & 7] = promise(node, &child, cell) << 3 | (7 - count as u32);
            count += 1;
        }

        let mut best = floor;
        // The table may already hold a child that settles the question.
        for (_, child_hash) in &children[..count] {
            best = best.max(-next_table.get(*child_hash).upper);
        }
        for _ in 0..count {
            if best >= target {
                break;
            }
            let next = 7 - (order.iter().fold(0, |a, &b| a.max(b)) & 7) as usize;
            order[next] = 0;
            best = best.max(-descend(self, &children[next].0, discs + 1, 1 - target)?);
        }

        if best >= target {
            known.lower = best;
        } else {
            known.upper = best;
        }
        self.tables.at(discs).put(hash, known, self.nodes - nodes_before);
        Ok(best)
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.nodes >= self.limit.nodes || self.limit.is_cancelled())
        {
            return Err(Stopped);
        }
        Ok(())
    }
}

/// How soon to try the move from `node` to `child`; always above zero.
/// The weights are those that searched the fewest nodes on middle-game positions.
#[inline(always)]
fn promise(node: &Node, child: &Node, cell: Cells) -> u32 {
    // A threat just above one of the opponent's can never be played.
    let live_threats = child.their_threats & !(child.my_threats << 1);
    let forces_reply = child.their_threats & child.position.landings() != 0;
    let keeps_threats = node.my_threats & (cell << 1) == 0;
    u32::from(CELL_WORTH[cell.trailing_zeros() as usize & 63])
        + 16 * live_threats.count_ones()
        + 32 * u32::from(forces_reply)
        + 80 * u32::from(keeps_threats)
}

/// For each cell, the lines through it, plus 3 a column towards the centre, plus 5 in an even row.
const CELL_WORTH: [u8; 64] = {
    const LINES: [[u8; 3]; 4] = [[3, 4, 5], [4, 6, 8], [5, 8, 11], [7, 10, 13]];
    let mut worth = [0; 64];
    let mut cell = 0;
    while cell < CELLS as usize {
        let (column, row) = (cell / 6, cell % 6);
        let inward = 3 - column.abs_diff(3);
        let lines = LINES[inward][if row < 3 { row } else { 5 - row }];
        worth[8 * column + row] = lines + 3 * inward as u8 + 5 * (row % 2) as u8;
        cell += 1;
    }
    worth
};
