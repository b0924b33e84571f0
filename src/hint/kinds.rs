//! What a hint says.

use std::fmt;
use std::str::FromStr;

use crate::board::{Puzzle, Square};
use crate::error::{Error, Result};

/// One step toward a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The board before the step: the puzzle with the queens so far fixed, and the marks blocked.
    pub board: Puzzle,
    /// Why the step is right. It also tells what to do with the squares.
    pub reason: Reason,
    /// The squares that the step is about, in order.
    pub squares: Vec<Square>,
}

/// Squares that need exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// This row.
    Row(u32),
    /// This column.
    Column(u32),
    /// The region of this [number](crate::Regions).
    Region(u32),
}

/// The reason of a [`Hint`]. The deductions come first, from the simplest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The square is the only free one of a group, and takes a queen.
    #[non_exhaustive]
    LastSquare {
        /// That group.
        group: Group,
    },
    /// Some groups are confined to as many others, whose other squares are ruled out.
    #[non_exhaustive]
    Confined {
        /// Groups of one kind.
        groups: Vec<Group>,
        /// The groups of another kind that hold all their free squares.
        within: Vec<Group>,
    },
    /// A queen on any of the squares would leave a group no free square, so they are ruled out.
    #[non_exhaustive]
    WouldEmpty {
        /// That group.
        group: Group,
    },
    /// A queen on the square would do that after forcing up to six others, so it is ruled out.
    #[non_exhaustive]
    WhatIf {
        /// The forced queens in their order, each on the last square of some group.
        forced: Vec<Square>,
        /// The group that is then empty.
        group: Group,
    },
    /// No deduction applies, but a complete search rules the square out.
    Search,
    /// No solution has the queen on the square, together with the earlier ones. She must go.
    MisplacedQueen,
    /// No solution avoids the marked square, together with the earlier ones. The mark must go.
    WrongMark,
    /// The board is full.
    Solved,
    /// Every free square is in some solution, so one must be chosen.
    SeveralSolutions,
    /// The puzzle has no solution, wherever its queens stand.
    NoSolution,
}

impl Reason {
    /// A name in snake case, such as `last_square`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::LastSquare { .. } => "last_square",
            Self::Confined { .. } => "confined",
            Self::WouldEmpty { .. } => "would_empty",
            Self::WhatIf { .. } => "what_if",
            Self::Search => "search",
            Self::MisplacedQueen => "misplaced_queen",
            Self::WrongMark => "wrong_mark",
            Self::Solved => "solved",
            Self::SeveralSolutions => "several_solutions",
            Self::NoSolution => "no_solution",
        }
    }

    /// How hard it is, if it is a deduction.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::LastSquare { .. } => Some(Difficulty::Easy),
            Self::Confined { groups, .. } if groups.len() == 1 => Some(Difficulty::Easy),
            Self::Confined { .. } | Self::WouldEmpty { .. } => Some(Difficulty::Medium),
            Self::WhatIf { .. } => Some(Difficulty::Hard),
            _ => None,
        }
    }

    /// The groups that it rests on, which are the ones to look at.
    pub fn groups(&self) -> &[Group] {
        match self {
            Self::LastSquare { group }
            | Self::WouldEmpty { group }
            | Self::WhatIf { group, .. } => std::slice::from_ref(group),
            Self::Confined { groups, .. } => groups,
            _ => &[],
        }
    }
}

impl Hint {
    /// All the squares of the reason's [groups](Reason::groups), in order.
    pub fn focus(&self) -> Vec<Square> {
        let holds = |group: &Group, square: Square| match *group {
            Group::Row(row) => square.row == row,
            Group::Column(column) => square.column == column,
            Group::Region(region) => {
                self.board.regions().and_then(|it| it.region(square)) == Some(region)
            }
        };
        let is_in_focus =
            |&square: &Square| self.reason.groups().iter().any(|it| holds(it, square));
        Square::all(self.board.size()).filter(is_in_focus).collect()
    }
}

/// The hardest deduction that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Last squares, and one group confined to another.
    Easy,
    /// Anything short of a what-if.
    Medium,
    /// A what-if.
    Hard,
}

impl Difficulty {
    /// All of them, the easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name that `--difficulty` takes.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::error::choose("difficulty", name, Self::ALL, Self::name)
    }
}
