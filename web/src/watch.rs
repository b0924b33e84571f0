//! Any one step of a search, with the part of its tree that led there.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::Peekable;

use queens::explain::{self, Event, ExplainOptions, Method, Step, Totals, Trace};
use queens::format::Base;
use queens::{Control, Square, vegas};
use serde_json::{Value, json};

use crate::values::{Failure, Outcome, field, line, squares};

/// More branches than the widest page has room for.
const MOST_BRANCHES: usize = 72;
/// A step back replays at most twice this many steps, or else the search from its start.
const BOOKMARK_INTERVAL: u64 = 4096;

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// The frame at `step`, or with `seek` at the first solution from there on. Past the end of the
/// search it is the last frame.
pub(crate) fn frame(request: &Value) -> Outcome {
    let method: Method = field::<String>(request, "method")?.parse()?;
    let options = ExplainOptions::new().with_method(method);
    let options = match method {
        Method::Vegas => {
            options.with_stop(field(request, "stop")?).with_seed(field(request, "seed")?)
        }
        _ => options.with_all(true),
    };
    let search = (field(request, "size")?, options);
    let mut player = match PLAYER.take() {
        Some(player) if player.search == search => player,
        _ => Player::new(search)?,
    };
    player.go_to(field(request, "step")?);
    if field(request, "seek")? {
        while !player.now.is_solution() && player.advance() {}
    }
    let frame = player.now.frame();
    PLAYER.set(Some(player));
    frame
}

/// The exact cost of Las Vegas search at each stop.
pub(crate) fn costs(request: &Value, control: &Control) -> Outcome {
    let table = vegas::table(field(request, "size")?, control)?;
    let cost = |cost: &vegas::Cost| json!({ "stop": cost.stop, "p": cost.p.value, "t": cost.t.as_ref().map(|t| t.value) });
    Ok(json!({ "best": table.best(), "costs": Value::from_iter(table.costs.iter().map(cost)) }))
}

/// Moves through a search in both directions, in memory that does not grow.
struct Player {
    search: (u32, ExplainOptions),
    now: Moment,
    /// The start, then the two latest multiples of [`BOOKMARK_INTERVAL`].
    bookmarks: [Moment; 3],
}

impl Player {
    fn new(search: (u32, ExplainOptions)) -> Outcome<Self> {
        let now = Moment::start(explain::trace_with(search.0, &search.1)?);
        Ok(Self { search, bookmarks: std::array::from_fn(|_| now.clone()), now })
    }

    fn go_to(&mut self, number: u64) {
        if number < self.now.number {
            let earlier = self.bookmarks.iter().filter(|mark| mark.number <= number);
            self.now = earlier.max_by_key(|mark| mark.number).unwrap_or(&self.bookmarks[0]).clone();
        }
        while self.now.number < number && self.advance() {}
    }

    fn advance(&mut self) -> bool {
        let moved = self.now.advance();
        let number = self.now.number;
        if moved && number.is_multiple_of(BOOKMARK_INTERVAL) {
            self.bookmarks[1 + (number / BOOKMARK_INTERVAL % 2) as usize] = self.now.clone();
        }
        moved
    }
}

/// A search after `number` steps, with what the page still shows of the earlier ones.
#[derive(Clone)]
struct Moment {
    number: u64,
    step: Option<Step>,
    rest: Peekable<Trace>,
    /// The squares that have had their turn, in the rows that the search has not left.
    spent: Vec<Square>,
    branches: VecDeque<Branch>,
    branch_count: u64,
}

/// A path from the root of the search tree to a leaf.
#[derive(Clone)]
struct Branch {
    columns: Vec<u32>,
    /// The nodes that it has in common with the branch before it.
    shared: u32,
    solved: bool,
}

impl Moment {
    fn start(trace: Trace) -> Self {
        Self {
            number: 0,
            step: None,
            rest: trace.peekable(),
            spent: Vec::new(),
            branches: VecDeque::new(),
            branch_count: 0,
        }
    }

    fn is_solution(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.event() == Event::Solution)
    }

    fn advance(&mut self) -> bool {
        let Some(step) = self.rest.next() else { return false };
        match (step.event(), self.branches.back_mut()) {
            (Event::Place { square, .. }, Some(last))
                if last.columns.len() == square.row as usize =>
            {
                last.columns.push(square.column);
            }
            (Event::Place { square, .. }, _) => self.branch_off(step.columns(), square.row),
            (Event::Solution, Some(last)) => last.solved = true,
            (Event::Reject { square, .. }, _) => self.spent.push(square),
            (Event::Backtrack { square, .. }, _) => {
                self.spent.retain(|it| it.row <= square.row);
                self.spent.push(square);
            }
            (Event::Restart, _) => self.spent.clear(),
            _ => {}
        }
        self.number += 1;
        self.step = Some(step);
        true
    }

    fn branch_off(&mut self, columns: &[u32], shared: u32) {
        if self.branches.len() == MOST_BRANCHES {
            self.branches.pop_front();
        }
        self.branches.push_back(Branch { columns: columns.to_vec(), shared, solved: false });
        self.branch_count += 1;
    }

    fn frame(&mut self) -> Outcome {
        let step = self.step.as_ref();
        let event = step.map(|step| serde_json::from_str::<Value>(&step.to_json(Base::Zero)));
        let columns = step.map_or(&[][..], Step::columns);
        let tested = match step.map(Step::event) {
            Some(Event::Try { square, .. } | Event::Reject { square, .. }) => Some(square),
            _ => None,
        };
        let totals = step.map_or_else(Totals::default, Step::totals);
        let branch = |it: &Branch| json!({ "columns": it.columns, "shared": it.shared, "solved": it.solved });
        Ok(json!({
            "number": self.number,
            "last": self.rest.peek().is_none(),
            "step": event.transpose().map_err(Failure::broken)?,
            "columns": columns,
            "lines": tested.map(|square| square.lines().map(line)),
            "spent": squares(self.spent.iter().copied().filter(|it| it.row as usize == columns.len())),
            "totals": Value::from_iter(totals.named()),
            "branches": Value::from_iter(self.branches.iter().map(branch)),
            "branchCount": self.branch_count,
        }))
    }
}
