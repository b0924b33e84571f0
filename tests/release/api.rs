//! Every public item of the library, with its signature, fields, variants and traits. The test is
//! that this file compiles.

#![allow(dead_code, reason = "the compiler checks these functions, and nothing calls them")]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read};
use std::iter::FusedIterator;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use queens::explain::{ExplainOptions, SquareTest};
use queens::format::Base;
use queens::vegas::Table;
use queens::{
    Backend, Board, CheckOptions, Conflict, Construction, Control, CountOptions, Error, ErrorKind,
    Findings, Line, ListChecker, ListEntry, ListOptions, ListVerdict, Method, Obstacle, Position,
    Progress, Puzzle, Result, Solution, Solutions, SolveOptions, Square, Symmetry, Verdict,
    attacked_queens, attackers, blocked_attackers, check, check_with, construct, count, count_with,
    obstacle, obstacle_with, solutions, solutions_with, solve, solve_with,
};

type Input = &'static [u8];
type Output = Vec<u8>;

/// The automatic traits that every type has.
trait Shared: Send + Sync + Unpin {}
impl<T: Send + Sync + Unpin> Shared for T {}

/// All the automatic traits.
trait Plain: Shared + UnwindSafe + RefUnwindSafe {}
impl<T: Shared + UnwindSafe + RefUnwindSafe> Plain for T {}

/// Calls each function from one with the signature that is written.
macro_rules! signatures {
    ($($($word:ident)+ $(::$method:ident)? ($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(signatures!(@one $($word)+ $(::$method)?; ($($argument: $type),*) -> $result);)*
    };
    (@one const fn $($path:ident)::+; ($($argument:ident: $type:ty),*) -> $result:ty) => {
        const _: () = {
            const fn caller($($argument: $type),*) -> $result { self$(::$path)+($($argument),*) }
        };
    };
    (@one fn $($path:ident)::+; ($($argument:ident: $type:ty),*) -> $result:ty) => {
        const _: () = {
            fn caller($($argument: $type),*) -> $result { self$(::$path)+($($argument),*) }
        };
    };
}

/// The compiler refuses a `where` clause about known types that does not hold.
macro_rules! traits {
    ($($bounds:tt)*) => { fn bounds() where $($bounds)* {} };
}

macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {
        $($(const _: fn($owner) -> $type = |value| value.$field;)*)*
    };
}

/// Matches an enum's variants, which must be all that it has unless `_` follows them.
macro_rules! variants {
    ($owner:ident { $(
        $variant:ident $(($($item:ident: $item_type:ty),*))? $({ $($field:ident: $type:ty),* })?
    ),* } $($others:pat)?) => {
        const _: fn($owner) = |value| match value {
            $($owner::$variant $(($($item),*))? $({ $($field,)* .. })? => {
                $($(let _: $item_type = $item;)*)?
                $($(let _: $type = $field;)*)?
            })*
            $($others => {})?
        };
    };
}

mod root {
    use super::*;

    signatures! {
        fn Position::new(size: u32, king: impl Into<Square>,
            queens: impl IntoIterator<Item = impl Into<Square>>) -> Result<Position>;
        fn Position::with_blockers(this: Position,
            blockers: impl IntoIterator<Item = impl Into<Square>>) -> Result<Position>;
        fn Position::size(this: &Position) -> u32;
        fn Position::king(this: &Position) -> Square;
        fn Position::queens(this: &Position) -> &[Square];
        fn Position::blockers(this: &Position) -> &[Square];
        fn attackers(position: &Position) -> Vec<Square>;
        fn blocked_attackers(position: &Position) -> Vec<Square>;
        fn Backend::portable() -> Backend;
        fn Backend::best() -> Backend;
        fn Backend::available() -> Vec<Backend>;
        fn Backend::name(this: Backend) -> &'static str;
        fn Board::new(size: u32, queens: impl IntoIterator<Item = impl Into<Square>>)
            -> Result<Board>;
        fn Board::from_columns(columns: &[u32]) -> Result<Board>;
        fn Board::size(this: &Board) -> u32;
        fn Board::queens(this: &Board) -> &[Square];
        fn Board::columns(this: &Board) -> Option<Vec<u32>>;
        const fn Line::contains(this: Line, square: Square) -> bool;
        const fn Puzzle::new(size: u32) -> Puzzle;
        fn Puzzle::with_queens(this: Puzzle, queens: impl IntoIterator<Item = impl Into<Square>>)
            -> Result<Puzzle>;
        fn Puzzle::with_blocked(this: Puzzle, squares: impl IntoIterator<Item = impl Into<Square>>)
            -> Result<Puzzle>;
        fn Puzzle::with_sums(this: Puzzle, sums: impl IntoIterator<Item = u64>) -> Result<Puzzle>;
        fn Puzzle::with_diffs(this: Puzzle, diffs: impl IntoIterator<Item = i64>)
            -> Result<Puzzle>;
        fn Puzzle::size(this: &Puzzle) -> u32;
        fn Puzzle::queens(this: &Puzzle) -> &[Square];
        fn Puzzle::blocked(this: &Puzzle) -> &[Square];
        fn Puzzle::sums(this: &Puzzle) -> &[u64];
        fn Puzzle::diffs(this: &Puzzle) -> &[i64];
        fn Puzzle::is_open(this: &Puzzle) -> bool;
        fn Puzzle::open_rows(this: &Puzzle) -> u32;
        fn Puzzle::forbids(this: &Puzzle, square: Square) -> bool;
        fn Puzzle::accepts(this: &Puzzle, solution: &Solution) -> bool;
        fn Solution::new(columns: Vec<u32>) -> Result<Solution>;
        fn Solution::size(this: &Solution) -> u32;
        fn Solution::columns(this: &Solution) -> &[u32];
        fn Solution::into_columns(this: Solution) -> Vec<u32>;
        fn Solution::queens(this: &Solution) -> impl ExactSizeIterator<Item = Square> + Clone + '_;
        fn Solution::transformed(this: &Solution, symmetry: Symmetry) -> Solution;
        fn Solution::canonical(this: &Solution) -> Solution;
        const fn Square::new(row: u32, column: u32) -> Square;
        const fn Square::sum(this: Square) -> u64;
        const fn Square::diff(this: Square) -> i64;
        const fn Square::lines(this: Square) -> [Line; 4];
        fn Square::shared_line(this: Square, other: Square) -> Option<Line>;
        fn CheckOptions::new() -> CheckOptions;
        fn CheckOptions::with_puzzle(this: CheckOptions, puzzle: impl Into<Puzzle>)
            -> CheckOptions;
        fn ListChecker::new() -> ListChecker;
        fn ListChecker::with_puzzle(this: ListChecker, puzzle: impl Into<Puzzle>) -> ListChecker;
        fn ListChecker::with_unique(this: ListChecker, unique: bool) -> ListChecker;
        fn ListChecker::add(this: &mut ListChecker, board: &Board, control: &Control)
            -> Result<ListEntry>;
        fn ListChecker::finish(this: ListChecker, control: &Control) -> Result<ListVerdict>;
        fn ListVerdict::is_complete(this: &ListVerdict) -> bool;
        fn ListVerdict::is_valid(this: &ListVerdict) -> bool;
        fn Verdict::is_valid(this: &Verdict) -> bool;
        fn Verdict::summary(this: &Verdict) -> String;
        fn Verdict::reasons(this: &Verdict, base: Base) -> Vec<String>;
        fn attacked_queens(board: &Board) -> Vec<Square>;
        fn check(board: &Board) -> Verdict;
        fn check_with(board: &Board, options: &CheckOptions, control: &Control) -> Result<Verdict>;
        fn Control::new() -> Control;
        fn Control::with_threads(this: Control, threads: usize) -> Control;
        fn Control::with_timeout(this: Control, timeout: Duration) -> Control;
        fn Control::with_progress(this: Control, report: impl Fn(Progress) + Send + Sync + 'static)
            -> Control;
        fn Control::cancel(this: &Control) -> ();
        fn Control::poll(this: &Control) -> Result<()>;
        fn Control::threads(this: &Control) -> usize;
        fn CountOptions::new() -> CountOptions;
        fn CountOptions::with_method(this: CountOptions, method: Method) -> CountOptions;
        fn CountOptions::with_unique(this: CountOptions, unique: bool) -> CountOptions;
        fn CountOptions::with_backend(this: CountOptions, backend: Backend) -> CountOptions;
        fn count(puzzle: impl Into<Puzzle>) -> Result<u128>;
        fn count_with(puzzle: impl Into<Puzzle>, options: &CountOptions, control: &Control)
            -> Result<u128>;
        fn Error::kind(this: &Error) -> ErrorKind;
        fn Error::location(this: &Error) -> Option<(u64, u64)>;
        fn Error::io_error(this: &Error) -> Option<&io::Error>;
        fn ListOptions::new() -> ListOptions;
        fn ListOptions::with_method(this: ListOptions, method: Method) -> ListOptions;
        fn ListOptions::with_unique(this: ListOptions, unique: bool) -> ListOptions;
        fn ListOptions::with_limit(this: ListOptions, limit: impl Into<Option<u64>>)
            -> ListOptions;
        fn ListOptions::with_backend(this: ListOptions, backend: Backend) -> ListOptions;
        fn Solutions::next_columns(this: &mut Solutions) -> Result<Option<&[u32]>>;
        fn Solutions::fill(this: &mut Solutions, columns: &mut Vec<u32>, most: usize)
            -> Result<usize>;
        fn Solutions::error(this: &Solutions) -> Option<&Error>;
        fn solutions(puzzle: impl Into<Puzzle>) -> Result<Solutions>;
        fn solutions_with(puzzle: impl Into<Puzzle>, options: &ListOptions, control: &Control)
            -> Result<Solutions>;
        fn Method::name(this: Method) -> &'static str;
        fn SolveOptions::new() -> SolveOptions;
        fn SolveOptions::with_seed(this: SolveOptions, seed: u64) -> SolveOptions;
        fn SolveOptions::check_size(size: u32) -> Result<()>;
        fn construct(size: u32) -> Result<Option<Construction>>;
        fn obstacle(puzzle: impl Into<Puzzle>) -> Result<Option<Obstacle>>;
        fn obstacle_with(puzzle: impl Into<Puzzle>, control: &Control) -> Result<Option<Obstacle>>;
        fn solve(puzzle: impl Into<Puzzle>) -> Result<Option<Solution>>;
        fn solve_with(puzzle: impl Into<Puzzle>, options: &SolveOptions, control: &Control)
            -> Result<Option<Solution>>;
    }

    traits! {
        Position: Plain + Clone + Debug,
        Backend: Plain + Copy + Default + Eq + Debug + Display + FromStr<Err = Error>,
        Board: Plain + Clone + Debug + Eq + Hash + From<&'static Solution>,
        Line: Plain + Copy + Debug + Ord + Hash + Display,
        Puzzle: Plain + Clone + Debug + Eq + Hash + From<u32> + From<&'static Puzzle>,
        Solution: Plain + Clone + Debug + Ord + Hash + Display,
        Square: Plain + Copy + Debug + Default + Ord + Hash + From<(u32, u32)> + Display,
        Symmetry: Plain + Copy + Debug + Eq + Hash,
        CheckOptions: Plain + Clone + Debug + Default + Eq,
        Conflict: Plain + Copy + Debug + Eq + Hash,
        Findings<u64>: Plain + Clone + Debug + Eq + Default,
        ListChecker: Plain + Debug + Default,
        ListEntry: Plain + Clone + Debug + Eq,
        ListVerdict: Plain + Clone + Debug + Eq + Display,
        Verdict: Plain + Clone + Debug + Eq + Display,
        Control: Shared + Clone + Default + Debug,
        Progress: Plain + Copy + Debug + Eq,
        CountOptions: Plain + Clone + Debug + Default,
        Error: Shared + Debug + Display + std::error::Error + From<io::Error>,
        ErrorKind: Plain + Copy + Debug + Eq + Hash,
        ListOptions: Plain + Clone + Debug + Default + Eq,
        Solutions: Shared + Debug + Iterator<Item = Solution> + FusedIterator,
        Method: Plain + Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = Error>,
        Construction: Plain + Clone + Debug + Iterator<Item = u32> + ExactSizeIterator + FusedIterator,
        Obstacle: Plain + Copy + Debug + Eq + Hash + Display,
        SolveOptions: Plain + Clone + Debug + Default + Eq,
    }

    fields! {
        Square { row: u32, column: u32 }
        CheckOptions { puzzle: Option<Puzzle> }
        Conflict { first: Square, second: Square, line: Line }
        Findings<u64> { count: u64, first: Vec<u64> }
        ListEntry { verdict: Verdict, duplicate_of: Option<u64> }
        ListVerdict { size: u32, boards: u64, found: u64, total: Option<u64>,
            invalid: Findings<u64>, duplicates: Findings<u64>, missing: Findings<Solution> }
        Verdict { size: u32, expected_size: Option<u32>, attacking_pairs: Findings<Conflict>,
            empty_rows: Findings<u32>, missing_queens: Findings<Square>,
            forbidden_queens: Findings<Square> }
        Progress { done: u64, total: u64 }
        CountOptions { method: Method, unique: bool, backend: Backend }
        ListOptions { method: Method, unique: bool, limit: Option<u64>, backend: Backend }
        SolveOptions { seed: Option<u64> }
    }

    variants! { Line { Row(a: u32), Column(a: u32), Sum(a: u64), Diff(a: i64) } }
    variants! { Symmetry { Identity, QuarterTurn, HalfTurn, ThreeQuarterTurn, Mirror, Flip,
    Transpose, AntiTranspose } }
    variants! { ErrorKind { Input, Limit, Io, GaveUp, Cancelled, Fault } _ }
    variants! { Method { Auto, Scan, Sets, Bitmask } _ }
    variants! { Obstacle { Attack(a: Square, b: Square), Forbidden(a: Square),
    NoFreeSquare(a: Line) } _ }

    const _: u32 = Position::MAX_SIZE;
    const _: [Symmetry; 8] = Symmetry::ALL;
    const _: usize = Control::MAX_THREADS;
    const _: &[Method] = Method::ALL;
}

mod draw {
    use super::*;
    use queens::draw::{board, position, puzzle, sheet, square_test, tree, vegas_plot};

    signatures! {
        fn board(board: &Board, base: Base) -> Result<String>;
        fn position(position: &Position, base: Base) -> Result<String>;
        fn puzzle(puzzle: &Puzzle, base: Base) -> Result<String>;
        fn sheet(boards: impl IntoIterator<Item = Board>, base: Base) -> Result<String>;
        fn square_test(test: &SquareTest, base: Base) -> String;
        fn tree(puzzle: impl Into<Puzzle>, options: &ExplainOptions, base: Base) -> Result<String>;
        fn vegas_plot(table: &Table) -> String;
    }
}

mod explain {
    use super::*;
    use queens::explain::{
        Cause, Choice, Event, ExplainOptions, Method, SquareTest, State, Step, Totals, Trace,
        square, totals, trace, trace_with,
    };

    signatures! {
        fn ExplainOptions::new() -> ExplainOptions;
        fn ExplainOptions::with_method(this: ExplainOptions, method: Method) -> ExplainOptions;
        fn ExplainOptions::with_all(this: ExplainOptions, all: bool) -> ExplainOptions;
        fn ExplainOptions::with_stop(this: ExplainOptions, stop: u32) -> ExplainOptions;
        fn ExplainOptions::with_seed(this: ExplainOptions, seed: u64) -> ExplainOptions;
        fn Method::name(this: Method) -> &'static str;
        fn SquareTest::cause(this: &SquareTest) -> Option<Cause>;
        fn SquareTest::state(this: &SquareTest) -> &State;
        fn SquareTest::to_json(this: &SquareTest, base: Base) -> String;
        fn SquareTest::to_text(this: &SquareTest, base: Base) -> String;
        fn square(puzzle: impl Into<Puzzle>, square: impl Into<Square>, method: Method)
            -> Result<SquareTest>;
        fn Cause::to_text(this: Cause, base: Base) -> String;
        fn Step::to_json(this: &Step, base: Base) -> String;
        fn Step::event(this: &Step) -> Event;
        fn Step::columns(this: &Step) -> &[u32];
        fn Step::state(this: &Step) -> &State;
        fn Step::totals(this: &Step) -> Totals;
        fn Step::to_text(this: &Step, base: Base) -> String;
        fn Step::state_to_text(this: &Step, base: Base) -> String;
        fn Totals::to_json(this: &Totals, method: Method) -> String;
        fn Totals::named(this: &Totals) -> impl Iterator<Item = (&'static str, u64)> + use<>;
        fn Trace::puzzle(this: &Trace) -> &Puzzle;
        fn Trace::options(this: &Trace) -> &ExplainOptions;
        fn totals(puzzle: impl Into<Puzzle>, options: &ExplainOptions, control: &Control)
            -> Result<Totals>;
        fn trace(puzzle: impl Into<Puzzle>) -> Result<Trace>;
        fn trace_with(puzzle: impl Into<Puzzle>, options: &ExplainOptions) -> Result<Trace>;
    }

    traits! {
        Choice: Plain + Copy + Debug + Eq + Hash,
        State: Plain + Clone + Debug + Eq,
        ExplainOptions: Plain + Clone + Debug + Default + Eq,
        Method: Plain + Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = Error>,
        SquareTest: Plain + Clone + Debug + Eq,
        Cause: Plain + Copy + Debug + Eq + Hash,
        Event: Plain + Copy + Debug + Eq + Hash,
        Step: Plain + Clone + Debug + Eq,
        Totals: Plain + Copy + Debug + Default + Eq + Hash,
        Trace: Plain + Clone + Debug + Iterator<Item = Step> + FusedIterator,
    }

    fields! {
        ExplainOptions { method: Method, all: bool, stop: Option<u32>, seed: u64 }
        Totals { tests: u64, reads: u64, placements: u64, backtracks: u64, restarts: u64,
            solutions: u64 }
    }

    variants! { Choice { Next, Fixed, Random(a: u32) } _ }
    variants! { State { Scan { scanned: Vec<Square> }, Sets { columns: Vec<u32>, diffs: Vec<i64>,
    sums: Vec<u64> }, Bitmask { row: u32, columns: u64, diffs: u64, sums: u64, free: u64 },
    Vegas { attempt: u64, stop: u32 } } _ }
    variants! { Method { Scan, Sets, Bitmask, Vegas } _ }
    variants! { Cause { Attacked { queen: Square, line: Line }, Blocked, Banned(a: Line) } _ }
    variants! { Event { Try { square: Square, safe: bool }, TryRow { row: u32 },
    Reject { square: Square, cause: Cause }, Place { square: Square, choice: Choice },
    Backtrack { square: Square }, Solution, Restart } _ }

    const _: &[Method] = Method::ALL;
}

mod format {
    use super::*;
    use queens::format::{
        Base, BoardReader, Format, InputFormat, Look, PuzzleFile, ReadOptions, Writer, puzzle_json,
        read_position, read_puzzles, read_size, read_square,
    };

    signatures! {
        fn BoardReader::new(input: Input, options: &ReadOptions) -> BoardReader<Input>;
        fn BoardReader::line(this: &BoardReader<Input>) -> u64;
        fn BoardReader::base(this: &BoardReader<Input>) -> Base;
        const fn InputFormat::name(this: InputFormat) -> &'static str;
        fn ReadOptions::new() -> ReadOptions;
        fn ReadOptions::with_format(this: ReadOptions, format: impl Into<Option<InputFormat>>)
            -> ReadOptions;
        fn ReadOptions::with_base(this: ReadOptions, base: impl Into<Option<Base>>) -> ReadOptions;
        fn ReadOptions::with_size(this: ReadOptions, size: impl Into<Option<u32>>) -> ReadOptions;
        fn ReadOptions::with_default_size(this: ReadOptions, size: impl Into<Option<u32>>)
            -> ReadOptions;
        fn ReadOptions::with_diagonals(this: ReadOptions, diagonals: impl Into<Option<usize>>)
            -> ReadOptions;
        fn ReadOptions::with_king(this: ReadOptions, king: impl Into<Option<Square>>)
            -> ReadOptions;
        fn puzzle_json(puzzle: &Puzzle) -> String;
        fn read_position(input: impl Read, options: &ReadOptions) -> Result<Position>;
        fn read_puzzles(input: impl Read, options: &ReadOptions) -> Result<PuzzleFile>;
        fn read_size(text: &str) -> Result<u32>;
        fn read_square(text: &str, base: Base) -> Result<Square>;
        fn Format::name(this: Format) -> &'static str;
        fn Format::default_for(size: u32) -> Format;
        fn Format::check_size(this: Format, size: u32) -> Result<()>;
        fn Format::check_board(this: Format, board: &Board) -> Result<()>;
        fn Writer::write_list(this: &mut Writer<Output>, puzzle: impl Into<Puzzle>,
            options: &ListOptions, control: &Control) -> Result<u64>;
        fn Writer::new(out: Output, format: Format) -> Writer<Output>;
        fn Writer::with_base(this: Writer<Output>, base: Base) -> Writer<Output>;
        fn Writer::with_look(this: Writer<Output>, look: Look) -> Writer<Output>;
        fn Writer::write_solution(this: &mut Writer<Output>, solution: &Solution) -> Result<()>;
        fn Writer::write_columns(this: &mut Writer<Output>,
            columns: impl ExactSizeIterator<Item = u32>) -> Result<()>;
        fn Writer::write_board(this: &mut Writer<Output>, board: &Board) -> Result<()>;
        fn Writer::get_mut(this: &mut Writer<Output>) -> &mut Output;
        fn Writer::finish(this: Writer<Output>) -> Result<Output>;
        const fn Base::offset(this: Base) -> u32;
        const fn Base::square(this: Base, square: Square) -> Square;
        const fn Base::line(this: Base, line: Line) -> Line;
    }

    traits! {
        BoardReader<Input>: Shared + Iterator<Item = Result<Board, Error>> + FusedIterator + Debug,
        InputFormat: Plain + Copy + Debug + Eq + Hash + FromStr<Err = Error> + Display,
        PuzzleFile: Plain + Clone + Debug + Default + Eq,
        ReadOptions: Plain + Clone + Debug + Default + Eq,
        Format: Plain + Copy + Debug + Default + Eq + Hash + Display + FromStr<Err = Error>,
        Look: Plain + Copy + Debug + Default + Eq + Hash,
        Writer<Output>: Plain + Debug,
        Base: Plain + Copy + Debug + Default + Eq + Hash + FromStr<Err = Error>,
    }

    fields! {
        PuzzleFile { puzzles: Vec<Puzzle>, warnings: Vec<String> }
        ReadOptions { format: Option<InputFormat>, base: Option<Base>, size: Option<u32>,
            default_size: Option<u32>, diagonals: Option<usize>, king: Option<Square> }
    }

    variants! { InputFormat { Grid, Columns, Json, Leetcode, Chess, Fen, Pairs, Matrix } _ }
    variants! { Format { Grid, Columns, Json, Leetcode, Chess, Fen, Svg } _ }
    variants! { Look { Plain, Glyphs, Color } _ }
    variants! { Base { Zero, One } }

    const _: &[InputFormat] = InputFormat::ALL;
    const _: &[Format] = Format::ALL;
}

mod ledger {
    use super::*;
    use queens::ledger::{
        Estimate, EstimateOptions, Ledger, Merge, Pieces, Shard, Total, count_piece, estimate,
        estimate_with,
    };

    signatures! {
        fn Ledger::in_memory(puzzle: impl Into<Puzzle>) -> Result<Ledger>;
        fn Ledger::open(path: impl AsRef<Path>, puzzle: impl Into<Puzzle>) -> Result<Ledger>;
        fn Ledger::open_shard(path: impl AsRef<Path>, puzzle: impl Into<Puzzle>, shard: Shard)
            -> Result<Ledger>;
        fn Ledger::with_backend(this: Ledger, backend: Backend) -> Ledger;
        fn Ledger::warnings(this: &Ledger) -> &[String];
        fn Ledger::puzzle(this: &Ledger) -> &Puzzle;
        fn Ledger::scheme(this: &Ledger) -> &str;
        fn Ledger::units(this: &Ledger) -> u64;
        fn Ledger::units_done(this: &Ledger) -> u64;
        fn Ledger::run(this: &mut Ledger, control: &Control) -> Result<()>;
        fn Ledger::pieces(this: &Ledger) -> Pieces;
        fn Ledger::record(this: &mut Ledger, units: &[u64], subtotals: &[u128]) -> Result<()>;
        fn Ledger::total(this: &Ledger, control: &Control) -> Result<Option<Total>>;
        fn EstimateOptions::new() -> EstimateOptions;
        fn EstimateOptions::with_backend(this: EstimateOptions, backend: Backend)
            -> EstimateOptions;
        fn EstimateOptions::with_seed(this: EstimateOptions, seed: u64) -> EstimateOptions;
        fn EstimateOptions::with_budget(this: EstimateOptions, budget: Duration)
            -> EstimateOptions;
        fn estimate(puzzle: impl Into<Puzzle>) -> Result<Estimate>;
        fn estimate_with(puzzle: impl Into<Puzzle>, options: &EstimateOptions, control: &Control)
            -> Result<Estimate>;
        fn Merge::read(paths: impl IntoIterator<Item = impl AsRef<Path>>, control: &Control)
            -> Result<Merge>;
        fn Merge::warnings(this: &Merge) -> &[String];
        fn Merge::puzzle(this: &Merge) -> &Puzzle;
        fn Merge::units(this: &Merge) -> u64;
        fn Merge::units_done(this: &Merge) -> u64;
        fn Merge::missing(this: &Merge) -> Vec<Shard>;
        fn Merge::total(this: &Merge, control: &Control) -> Result<Option<Total>>;
        fn Merge::audit(this: &Merge, records: u64, seed: u64, control: &Control) -> Result<u64>;
        fn Shard::new(index: u32, shards: u32) -> Result<Shard>;
        fn Shard::index(this: Shard) -> u32;
        fn Shard::shards(this: Shard) -> u32;
        fn count_piece(puzzle: impl Into<Puzzle>, scheme: &str, units: &[u64], control: &Control)
            -> Result<Vec<u128>>;
    }

    traits! {
        Ledger: Plain + Debug,
        Pieces: Plain + Clone + Debug + Iterator<Item = Vec<u64>>,
        Estimate: Plain + Copy + Debug + PartialEq,
        EstimateOptions: Plain + Clone + Debug + Default,
        Merge: Plain + Debug,
        Shard: Plain + Copy + Debug + Ord + Hash + Display + FromStr<Err = Error>,
        Total: Plain + Copy + Debug + Eq,
    }

    fields! {
        Estimate { seconds: f64, core_hours: f64, memory_bytes: u64, count: f64,
            standard_error: f64, threads: usize, units: u64, samples: u64 }
        EstimateOptions { backend: Backend, seed: u64, budget: Duration }
        Total { count: u128, unique: Option<u128> }
    }

    const _: Shard = Shard::WHOLE;
}

mod vegas {
    use super::*;
    use queens::vegas::{
        Cost, Dice, Figure, Found, MAX_SIZE, MAX_TABLE_SIZE, Rows, Table, VegasOptions, backtrack,
        default_stop, place_randomly, placed, solve, solve_with, table, trials, usual_stops,
    };

    signatures! {
        fn table(size: u32, control: &Control) -> Result<Table>;
        fn Dice::new(seed: u64) -> Dice;
        fn VegasOptions::new() -> VegasOptions;
        fn VegasOptions::with_stop(this: VegasOptions, stop: u32) -> VegasOptions;
        fn VegasOptions::with_seed(this: VegasOptions, seed: u64) -> VegasOptions;
        fn VegasOptions::with_attempts(this: VegasOptions, attempts: u64) -> VegasOptions;
        fn default_stop(size: u32) -> u32;
        fn Rows::new(size: u32) -> Result<Rows>;
        fn Rows::with_columns(size: u32, columns: &[u32]) -> Result<Rows>;
        fn Rows::size(this: &Rows) -> u32;
        fn Rows::columns(this: &Rows) -> &[u32];
        fn Table::best(this: &Table) -> Option<u32>;
        fn Table::to_json(this: &Table) -> String;
        fn trials(size: u32, stops: RangeInclusive<u32>, trials: u64, seed: u64, control: &Control)
            -> Result<Table>;
        fn usual_stops(size: u32) -> RangeInclusive<u32>;
        fn placed(rows: &Rows, k: u32) -> bool;
        fn place_randomly(rows: &mut Rows, stop: u32, dice: &mut Dice) -> bool;
        fn backtrack(rows: &mut Rows, control: &Control) -> Result<bool>;
        fn solve(size: u32, seed: u64) -> Result<Option<Solution>>;
        fn solve_with(size: u32, options: &VegasOptions, control: &Control)
            -> Result<Option<Found>>;
    }

    traits! {
        Dice: Plain + Clone + Debug,
        VegasOptions: Plain + Clone + Debug + Default + Eq,
        Rows: Plain + Clone + Debug,
        Cost: Plain + Copy + Debug + PartialEq,
        Figure: Plain + Copy + Debug + PartialEq,
        Table: Plain + Clone + Debug + PartialEq + Display,
        Found: Plain + Clone + Debug + Eq,
    }

    fields! {
        VegasOptions { stop: Option<u32>, seed: u64, attempts: Option<u64> }
        Cost { stop: u32, p: Figure, s: Option<Figure>, e: Option<Figure>, t: Option<Figure> }
        Figure { value: f64, interval: Option<(f64, f64)> }
        Table { size: u32, trials: Option<u64>, seed: Option<u64>, costs: Vec<Cost> }
        Found { solution: Solution, attempts: u64 }
    }

    const _: u32 = MAX_TABLE_SIZE;
    const _: u32 = MAX_SIZE;
}

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |result| result;
const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;
const _: Square = Square { row: 0, column: 0 };
