//! The report of `queens check` for people.

use std::io::{self, Write};

use queens::Solution;
use queens::format::Base;

use super::{Fault, Report, Summary};

/// A missing solution is cut short after this many columns.
const COLUMNS_SHOWN: usize = 100;

pub struct Text<W> {
    out: W,
    /// The number of the last board that has been reported.
    reported: u64,
    /// A lone board needs no number, so the fault of board 1 waits until that is known.
    held: Option<Fault>,
}

impl<W: Write> Text<W> {
    pub fn new(out: W) -> Self {
        Self { out, reported: 0, held: None }
    }

    /// Reports every board up to this one: the held fault, and the rest as valid.
    fn catch_up(&mut self, last: u64) -> io::Result<()> {
        if let Some(fault) = self.held.take() {
            self.numbered(&fault)?;
        }
        match self.reported + 1 {
            first if first > last => Ok(()),
            first if first == last => writeln!(self.out, "board {first}: valid"),
            first => writeln!(self.out, "boards {first} to {last}: valid"),
        }
    }

    fn numbered(&mut self, fault: &Fault) -> io::Result<()> {
        self.reported = fault.number;
        write!(self.out, "board {} (line {}): ", fault.number, fault.line)?;
        self.explain(fault)
    }

    fn explain(&mut self, fault: &Fault) -> io::Result<()> {
        match fault.duplicate_of {
            Some(original) => writeln!(self.out, "a duplicate of board {original}"),
            None => writeln!(self.out, "{}", fault.verdict),
        }?;
        let reasons = fault.verdict.reasons(fault.base);
        reasons.iter().try_for_each(|reason| writeln!(self.out, "  {reason}"))
    }
}

impl<W: Write> Report for Text<W> {
    fn fault(&mut self, fault: Fault) -> io::Result<()> {
        if fault.number == 1 {
            self.held = Some(fault);
            return Ok(());
        }
        self.catch_up(fault.number - 1)?;
        self.numbered(&fault)
    }

    fn finish(&mut self, summary: &Summary) -> io::Result<()> {
        let Summary { boards, invalid, size, base, ref list } = *summary;
        if boards == 1 && list.is_none() {
            return match self.held.take() {
                Some(fault) => self.explain(&fault),
                None => {
                    writeln!(self.out, "valid: {size} queen{}", if size == 1 { "" } else { "s" })
                }
            };
        }
        if self.reported > 0 || self.held.is_some() {
            self.catch_up(boards)?;
        }
        let Some(list) = list else {
            return match invalid {
                0 => writeln!(self.out, "valid: all {boards} boards"),
                _ => writeln!(self.out, "invalid: {invalid} of {boards} boards"),
            };
        };
        if self.reported == 0 && !list.is_complete() {
            self.catch_up(boards)?;
        }
        for solution in &list.missing.first {
            writeln!(self.out, "missing: {}", columns(solution, base))?;
        }
        writeln!(self.out, "{list}")
    }
}

fn columns(solution: &Solution, base: Base) -> String {
    let shown = solution.columns().iter().take(COLUMNS_SHOWN);
    let mut words: Vec<_> = shown.map(|column| (column + base.offset()).to_string()).collect();
    words.extend((words.len() < solution.columns().len()).then(|| "...".to_owned()));
    words.join(" ")
}
