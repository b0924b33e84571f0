//! A search for covers whose diagonals are nearly all needed. It branches on *totals*: how many
//! queens stand in an even row and an even column, and whether a diagonal has a queen.
//!
//! When queens crowd into one corner, those that are left need almost every free diagonal. One more
//! queen then says little, but a total says much, since it must be a whole number. Take the first 15
//! rows of a first solution for side 44. Fractions of queens can complete them, but only with 5.74 to
//! 6.47 new queens in even rows and even columns. So there are 6, and after a few choices of whether
//! a diagonal is used, not even fractions can.
//!
//! Once every diagonal is decided, a [`Searcher`] places the queens, with four needed lines each.

use super::cover::Cover;
use super::fractions::{self, Fractions, Quota};
use super::prices::{self, Prices};
use super::searcher::Searcher;
use super::team::{Member, Visit};
use crate::backend::Backend;
use crate::board::Rules;
use crate::control::Control;
use crate::error::Result;
use crate::random::decay;

/// With more lines, a step of Newton's method takes over some hundredths of a second.
const MAX_LINES: usize = 512;
/// With fewer rows, the search by queens is through before this one would gain.
const LEAST_ROWS: usize = 24;
/// This search is used only if the variances of the diagonals' use add up to less than this for
/// each open row. An open board has about 0.7.
const MAX_VARIANCE: f32 = 0.3;
/// A diagonal is as good as decided if its slack is this near to 0 or 1.
const DECIDED: f64 = 0.002;

/// A depth-first search of part of the tree.
#[derive(Debug)]
pub(super) struct Totals {
    /// The nodes that are waiting, the next one last.
    stack: Vec<Node>,
    /// A node without a total to branch on, and its search.
    leaf: Option<(Cover, Searcher)>,
}

#[derive(Clone, Debug)]
struct Node {
    cover: Cover,
    quota: Quota,
}

impl Totals {
    /// Whether a cover needs all its rows, and its prices leave little doubt about its diagonals.
    pub(super) fn suits(cover: &Cover) -> bool {
        let mut loads = vec![0.0f32; cover.lines.len()];
        for (candidate, cost) in cover.candidates.iter().zip(cover.costs()) {
            candidate.lines.iter().for_each(|&line| loads[line as usize] += prices::share(cost));
        }
        let (straight, diagonals) = (&cover.lines[..cover.starts[2]], &loads[cover.starts[2]..]);
        let doubt: f32 = diagonals.iter().map(|load| load * (1.0 - load).abs()).sum();
        cover.rules == Rules::Queens
            && cover.lines.len() <= MAX_LINES
            && cover.open_rows() >= LEAST_ROWS
            && straight.iter().all(|line| line.needed)
            && doubt < MAX_VARIANCE * cover.open_rows() as f32
    }

    /// Starts with three branches on the number of queens in an even row and an even column:
    /// exactly the likeliest number, fewer, and more.
    pub(super) fn new(root: &Cover) -> Self {
        let even = Quota { of_even: true, queens: 0, exact: true, price: 0.0 };
        let shares = root
            .candidates
            .iter()
            .zip(root.costs())
            .map(|(it, cost)| (it.square, prices::share(cost)));
        let all = root.queens.iter().map(|&queen| (queen, 1.0)).chain(shares);
        let likeliest: f32 =
            all.filter(|&(square, _)| even.counts(square)).map(|(_, share)| share).sum();
        let rows = (root.queens.len() + root.open_rows()) as i64;
        let queens = rows.min((likeliest + 0.5) as i64);
        let fewer = Quota { queens: queens - 1, exact: false, ..even };
        let more = Quota { of_even: false, queens: rows - queens - 1, ..fewer };
        let stack = [more, fewer, Quota { queens, ..even }]
            .map(|quota| Node { cover: root.clone(), quota });
        Self { stack: stack.into(), leaf: None }
    }

    fn branch(&mut self, Node { mut cover, quota }: Node, fractions: &Fractions) {
        if !quota.exact {
            let fewer = Quota { queens: quota.queens - 1, ..quota };
            let quotas = [fewer, Quota { exact: true, ..quota }];
            self.stack.extend(quotas.map(|quota| Node { cover: cover.clone(), quota }));
        } else if let Some(line) = sharpest_diagonal(&cover, fractions) {
            let likelier = fractions.slacks[line] < 0.5;
            let covers = [!likelier, likelier].map(|needed| cover.deciding(line, needed));
            self.stack.extend(covers.into_iter().flatten().map(|cover| Node { cover, quota }));
        } else if prices::improve(&mut cover, 256) != Prices::Refuting {
            self.leaf = Some((cover, Searcher::new(Backend::best())));
        }
    }
}

/// The undecided diagonal whose slack is the most standard deviations from both 0 and 1.
fn sharpest_diagonal(cover: &Cover, fractions: &Fractions) -> Option<usize> {
    let survivors = |line: usize| {
        let (slack, spread) = (fractions.slacks[line], 2.0 * fractions.variance(line).max(1e-9));
        decay(slack * slack / spread) + decay((1.0 - slack) * (1.0 - slack) / spread)
    };
    let undecided = (0..cover.lines.len())
        .filter(|&line| (DECIDED..1.0 - DECIDED).contains(&fractions.slacks[line]));
    undecided
        .map(|line| (survivors(line), line))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, line)| line)
}

impl Member for Totals {
    fn find(&mut self, _root: &Cover, control: &Control) -> Result<Visit> {
        if let Some((cover, searcher)) = &mut self.leaf {
            let visit = searcher.find(cover, control);
            self.leaf.take_if(|(_, searcher)| searcher.is_finished());
            return visit;
        }
        let mut visit = Visit { nodes: 1, ..Visit::default() };
        let Some(mut node) = self.stack.pop() else { return Ok(visit) };
        if node.cover.is_solved() {
            visit.found = Some(node.cover.queens);
        } else if node.quota.queens >= 0
            && let Some(fractions) =
                fractions::solve(&mut node.cover, &mut node.quota, &mut visit.spent, control)?
        {
            self.branch(node, &fractions);
        }
        Ok(visit)
    }

    fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.leaf.is_none()
    }

    fn spare_depth(&self) -> Option<usize> {
        let spare = self.stack.first().filter(|_| self.stack.len() > 1 || self.leaf.is_some())?;
        Some(spare.cover.lines.iter().filter(|line| line.needed).count())
    }

    fn split(&mut self) -> Option<Self> {
        self.spare_depth()?;
        Some(Self { stack: vec![self.stack.remove(0)], leaf: None })
    }
}
