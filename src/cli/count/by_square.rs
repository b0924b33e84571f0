//! The answer of `count --by-square`.

use queens::format::Base;
use queens::{Puzzle, SquareCounts, draw};

use super::report::{ReportArgs, ReportFormat};
use crate::cli::exit::Outcome;
use crate::format::object;

/// Whole lines, of which an empty board's table has none.
pub fn describe(
    puzzle: &Puzzle,
    counts: &SquareCounts,
    report: &ReportArgs,
    base: Base,
) -> Outcome<String> {
    let rows = |width: usize| {
        let number = move |count: &u128| format!("{count:width$}");
        counts.rows().map(move |row| Vec::from_iter(row.iter().map(number)))
    };
    let table = |width, between| rows(width).map(|row| row.join(between) + "\n").collect();
    Ok(match report.format() {
        ReportFormat::Text => {
            table(counts.rows().flatten().max().map_or(0, |most| most.to_string().len()), " ")
        }
        ReportFormat::Csv => table(0, ","),
        ReportFormat::Json => {
            report.count(puzzle, counts.total(), object! {"by_square": Vec::from_iter(rows(0))})
                + "\n"
        }
        ReportFormat::Svg => draw::heat_map(counts, base)?,
    })
}
