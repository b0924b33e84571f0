//! A puzzle for another solver: a variable for each square, and every rule spelled out.
//!
//! Nothing is simplified, so a solver's verdict does not depend on this program's reasoning. The
//! satisfying assignments of either file are exactly the puzzle's solutions.

use std::io::Write;

use crate::board::{Line, Puzzle, Rules, Square};
use crate::error::{MAX_LP_SIZE, Result, Task};

/// The file grows with the cube of the side, to 400 MB here.
const MAX_DIMACS_SIZE: u32 = 256;
/// Some readers of LP files take only short lines.
const TERMS_PER_LINE: usize = 8;

/// Writes a puzzle of side 256 or less for a SAT solver, in DIMACS CNF.
///
/// Variable r * n + c + 1 says that a queen stands on (r, c). There are no other variables.
///
/// ```
/// let mut text = Vec::new();
/// queens::format::write_dimacs(&queens::Puzzle::new(1), &mut text)?;
/// assert!(text.ends_with(b"p cnf 1 2\n1 0\n1 0\n"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn write_dimacs(puzzle: &Puzzle, mut out: impl Write) -> Result<()> {
    let size = puzzle.size();
    Task::WriteDimacs.hold(size, MAX_DIMACS_SIZE)?;
    let variable = |square: &Square| square.row * size + square.column + 1;
    let pairs = lines(puzzle).map(|(.., squares)| squares.len() * (squares.len() - 1) / 2);
    let clauses = pairs.sum::<usize>()
        + lines(puzzle).filter(|line| line.1).count()
        + settled(puzzle).count();
    writeln!(out, "c Queens on the {size} by {size} board.")?;
    writeln!(out, "c Variable r * {size} + c + 1 is a queen in row r and column c, both from 0.")?;
    writeln!(out, "p cnf {} {clauses}", size * size)?;
    for (square, has_queen) in settled(puzzle) {
        writeln!(out, "{}{} 0", if has_queen { "" } else { "-" }, variable(&square))?;
    }
    for (_, needs_queen, squares) in lines(puzzle) {
        let variables = Vec::from_iter(squares.iter().map(|square| variable(square).to_string()));
        if needs_queen {
            writeln!(out, "{} 0", variables.join(" "))?;
        }
        for (index, first) in variables.iter().enumerate() {
            let clause = |second| ["-", first, " -", second, " 0\n"];
            let clauses = variables[index + 1..].iter().map(String::as_str).flat_map(clause);
            out.write_all(String::from_iter(clauses).as_bytes())?;
        }
    }
    Ok(())
}

/// Writes a puzzle of side 2,000 or less for a MIP solver, in the LP format of CPLEX.
///
/// The binary variable `q_R_C` says that a queen stands on (R, C). There are no other variables.
pub fn write_lp(puzzle: &Puzzle, mut out: impl Write) -> Result<()> {
    let size = puzzle.size();
    Task::WriteLp.hold(size, MAX_LP_SIZE)?;
    let variables = |squares: &[Square], between: &str| {
        let name = |Square { row, column }: &Square| format!("q_{row}_{column}");
        let line = |some: &[Square]| Vec::from_iter(some.iter().map(name)).join(between);
        Vec::from_iter(squares.chunks(TERMS_PER_LINE).map(line)).join(&format!("\n {between}"))
    };
    writeln!(out, "\\ Queens on the {size} by {size} board.")?;
    writeln!(out, "\\ q_R_C is a queen in row R and column C, both from 0.")?;
    writeln!(out, "Minimize\n nothing:{}\nSubject To", if size > 0 { " 0 q_0_0" } else { "" })?;
    for (Square { row, column }, has_queen) in settled(puzzle) {
        let (name, value) = if has_queen { ("fixed", 1) } else { ("forbidden", 0) };
        writeln!(out, " {name}_{row}_{column}: q_{row}_{column} = {value}")?;
    }
    for (name, needs_queen, squares) in lines(puzzle) {
        let relation = if needs_queen { "=" } else { "<=" };
        writeln!(out, " {name}: {} {relation} 1", variables(&squares, " + "))?;
    }
    writeln!(out, "Binary")?;
    for (.., row) in lines(puzzle).take(size as usize) {
        writeln!(out, " {}", variables(&row, " "))?;
    }
    Ok(writeln!(out, "End")?)
}

/// The squares that must have a queen, and those that must not. One may be both.
fn settled(puzzle: &Puzzle) -> impl Iterator<Item = (Square, bool)> {
    let all = Square::all(puzzle.size());
    let forbidden = all.filter(|&square| puzzle.forbids(square)).map(|square| (square, false));
    puzzle.queens().iter().map(|&queen| (queen, true)).chain(forbidden)
}

/// Every set of squares that holds at most one queen: its name, whether it needs one, and its
/// squares. The rows come first.
fn lines(puzzle: &Puzzle) -> impl Iterator<Item = (String, bool, Vec<Square>)> {
    let (size, rules, side) = (puzzle.size(), puzzle.rules(), i64::from(puzzle.size()));
    let straight = (0..size).map(Line::Row).chain((0..size).map(Line::Column));
    let (sums, diffs) = match rules {
        Rules::Queens | Rules::Superqueens => (0..2 * side - 1, 1 - side..side),
        Rules::Toroidal => (0..side, 0..side),
        Rules::Regions => (0..0, 0..0),
    };
    let diagonals = sums.map(|sum| Line::Sum(sum as u64)).chain(diffs.map(Line::Diff));
    let lines = straight.chain(diagonals).map(move |line| {
        let wrap =
            |column: i64| if rules == Rules::Toroidal { column.rem_euclid(side) } else { column };
        let place = |along: i64| match line {
            Line::Row(row) => (row.into(), along),
            Line::Column(column) => (along, column.into()),
            Line::Sum(sum) => (along, wrap(sum as i64 - along)),
            Line::Diff(diff) => (along, wrap(along - diff)),
        };
        let on_board = (0..side).map(place).filter(|(_, column)| (0..side).contains(column));
        let squares = on_board.map(|(row, column)| Square::new(row as u32, column as u32));
        let (kind, number) = line.named();
        let needs_queen = matches!(line, Line::Row(_) | Line::Column(_));
        (format!("{kind}_{number}").replace('-', "minus_"), needs_queen, squares.collect())
    });
    let regions = puzzle.regions().into_iter().flat_map(move |regions| {
        (0..size)
            .map(|region| (format!("region_{region}"), true, regions.squares(region).collect()))
    });
    let leaps = Square::all(size).flat_map(move |one| {
        rules.leaps_from(one, size).filter(move |&other| other > one).map(move |other| {
            let name = format!("apart_{}_{}_{}_{}", one.row, one.column, other.row, other.column);
            (name, false, vec![one, other])
        })
    });
    lines.chain(regions).chain(leaps)
}
