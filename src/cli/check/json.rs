//! The report of `queens check` for programs: one object, with counts as decimal strings.

use std::io::{self, Write};

use queens::grade::{Checked, Grade, Judged, LikelyCause};
use queens::{Answer, Findings, Square};
use serde_json::{Value, json};

use super::Report;

pub struct Json<W> {
    out: W,
    summary: bool,
    started: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W, summary: bool) -> Self {
        Self { out, summary, started: false }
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
    fn fault(&mut self, fault: Judged) -> io::Result<()> {
        let separator = if self.start()? { "," } else { "" };
        write!(self.out, "{separator}{}", describe(&fault))
    }

    fn finish(&mut self, grade: &Grade) -> io::Result<()> {
        if self.summary {
            return writeln!(self.out, "{}", Value::from_iter(fields(grade)));
        }
        self.start()?;
        write!(self.out, "]")?;
        for (key, value) in fields(grade) {
            write!(self.out, r#","{key}":{value}"#)?;
        }
        writeln!(self.out, "}}")
    }
}

/// All the keys of a report but `faults`.
pub fn fields(grade: &Grade) -> Vec<(&'static str, Value)> {
    let first = grade.base.offset();
    let mut fields = vec![
        ("boards", count(grade.boards)),
        ("invalid", count(grade.invalid)),
        ("n", json!(grade.size)),
    ];
    if let Some(list) = &grade.list {
        let columns = |it: &Answer| Value::from_iter(it.columns().iter().map(|at| at + first));
        let named = Value::from_iter(list.missing_answers.iter().map(columns));
        let missing = json!({ "count": count(list.missing.count), "first": named });
        fields.extend([
            ("duplicates", count(list.duplicates.count)),
            ("found", count(list.found)),
            ("total", list.total.map(count).into()),
            ("missing", missing),
            ("complete", json!(list.is_complete())),
        ]);
    }
    let cause = |&LikelyCause { mistake, boards, .. }: &LikelyCause| json!({ "name": mistake.name(), "boards": count(boards), "text": mistake.to_string() });
    fields.extend([
        ("valid", json!(grade.is_valid())),
        ("base", json!(first)),
        ("passed_over", count(grade.account.passed_over)),
        ("stated_total", grade.account.total.map(count).into()),
        ("likely_causes", grade.likely_causes.iter().map(cause).collect()),
    ]);
    fields
}

fn describe(fault: &Judged) -> Value {
    let Judged { line, size, base, .. } = *fault;
    let number = fault.place + 1;
    let verdict = match &fault.checked {
        Ok(Checked { duplicate_of: Some(place), .. }) => {
            return json!({ "board": number, "line": line, "duplicate_of": place + 1 });
        }
        Ok(Checked { verdict, .. }) => verdict,
        Err(error) => {
            let (base, reason) = (base.offset(), error.cause().to_string());
            return json!({
                "board": number, "line": line, "base": base, "n": size, "unreadable": reason
            });
        }
    };
    let square = |&square: &Square| json!([base.square(square).row, base.square(square).column]);
    let pairs = findings(&verdict.attacking_pairs, |pair| {
        let line = Value::from_iter([base.line(pair.line).named()]);
        json!({ "first": square(&pair.first), "second": square(&pair.second), "line": line })
    });
    let mut fields = json!({
        "board": number,
        "line": line,
        "base": base.offset(),
        "n": verdict.size,
        "expected_n": verdict.expected_size,
        "attacking_pairs": pairs,
        "empty_rows": findings(&verdict.empty_rows, |row| json!(row + base.offset())),
        "missing_queens": findings(&verdict.missing_queens, square),
        "forbidden_queens": findings(&verdict.forbidden_queens, square),
    });
    if verdict.other_pairs.count > 0 {
        fields["other_pairs"] = findings(&verdict.other_pairs, |pair| {
            let (first, second) = (square(&pair.first), square(&pair.second));
            json!({ "first": first, "second": second, "attack": pair.attack.name() })
        });
    }
    fields
}

fn count(count: impl ToString) -> Value {
    count.to_string().into()
}

fn findings<T>(findings: &Findings<T>, describe: impl Fn(&T) -> Value) -> Value {
    let first: Value = findings.first.iter().map(describe).collect();
    json!({ "count": count(findings.count), "first": first })
}
