//! The inner search, over a [`Packed`] cover.
//!
//! Each step places one queen and picks the row or column with the fewest candidates left. Whether
//! the queen was forced, and whether she leads to a dead end, is as good as random, so a step takes
//! no branch on either. It then waits only on its own chain of loads, and several searches take
//! turns to keep the processor busy meanwhile.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use fearless_simd::{Simd, prelude::*, u64x4};

use super::packed::{Block, Packed};
use crate::Backend;
use crate::backend::vectorized;

/// The searches that take turns, each on its own part of the tree.
const STRANDS: usize = 4;

/// Takes the state of a solution, and says whether to look for more.
type Visit<'a> = &'a mut dyn FnMut(&[Block]) -> ControlFlow<()>;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    /// The queens placed, about.
    pub(super) steps: u64,
    /// Whether every solution was visited.
    pub(super) finished: bool,
}

/// Visits solutions for at most `budget` steps, in an order that is the same on every back end.
pub(super) fn search(packed: &Packed, backend: Backend, budget: u64, visit: Visit) -> Effort {
    match packed.start.len() {
        1 => vectorized!(backend, simd => run::<_, 1>(simd, packed, budget, visit)),
        2 => vectorized!(backend, simd => run::<_, 2>(simd, packed, budget, visit)),
        3 => vectorized!(backend, simd => run::<_, 3>(simd, packed, budget, visit)),
        4 => vectorized!(backend, simd => run::<_, 4>(simd, packed, budget, visit)),
        _ => vectorized!(backend, simd => run::<_, 6>(simd, packed, budget, visit)),
    }
}

/// A state, and the candidates of one line that are still to be tried in it.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Frame<const WIDTH: usize> {
    state: [Block; WIDTH],
    word: usize,
    untried: u64,
}

#[inline(always)]
fn run<S: Simd, const WIDTH: usize>(simd: S, packed: &Packed, budget: u64, visit: Visit) -> Effort {
    let fields: [Block; WIDTH] = packed.fields.as_chunks().0[0];
    let spared: &[[Block; WIDTH]] = packed.spared.as_chunks().0;
    let owners = &packed.owners[..256 * WIDTH];
    let start: [Block; WIDTH] = packed.start.as_chunks().0[0];
    let Some((word, untried)) = shortest_line(&start, &fields) else {
        return Effort { steps: 0, finished: visit(&start).is_continue() };
    };
    // The strands' stacks are interleaved: frame `depth` of a strand is at `depth * STRANDS + strand`.
    let depth = packed.cover.open_rows() + 1;
    let mut frames = vec![Frame { state: start, word, untried }; depth * STRANDS];
    let mut heights = [0; STRANDS];
    heights[0] = 1;
    let mut steps = 0;
    while steps < budget {
        steps += STRANDS as u64;
        for strand in 0..STRANDS {
            if heights[strand] == 0 && !take_over(&mut frames, &mut heights, strand) {
                if heights == [0; STRANDS] {
                    return Effort { steps, finished: true };
                }
                continue;
            }
            let parent = &mut frames[(heights[strand] - 1) * STRANDS + strand];
            let owner = owners[parent.word * 64 + parent.untried.trailing_zeros() as usize];
            parent.untried &= parent.untried - 1;
            // The child takes the place of a parent that has nothing left to try.
            let height = heights[strand] - usize::from(parent.untried == 0);
            let (state, census) = place(simd, &parent.state, &spared[usize::from(owner)], &fields);
            let child = &mut frames[height * STRANDS + strand];
            child.state = state;
            heights[strand] = height + usize::from(!census.dead);
            if census.up_to_two != 0 {
                let forced = census.up_to_one != 0;
                let words = select_unpredictable(forced, census.up_to_one, census.up_to_two);
                child.word = words.trailing_zeros() as usize;
                let (state, fields) =
                    (child.state.as_flattened()[child.word], fields.as_flattened()[child.word]);
                let fewer = drop_one(state & fields, fields);
                let fewer = select_unpredictable(forced, fewer, drop_one(fewer, fields));
                child.untried = first_emptied(state, fewer, fields);
            } else if let Some(line) = shortest_line(&child.state, &fields) {
                (child.word, child.untried) = line;
            } else if visit(&child.state).is_continue() {
                heights[strand] = height;
            } else {
                return Effort { steps, finished: false };
            }
        }
    }
    Effort { steps, finished: false }
}

/// What a state's open lines have left.
struct Census {
    /// Whether one has no candidate.
    dead: bool,
    /// A bit for each word in which one has at most one candidate.
    up_to_one: u32,
    /// The same for at most two.
    up_to_two: u32,
}

#[inline(always)]
fn place<S: Simd, const WIDTH: usize>(
    simd: S,
    parent: &[Block; WIDTH],
    spared: &[Block; WIDTH],
    fields: &[Block; WIDTH],
) -> ([Block; WIDTH], Census) {
    let zero = u64x4::splat(simd, 0);
    let mut child = [[0; 4]; WIDTH];
    let (mut dead, mut over_one, mut over_two) = (zero, 0, 0);
    for at in 0..WIDTH {
        let fields = u64x4::load_array_ref(simd, &fields[at]);
        let state =
            u64x4::load_array_ref(simd, &parent[at]) & u64x4::load_array_ref(simd, &spared[at]);
        child[at] = state.to_array();
        let (left, guards) = (state & fields, state & !fields);
        let carried = left + fields;
        dead |= guards & !carried;
        let left = left & carried;
        let carried = left + fields;
        over_one |= (guards & !carried).simd_eq(zero).to_bitmask() << (4 * at);
        let carried = (left & carried) + fields;
        over_two |= (guards & !carried).simd_eq(zero).to_bitmask() << (4 * at);
    }
    let all = (1 << (4 * WIDTH)) - 1;
    let dead = !dead.simd_eq(zero).all_true();
    (child, Census { dead, up_to_one: over_one as u32 ^ all, up_to_two: over_two as u32 ^ all })
}

/// Clears the lowest bit of each field.
#[inline(always)]
fn drop_one(left: u64, fields: u64) -> u64 {
    left & (left + fields)
}

/// The candidates in `state` of the first open line that has none in `fewer`.
#[inline(always)]
fn first_emptied(state: u64, fewer: u64, fields: u64) -> u64 {
    let guards = state & !fields & !(fewer + fields);
    let below_guard = guards.wrapping_sub(1) & !guards;
    // The field reaches down to the guard of the field before it, if there is one.
    let field_start = 64 - (below_guard & !fields).leading_zeros();
    (state & below_guard).wrapping_shr(field_start).wrapping_shl(field_start)
}

/// The word and the candidates of the first open line with the fewest, if any line is open.
#[inline(always)]
fn shortest_line<const WIDTH: usize>(
    state: &[Block; WIDTH],
    fields: &[Block; WIDTH],
) -> Option<(usize, u64)> {
    let mut fewer = *state;
    let (state, fields) = (state.as_flattened(), fields.as_flattened());
    if state.iter().zip(fields).fold(0, |guards, (state, fields)| guards | state & !fields) == 0 {
        return None;
    }
    let fewer = fewer.as_flattened_mut();
    loop {
        let mut words = 0u32;
        for word in 0..4 * WIDTH {
            fewer[word] = drop_one(fewer[word] & fields[word], fields[word]);
            let emptied = state[word] & !fields[word] & !(fewer[word] + fields[word]);
            words |= u32::from(emptied != 0) << word;
        }
        if words != 0 {
            let word = words.trailing_zeros() as usize;
            return Some((word, first_emptied(state[word], fewer[word], fields[word])));
        }
    }
}

/// Gives an idle strand the bottom frame of another that has more, if there is one.
#[cold]
fn take_over<T: Copy>(frames: &mut [T], heights: &mut [usize; STRANDS], idle: usize) -> bool {
    let Some(busy) = (0..STRANDS).filter(|&s| heights[s] > 1).max_by_key(|&s| heights[s]) else {
        return false;
    };
    frames[idle] = frames[busy];
    heights[idle] = 1;
    heights[busy] -= 1;
    for depth in 0..heights[busy] {
        frames[depth * STRANDS + busy] = frames[(depth + 1) * STRANDS + busy];
    }
    true
}
