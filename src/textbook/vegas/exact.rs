//! The exact cost of every stop, from one walk over the whole search tree.
//!
//! The random stage reaches a node with a chance that is split evenly among the node's children.
//! If it stops there, the backtracker visits the nodes below it up to the first solution, or all
//! of them. Both numbers follow from the children's, so each node is visited once. The mirror
//! image of a subtree is that subtree searched from the right, so half the board is enough.

use super::costs::{Cost, Figure};
use super::subtree::{Subtree, Sums};
use super::sweep::Sweep;
use crate::control::{Control, Meter};
use crate::error::{Result, Task};
use crate::parallel;
use crate::textbook::bitmask::Masks;

/// The largest board of an exact [`table`](super::table()).
pub(super) const MAX_TABLE_SIZE: u32 = 16;

/// The threads share out the subtrees that start this many rows down.
const SPLIT: usize = 4;

/// The exact cost of each stop from 0 to `size`.
pub(super) fn costs(size: u32, control: &Control) -> Result<Vec<Cost>> {
    Task::VegasTable.hold(size, MAX_TABLE_SIZE)?;
    let mut starts = Vec::new();
    Walk::new(size).top(ReachedNode::root(size), &mut |node| {
        starts.push(node);
        (Subtree::with_children(0), Walk::new(size))
    });

    let tasks = starts.len() as u64;
    let meter = Meter::new(control, tasks);
    let start = || (Sweep::new(size), Vec::new());
    let threads = parallel::run(control, tasks, start, |(sweep, results), task| {
        let (ReachedNode { masks, row, chance }, mut walk) =
            (starts[task as usize], Walk::new(size));
        results.push((task, sweep.run(masks, chance, &mut walk.levels[row..=size as usize]), walk));
        meter.advance(1);
        Ok(())
    })?;
    // Adding in a fixed order gives the same last digits on any number of threads.
    let mut results = Vec::from_iter(threads.into_iter().flat_map(|(_, results)| results));
    results.sort_by_key(|&(task, ..)| std::cmp::Reverse(task));
    let mut walk = Walk::new(size);
    let root = walk.top(ReachedNode::root(size), &mut |_| {
        results.pop().map(|(_, subtree, part)| (subtree, part)).expect("the walk is the same")
    });
    walk.levels[0].count(1.0, root);
    Ok(walk.costs())
}

/// A node of the search tree, as the random stage reaches it.
#[derive(Clone, Copy)]
struct ReachedNode {
    masks: Masks,
    row: usize,
    /// The probability that the random stage comes here, or to the mirror image.
    chance: f64,
}

impl ReachedNode {
    fn root(size: u32) -> Self {
        Self { masks: Masks::top((1 << size) - 1), row: 0, chance: 1.0 }
    }
}

/// The statistics gathered by a walk over the search tree: one [`Sums`] for each depth.
struct Walk {
    size: usize,
    levels: [Sums; MAX_TABLE_SIZE as usize + 1],
}

impl Walk {
    fn new(size: u32) -> Self {
        Self { size: size as usize, levels: Default::default() }
    }

    /// Walks the rows above [`SPLIT`] in the left half of the board, and asks `below` for the rest.
    fn top(
        &mut self,
        node: ReachedNode,
        below: &mut impl FnMut(ReachedNode) -> (Subtree, Self),
    ) -> Subtree {
        if node.row == SPLIT.min(self.size) {
            let (subtree, part) = below(node);
            self.levels.iter_mut().zip(part.levels).for_each(|(sums, more)| sums.add(more));
            return subtree;
        }
        let (mut masks, row) = (node.masks, node.row + 1);
        let count = masks.free.count_ones() as usize;
        let mirrors = if node.row == 0 { count / 2 } else { 0 };
        let mut children = Vec::new();
        for index in 0..count - mirrors {
            let chance = node.chance / count as f64 * if index < mirrors { 2.0 } else { 1.0 };
            let queen = masks.take();
            let masks = masks.below(queen, (1 << self.size) - 1);
            children.push(self.top(ReachedNode { masks, row, chance }, below));
            match children[index] {
                child if child.is_dead_end() => self.levels[row].stuck += chance,
                child => self.levels[row].count(chance, child),
            }
        }
        let images = children[..mirrors].iter().rev().map(|child| child.mirrored());
        let mut subtree = Subtree::with_children(count as u32);
        for (child, rank) in children.iter().copied().chain(images).zip(0..) {
            subtree.add_child(child, rank);
        }
        subtree
    }

    fn costs(&self) -> Vec<Cost> {
        let exact = |value| Figure { value, interval: None };
        // The attempts whose random stage hits a dead end at or before the current stop: their
        // probability, and their nodes weighted by probability.
        let (mut stuck, mut stuck_nodes) = (0.0, 0.0);
        let cost = |(stop, sums): (usize, &Sums)| {
            stuck += sums.stuck;
            stuck_nodes += sums.stuck * (stop + 1) as f64;
            let (p, failure) = (sums.solved, sums.failed + stuck);
            let on_success = sums.solved_nodes + p * stop as f64;
            let on_failure = sums.failed_nodes + sums.failed * stop as f64 + stuck_nodes;
            Cost {
                stop: stop as u32,
                p: exact(p / (p + failure)),
                s: (p > 0.0).then(|| exact(on_success / p)),
                e: (failure > 0.0).then(|| exact(on_failure / failure)),
                t: (p > 0.0).then(|| exact((on_success + on_failure) / p)),
            }
        };
        self.levels[..=self.size].iter().enumerate().map(cost).collect()
    }
}
