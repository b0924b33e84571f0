//! A hint in words.

use std::fmt::Display;

use crate::board::{Base, Square};
use crate::hint::{Group, Hint, Reason};

impl Hint {
    /// The step and its reason, in one sentence.
    pub fn to_text(&self, base: Base) -> String {
        let list =
            |squares: &[Square], last| listed(squares.iter().map(|&it| base.square(it)), last);
        let (squares, groups) =
            (list(&self.squares, "and"), self.names_of(self.reason.groups(), base));
        let mut text = match &self.reason {
            Reason::LastSquare { .. } => {
                format!("{groups} has only one free square, so place a queen on {squares}.")
            }
            Reason::Confined { within, .. } => {
                let verb = if within.len() == 1 { "lies" } else { "lie" };
                format!(
                    "{groups} {verb} within {}, so rule out {squares}.",
                    self.names_of(within, base)
                )
            }
            Reason::WouldEmpty { .. } => {
                let (any, them) = (
                    list(&self.squares, "or"),
                    if self.squares.len() == 1 { "it" } else { "them" },
                );
                format!("A queen on {any} would leave {groups} no free square, so rule {them} out.")
            }
            Reason::WhatIf { forced, .. } => format!(
                "A queen on {squares} would force {}, and leave {groups} no free square, so rule it out.",
                list(forced, "then")
            ),
            Reason::Search => {
                format!(
                    "No short deduction applies, but a search finds no solution with {squares}, so rule it out."
                )
            }
            Reason::MisplacedQueen => {
                format!("The queen on {squares} is misplaced: take her back.")
            }
            Reason::WrongMark => format!("The mark on {squares} is wrong: take it back."),
            Reason::Solved => "The puzzle is solved.".into(),
            Reason::SeveralSolutions => {
                "Nothing more follows: every free square is in one of several solutions.".into()
            }
            Reason::NoSolution => "The puzzle has no solution.".into(),
        };
        text[..1].make_ascii_uppercase();
        text
    }

    /// The kind of a group, and its number or label.
    pub(crate) fn name_of(&self, group: Group, base: Base) -> (&'static str, String) {
        match group {
            Group::Row(row) => ("row", (row + base.offset()).to_string()),
            Group::Column(column) => ("column", (column + base.offset()).to_string()),
            Group::Region(region) => {
                let label = self.board.regions().and_then(|it| it.labels().get(region as usize));
                ("region", label.cloned().unwrap_or_default())
            }
        }
    }

    /// Groups of one kind, as in `rows 1 and 2`.
    fn names_of(&self, groups: &[Group], base: Base) -> String {
        let kind = groups.first().map_or("", |&first| self.name_of(first, base).0);
        let names = listed(groups.iter().map(|&group| self.name_of(group, base).1), "and");
        format!("{kind}{} {names}", if groups.len() == 1 { "" } else { "s" })
    }
}

/// `a, b and c`.
fn listed(items: impl Iterator<Item = impl Display>, before_last: &str) -> String {
    match Vec::from_iter(items.map(|item| item.to_string())).split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {before_last} {last}", others.join(", ")),
        None => String::new(),
    }
}
