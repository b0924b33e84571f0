//! A puzzle for another solver: a variable for each square, and every rule spelled out.
//!
//! Nothing is simplified, so that a solver's verdict owes nothing to this program's reasoning. The
//! models of either file are exactly the puzzle's solutions.

use std::io::Write;

use crate::board::{Line, Puzzle, Square};
use crate::error::{Cause, Result, Task};

/// The file grows with the cube of the side, to 400 MB here.
const MAX_DIMACS_SIZE: u32 = 256;
/// The file grows with the square of the side, to 300 MB here.
const MAX_LP_SIZE: u32 = 2000;
/// Some readers of LP files take only short lines.
const TERMS_PER_LINE: usize = 8;

/// Writes a puzzle of side 256 or less for a SAT solver, in DIMACS CNF.
///
/// Variable r * n + c + 1 says that a queen stands on (r, c), and there are no others.
///
/// ```
/// let mut text = Vec::new();
/// queens::format::write_dimacs(&queens::Puzzle::new(1), &mut text)?;
/// assert!(text.ends_with(b"p cnf 1 2\n1 0\n1 0\n"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn write_dimacs(puzzle: &Puzzle, mut out: impl Write) -> Result<()> {
    let size = admit(puzzle, MAX_DIMACS_SIZE, Task::WriteDimacs)?;
    let variable = |square: &Square| square.row * size + square.column + 1;
    let pairs = lines(size).map(|(_, squares)| squares.len() * (squares.len() - 1) / 2);
    let clauses = pairs.sum::<usize>() + 2 * size as usize + settled(puzzle).count();
    writeln!(out, "c Queens on a {size} by {size} board.")?;
    writeln!(out, "c Variable r * {size} + c + 1 is a queen in row r and column c, both from 0.")?;
    writeln!(out, "p cnf {} {clauses}", size * size)?;
    for (square, has_queen) in settled(puzzle) {
        writeln!(out, "{}{} 0", if has_queen { "" } else { "-" }, variable(&square))?;
    }
    for (line, squares) in lines(size) {
        let variables = Vec::from_iter(squares.iter().map(|square| variable(square).to_string()));
        if needs_queen(line) {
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
/// The binary variable `q_R_C` says that a queen stands on (R, C), and there are no others.
pub fn write_lp(puzzle: &Puzzle, mut out: impl Write) -> Result<()> {
    let size = admit(puzzle, MAX_LP_SIZE, Task::WriteLp)?;
    let variables = |squares: &[Square], between: &str| {
        let name = |Square { row, column }: &Square| format!("q_{row}_{column}");
        let line = |some: &[Square]| Vec::from_iter(some.iter().map(name)).join(between);
        Vec::from_iter(squares.chunks(TERMS_PER_LINE).map(line)).join(&format!("\n {between}"))
    };
    writeln!(out, "\\ Queens on a {size} by {size} board.")?;
    writeln!(out, "\\ q_R_C is a queen in row R and column C, both from 0.")?;
    writeln!(out, "Minimize\n nothing:{}\nSubject To", if size > 0 { " 0 q_0_0" } else { "" })?;
    for (Square { row, column }, has_queen) in settled(puzzle) {
        let (name, value) = if has_queen { ("fixed", 1) } else { ("forbidden", 0) };
        writeln!(out, " {name}_{row}_{column}: q_{row}_{column} = {value}")?;
    }
    for (line, squares) in lines(size) {
        let name = match line {
            Line::Row(row) => format!("row_{row}"),
            Line::Column(column) => format!("column_{column}"),
            Line::Sum(sum) => format!("sum_{sum}"),
            Line::Diff(diff) => format!("diff_{diff}").replace('-', "minus_"),
        };
        let relation = if needs_queen(line) { "=" } else { "<=" };
        writeln!(out, " {name}: {} {relation} 1", variables(&squares, " + "))?;
    }
    writeln!(out, "Binary")?;
    for (_, row) in lines(size).take(size as usize) {
        writeln!(out, " {}", variables(&row, " "))?;
    }
    Ok(writeln!(out, "End")?)
}

fn admit(puzzle: &Puzzle, limit: u32, task: Task) -> Result<u32> {
    match puzzle.size() {
        size if size > limit => Err(Cause::SideLimit { task, size, limit }.into()),
        size => Ok(size),
    }
}

fn needs_queen(line: Line) -> bool {
    matches!(line, Line::Row(_) | Line::Column(_))
}

/// The squares that must have a queen, and those that must not. One may be both.
fn settled(puzzle: &Puzzle) -> impl Iterator<Item = (Square, bool)> {
    let size = puzzle.size();
    let all = (0..size * size).map(move |index| Square::new(index / size, index % size));
    let forbidden = all.filter(|&square| puzzle.forbids(square)).map(|square| (square, false));
    puzzle.queens().iter().map(|&queen| (queen, true)).chain(forbidden)
}

/// Every line with its squares: the rows first, then the columns and the diagonals.
fn lines(size: u32) -> impl Iterator<Item = (Line, Vec<Square>)> {
    let side = i64::from(size);
    let straight = (0..size).map(Line::Row).chain((0..size).map(Line::Column));
    let sums = (0..2 * side - 1).map(|sum| Line::Sum(sum as u64));
    straight.chain(sums).chain((1 - side..side).map(Line::Diff)).map(move |line| {
        let place = |along: i64| match line {
            Line::Row(row) => (row.into(), along),
            Line::Column(column) => (along, column.into()),
            Line::Sum(sum) => (along, sum as i64 - along),
            Line::Diff(diff) => (along, along - diff),
        };
        let on_board = (0..side).map(place).filter(|(_, column)| (0..side).contains(column));
        (line, on_board.map(|(row, column)| Square::new(row as u32, column as u32)).collect())
    })
}
