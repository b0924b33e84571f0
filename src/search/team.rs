//! Searches that share one tree, on any number of threads.
//!
//! A team works in rounds. In each, every member does a fixed amount of work on its own part of the
//! tree, and the first member in the list to find a solution wins. So the number of threads changes
//! only the time, never the result. Several members help even on one thread: proving that there is
//! no solution needs the whole tree anyway, and one bad early choice cannot hide an easy solution.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::cover::Cover;
use crate::board::Square;
use crate::control::{Control, lock};
use crate::error::Result;
use crate::parallel;

const MAX_MEMBERS: u64 = 64;
/// A member's work in one round, at most: a few milliseconds.
const MAX_TURN: u64 = 1 << 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// These queens solve the cover.
    Solved(Vec<Square>),
    Impossible,
}

impl Verdict {
    pub(crate) fn queens(self) -> Option<Vec<Square>> {
        if let Self::Solved(queens) = self { Some(queens) } else { None }
    }
}

/// What a member did with one node of its tree.
#[derive(Debug, Default)]
pub(super) struct Visit {
    /// Its work, in kernel steps or their like.
    pub(super) spent: u64,
    /// The node itself, and those that the kernel searched below it.
    pub(super) nodes: u64,
    pub(super) solutions: u64,
    /// The queens of a solution, if one was wanted.
    pub(super) found: Option<Vec<Square>>,
}

/// A search of part of a tree, which can pause and give work away.
pub(super) trait Member: Send + Sized {
    /// Deals with one node, in search of a solution.
    fn find(&mut self, root: &Cover, control: &Control) -> Result<Visit>;

    fn is_finished(&self) -> bool;

    /// The least depth at which a choice is waiting.
    fn spare_depth(&self) -> Option<usize>;

    /// Gives the largest waiting subtree to a new member.
    fn split(&mut self) -> Option<Self>;
}

#[derive(Debug)]
pub(super) struct Team<M> {
    members: Vec<M>,
    pub(super) spent: u64,
}

impl<M: Member> Team<M> {
    pub(super) fn new(first_member: M) -> Self {
        Self { members: vec![first_member], spent: 0 }
    }

    /// Searches on, for about as long as it has so far and at most a fraction of a second. Adds
    /// to `nodes` those that it visits.
    pub(super) fn round(
        &mut self,
        root: &Cover,
        nodes: &mut u64,
        control: &Control,
    ) -> Result<Option<Verdict>> {
        let mut visits = self.take_turns(root, control)?;
        self.spent += visits.iter().map(|(_, visit)| visit.spent).sum::<u64>();
        *nodes += visits.iter().map(|(_, visit)| visit.nodes).sum::<u64>();
        visits.sort_by_key(|&(member, _)| member);
        if let Some(queens) = visits.into_iter().find_map(|(_, visit)| visit.found) {
            return Ok(Some(Verdict::Solved(queens)));
        }
        self.members.retain(|member| !member.is_finished());
        // Large covers get few members: their nodes cost much time and memory, and a single search
        // reaches the depth of a solution soonest.
        let room = (1 << 18) / (root.candidates.len() as u64 + 1);
        while (self.members.len() as u64) < room.min(self.spent >> 17).clamp(1, MAX_MEMBERS) {
            let giver =
                self.members.iter_mut().min_by_key(|it| it.spare_depth().unwrap_or(usize::MAX));
            let Some(member) = giver.and_then(M::split) else { break };
            self.members.push(member);
        }
        Ok(self.members.is_empty().then_some(Verdict::Impossible))
    }

    /// Gives each member a turn, and returns its visits with its place in the list.
    fn take_turns(&mut self, root: &Cover, control: &Control) -> Result<Vec<(u64, Visit)>> {
        let count = self.members.len() as u64;
        let turn = (self.spent / count).clamp(1, MAX_TURN);
        let members = Vec::from_iter(self.members.iter_mut().map(Mutex::new));
        let winner = AtomicU64::new(count);
        let visits = parallel::run(control, count, Vec::new, |visits, at| {
            let mut member = lock(&members[at as usize]);
            let mut spent = 0;
            while spent < turn && !member.is_finished() && at < winner.load(Ordering::Relaxed) {
                control.poll()?;
                let visit = member.find(root, control)?;
                if visit.found.is_some() {
                    winner.fetch_min(at, Ordering::Relaxed);
                }
                spent += visit.spent;
                visits.push((at, visit));
            }
            Ok(())
        })?;
        Ok(visits.into_iter().flatten().collect())
    }
}
