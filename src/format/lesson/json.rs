//! Steps, totals and the test of a square as JSON. `docs/explain.md` lists the keys.

use serde_json::{Value, json};

use crate::board::{Base, Square};
use crate::caption::bits;
use crate::explain::{Cause, Choice, Event, Method, SquareTest, State, Step, Totals};

impl Step {
    /// One JSON object, on one line: the event, the queens' `columns` and the method's `state`.
    ///
    /// ```
    /// use queens::{explain, format::Base};
    ///
    /// assert_eq!(
    ///     explain::trace(4)?.next().unwrap().to_json(Base::Zero),
    ///     r#"{"event":"try","square":[0,0],"safe":true,"columns":[],"state":{"scanned":[]}}"#,
    /// );
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn to_json(&self, base: Base) -> String {
        let mut object = event(self.event(), base);
        object["columns"] = self.columns().iter().map(|column| column + base.offset()).collect();
        if let State::Forward { .. } = self.state() {
            object["queens"] = self.queens().iter().map(|&queen| pair(queen, base)).collect();
        }
        object["state"] = state(self.state(), self.size, base);
        object.to_string()
    }
}

impl Totals {
    /// One JSON object, on one line, with the counts as decimal strings.
    pub fn to_json(&self, method: Method) -> String {
        let mut object = json!({ "event": "totals", "method": method.name() });
        for (name, count) in self.named() {
            object[name] = count.to_string().into();
        }
        object.to_string()
    }
}

impl SquareTest {
    /// One JSON object, on one line, with the keys that a step's JSON has.
    pub fn to_json(&self, base: Base) -> String {
        let mut object = json!({
            "method": self.method.name(),
            "square": pair(self.square, base),
            "safe": self.cause().is_none(),
        });
        if let Some(why) = self.cause() {
            object = merged(object, cause(why, base));
        }
        object["state"] = state(&self.state, self.puzzle.size(), base);
        object.to_string()
    }
}

fn event(event: Event, base: Base) -> Value {
    let about = |name: &str, square| json!({ "event": name, "square": pair(square, base) });
    match event {
        Event::Try { square, safe } => merged(about("try", square), json!({ "safe": safe })),
        Event::TryRow { row } => json!({ "event": "try_row", "row": row + base.offset() }),
        Event::Reject { square, cause: why } => merged(about("reject", square), cause(why, base)),
        Event::Place { square, choice } => {
            let choice = match choice {
                Choice::Next => json!({ "choice": "next" }),
                Choice::Fixed => json!({ "choice": "fixed" }),
                Choice::Random(among) => json!({ "choice": "random", "among": among }),
            };
            merged(about("place", square), choice)
        }
        Event::Backtrack { square } => about("backtrack", square),
        Event::Solution => json!({ "event": "solution" }),
        Event::Restart => json!({ "event": "restart" }),
        Event::Prune { removed, emptied } => {
            let emptied = emptied.map(|row| row + base.offset());
            json!({ "event": "prune", "removed": removed, "emptied": emptied })
        }
        Event::Start => json!({ "event": "start" }),
        Event::Weigh { least } => json!({ "event": "weigh", "least": least }),
        Event::Move { from, square } => {
            merged(about("move", square), json!({ "from": pair(from, base) }))
        }
        Event::Decline { square, pairs } => {
            merged(about("decline", square), json!({ "pairs": pairs }))
        }
        Event::Breed => json!({ "event": "breed" }),
        Event::Stuck => json!({ "event": "stuck" }),
    }
}

fn cause(cause: Cause, base: Base) -> Value {
    let line = |line| Value::from_iter([base.line(line).named()]);
    match cause {
        Cause::Attacked { queen, line: shared } => {
            json!({ "cause": "attacked", "queen": pair(queen, base), "line": line(shared) })
        }
        Cause::Blocked => json!({ "cause": "blocked" }),
        Cause::Banned(banned) => json!({ "cause": "banned", "line": line(banned) }),
    }
}

fn state(state: &State, size: u32, base: Base) -> Value {
    let offset = base.offset();
    match state {
        State::Scan { scanned } => {
            json!({ "scanned": Value::from_iter(scanned.iter().map(|&square| pair(square, base))) })
        }
        State::Sets { columns, diffs, sums } => json!({
            "columns": Value::from_iter(columns.iter().map(|column| column + offset)),
            "diffs": diffs,
            "sums": Value::from_iter(sums.iter().map(|sum| sum + 2 * u64::from(offset))),
        }),
        // Strings, because JavaScript's numbers do not hold 64 bits.
        State::Bitmask { row, columns, diffs, sums, free } => json!({
            "row": row + offset,
            "columns": bits(*columns, size),
            "diffs": bits(*diffs, size),
            "sums": bits(*sums, size),
            "free": bits(*free, size),
        }),
        State::Forward { free } => {
            json!({ "free": Value::from_iter(free.iter().map(|&square| pair(square, base))) })
        }
        State::Vegas { attempt, stop } => json!({ "attempt": attempt, "stop": stop }),
        State::Moves { pairs, after } => {
            let weighed =
                |&(to, pairs): &(Square, u64)| json!([to.row + offset, to.column + offset, pairs]);
            json!({ "pairs": pairs, "after": Value::from_iter(after.iter().map(weighed)) })
        }
        State::Anneal { pairs, millidegrees } => {
            json!({ "pairs": pairs, "temperature": f64::from(*millidegrees) / 1000.0 })
        }
        State::Genetic { generation, population } => {
            let member = |(columns, pairs): &(Vec<u32>, u64)| {
                let columns = Value::from_iter(columns.iter().map(|column| column + offset));
                json!({ "columns": columns, "pairs": pairs })
            };
            let population = Value::from_iter(population.iter().map(member));
            json!({ "pairs": state.pairs(), "generation": generation, "population": population })
        }
    }
}

fn pair(square: Square, base: Base) -> Value {
    let Square { row, column } = base.square(square);
    json!([row, column])
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut object, more) {
        keys.extend(more);
    }
    object
}
