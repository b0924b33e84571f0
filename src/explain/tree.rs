//! The recursion tree of a trace.

use super::{Choice, Event, State, Step, Trace};
use crate::board::Square;

/// A board that the search reached. Fixed queens are part of every board, and make no node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// The queen that led here, which the root lacks.
    pub(crate) queen: Option<Square>,
    pub(crate) random: bool,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    /// The squares that were rejected for the next queen, or struck out for every later one.
    pub(crate) rejected: Vec<Square>,
    /// The number of the solution that this board is.
    pub(crate) solution: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// In the order of the search, so a parent comes before its children.
    pub(crate) nodes: Vec<Node>,
    /// The node at which the tree was cut off, if it was.
    pub(crate) cut: Option<usize>,
}

impl Tree {
    /// Follows a trace from its start until it ends or the tree has `most` nodes.
    pub(crate) fn grow(trace: &mut Trace, most: usize) -> Self {
        let (mut nodes, mut here) = (vec![Node::default()], 0);
        for step in trace {
            match step.event() {
                Event::Place { choice: Choice::Fixed, .. } => {}
                Event::Place { .. } if nodes.len() == most => {
                    return Self { nodes, cut: Some(here) };
                }
                Event::Place { square, choice } => {
                    let (child, random) = (nodes.len(), matches!(choice, Choice::Random { .. }));
                    nodes[here].children.push(child);
                    let (queen, parent) = (Some(square), Some(here));
                    nodes.push(Node { queen, random, parent, ..Node::default() });
                    here = child;
                }
                Event::Backtrack { square } if nodes[here].queen == Some(square) => {
                    here = nodes[here].parent.unwrap_or(0);
                }
                Event::Reject { square, .. } => nodes[here].rejected.push(square),
                Event::Solution => nodes[here].solution = Some(step.totals().solutions),
                Event::Restart => here = 0,
                Event::Prune { .. } => nodes[here].rejected = struck_out(&step),
                _ => {}
            }
        }
        Self { nodes, cut: None }
    }

    /// A node and those above it, up to the root.
    pub(crate) fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.nodes[node].parent)
    }

    pub(crate) fn is_dead_end(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        node.children.is_empty() && node.solution.is_none() && self.cut != Some(index)
    }
}

/// The squares of the empty rows that forward checking no longer holds free.
fn struck_out(step: &Step) -> Vec<Square> {
    let State::Forward { free } = step.state() else { return Vec::new() };
    let is_in_empty_row = |it: &Square| step.queens().iter().all(|queen| queen.row != it.row);
    let squares = Square::all(step.size).filter(is_in_empty_row);
    squares.filter(|square| free.binary_search(square).is_err()).collect()
}
