//! The report of `queens check` for programs: one object, with counts as decimal strings.

use std::io::{self, Write};

use queens::format::Base;
use queens::{Findings, Line, Square};
use serde_json::{Value, json};

use super::{Fault, Report, Summary};

pub struct Json<W> {
    out: W,
    started: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W) -> Self {
        Self { out, started: false }
    }

    /// Begins the object unless it has begun, and says whether it had.
    fn start(&mut self) -> io::Result<bool> {
        if !self.started {
            write!(self.out, r#"{{"faults":["#)?;
        }
        Ok(std::mem::replace(&mut self.started, true))
    }
}

impl<W: Write> Report for Json<W> {
    fn fault(&mut self, fault: Fault) -> io::Result<()> {
        let separator = if self.start()? { "," } else { "" };
        write!(self.out, "{separator}{}", describe(&fault))
    }

    fn finish(&mut self, summary: &Summary) -> io::Result<()> {
        let mut fields = vec![
            ("boards", json!(summary.boards.to_string())),
            ("invalid", json!(summary.invalid.to_string())),
        ];
        if let Some(list) = &summary.list {
            let missing = findings(&list.missing, |solution| {
                solution.columns().iter().map(|column| column + summary.base.offset()).collect()
            });
            fields.extend([
                ("n", json!(list.size)),
                ("duplicates", json!(list.duplicates.count.to_string())),
                ("found", json!(list.found.to_string())),
                ("total", json!(list.total.map(|total| total.to_string()))),
                ("missing", missing),
                ("complete", json!(list.is_complete())),
            ]);
        }
        self.start()?;
        write!(self.out, "]")?;
        for (key, value) in fields {
            write!(self.out, r#","{key}":{value}"#)?;
        }
        writeln!(self.out, r#","valid":{}}}"#, summary.passed())
    }
}

fn describe(fault: &Fault) -> Value {
    let Fault { number, line, base, ref verdict, duplicate_of } = *fault;
    if let Some(original) = duplicate_of {
        return json!({ "board": number, "line": line, "duplicate_of": original });
    }
    let square = |&square: &Square| json!([base.square(square).row, base.square(square).column]);
    let pairs = findings(&verdict.attacking_pairs, |pair| {
        let line = shared_line(pair.line, base);
        json!({ "first": square(&pair.first), "second": square(&pair.second), "line": line })
    });
    json!({
        "board": number,
        "line": line,
        "base": base.offset(),
        "n": verdict.size,
        "expected_n": verdict.expected_size,
        "attacking_pairs": pairs,
        "empty_rows": findings(&verdict.empty_rows, |row| json!(row + base.offset())),
        "missing_queens": findings(&verdict.missing_queens, square),
        "forbidden_queens": findings(&verdict.forbidden_queens, square),
    })
}

fn shared_line(line: Line, base: Base) -> Value {
    match base.line(line) {
        Line::Row(row) => json!({ "row": row }),
        Line::Column(column) => json!({ "column": column }),
        Line::Sum(sum) => json!({ "sum": sum }),
        Line::Diff(diff) => json!({ "diff": diff }),
    }
}

fn findings<T>(findings: &Findings<T>, describe: impl Fn(&T) -> Value) -> Value {
    let first: Value = findings.first.iter().map(describe).collect();
    json!({ "count": findings.count.to_string(), "first": first })
}
