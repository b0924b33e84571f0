//! Hints and new puzzles as JSON. `docs/regions.md` lists the keys.

use super::write::puzzle_json;
use crate::board::{Base, Square};
use crate::format::object;
use crate::generate::Level;
use crate::hint::{Group, Hint, Reason};

impl Hint {
    /// One JSON object, on one line.
    pub fn to_json(&self, base: Base) -> String {
        let pair = |&square: &Square| [base.square(square).row, base.square(square).column];
        let group = |&group: &Group| {
            let (kind, name) = self.name_of(group, base);
            match (group, name.parse::<u32>()) {
                (Group::Row(_) | Group::Column(_), Ok(number)) => object! { kind: number },
                _ => object! { kind: name },
            }
        };
        let (within, forced) = match &self.reason {
            Reason::Confined { within, .. } => (&within[..], &[][..]),
            Reason::WhatIf { forced, .. } => (&[][..], &forced[..]),
            _ => Default::default(),
        };
        let action = match self.reason {
            _ if self.squares.is_empty() => "none",
            Reason::LastSquare { .. } => "place",
            Reason::MisplacedQueen | Reason::WrongMark => "take_back",
            _ => "rule_out",
        };
        let object = object! {
            "reason": self.reason.name(),
            "action": action,
            "squares": Vec::from_iter(self.squares.iter().map(pair)),
            "groups": Vec::from_iter(self.reason.groups().iter().map(group)),
            "within": Vec::from_iter(within.iter().map(group)),
            "forced": Vec::from_iter(forced.iter().map(pair)),
            "difficulty": self.reason.difficulty().map(|it| it.name()),
            "text": self.to_text(base),
        };
        object.to_string()
    }
}

impl Level {
    /// The puzzle as one line of JSON, with its `difficulty`.
    pub fn to_json(&self) -> String {
        let mut text = puzzle_json(&self.puzzle);
        text.pop();
        format!(r#"{text},"difficulty":"{}"}}"#, self.difficulty)
    }
}
