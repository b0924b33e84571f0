//! The general causes of errors. Those of text, ledgers, checks and pictures have their own files.

use super::table::causes;
use super::{Advice, CheckCause, LedgerCause, PictureCause, Result, TextCause};

// A message suggests another command only if the board is within that command's limit.
pub(crate) const MAX_SOLVED_SIZE: u32 = 100_000_000;
pub(crate) const MAX_VEGAS_SIZE: u32 = 1000;
/// An LP file grows with the square of the side, to 300 MB here.
pub(crate) const MAX_LP_SIZE: u32 = 2000;

causes! {
    /// Exactly why there is no answer, with the facts. Rows and columns count from 0.
    pub enum Cause {
        /// A board of this side has no such square.
        OffBoard { row: u32, column: u32, size: u32 } = Input "off_board" {
            "square ({row},{column}), from 0, is off the {size} by {size} board"
        }
        /// A board of this side has no such diagonal. The `line` is "sum" or "diff".
        DiagonalOffBoard { line: &'static str, value: i128, size: u32 } = Input "diagonal_off_board" {
            if *line == "sum" => "the diagonal r+c";
            if *line == "diff" => "the diagonal r-c";
            " = {value} is off the {size} by {size} board";
        }
        /// Two pieces stand on the same square. `pieces` is the message's noun: "queens" or
        /// "pieces".
        SharedSquare { pieces: &'static str, row: u32, column: u32 } = Input "shared_square" {
            "two {pieces} stand on ({row},{column}), from 0"
        }
        /// The board is no solution, since a queen in an earlier row attacks this one.
        Attacked { row: u32, column: u32 } = Input "attacked" {
            "the queen on ({row},{column}) is attacked by one in an earlier row"
        }
        /// The board is no solution, since this row has no queen or several.
        QueensInRow { row: u32, queens: usize } = Input "queens_in_row" {
            "row {row}, from 0, has {queens} queens: a solution has one in each row"
        }
        /// One solution is wanted, and the text has a second board, which starts on this line.
        SecondBoard { line: u64 } = Input "second_board" {
            "a second board starts on line {line}, and a solution is one board"
        }
        /// Classes under rotation and reflection are asked of a puzzle with a constraint.
        UniqueNeedsOpenBoard = Input "unique_needs_open_board" {
            "unique needs an open board, since a fixed queen or a blocked square breaks its symmetry"
        }
        /// The `task` supports only the ordinary rules, and the puzzle has other `rules`.
        OtherRules { task: Task, rules: &'static str } = Input "other_rules" {
            if *task == Task::Unique => "unique takes only the ordinary rules";
            if *task == Task::Symmetry => "symmetric solutions are found only under the ordinary rules";
            if *task == Task::Approximate => "an approximate count takes only the ordinary rules";
            if *task == Task::Count => "a color scheme counts only under the ordinary rules";
            if *task == Task::List => "scan, sets and bitmask know only the ordinary rules";
            if *task == Task::WriteGrid => "a grid holds only the ordinary rules";
            ", and this puzzle has the rules {rules}";
            if *task == Task::WriteGrid => ": use {}", Advice::Format("json");
        }
        /// A puzzle is given two sets of rules.
        TwoRules { one: &'static str, other: &'static str } = Input "two_rules" {
            "the puzzle has the rules {one}, and cannot also have the rules {other}"
        }
        /// The rules of regions are asked of a puzzle that has no regions.
        NoRegions = Input "no_regions" {
            "the rules of regions need a puzzle with regions, such as a grid of letters"
        }
        /// The number of `regions` is not the board's `size`.
        RegionCount { regions: usize, size: u32 } = Input "region_count" {
            "a board of side {size} needs {size} regions, and this one has {regions}"
        }
        /// The grid of regions is not square: the `width` of this `row` is not the number of rows.
        RegionsNotSquare { row: u32, width: usize, size: u32 } = Input "regions_not_square" {
            "the regions are not square: there are {size} rows, and row {row}, from 0, has {width} squares"
        }
        /// A region's label is empty or long, or has a space, a quote or a separator in it.
        BadLabel { label: String } = Input "bad_label" {
            "{label:?} cannot label a region: use a letter, a number or a short word"
        }
        /// A puzzle with both regions and other constraints is to be written as a grid, which has
        /// only one mark for each square.
        RegionsWithMarks = Input "regions_with_marks" {
            "a grid cannot show regions together with queens or blocked squares: use {} or svg",
            Advice::Format("json")
        }
        /// Puzzles of these rules are made only with a side from `least` to `most`.
        GeneratedSize { rules: &'static str, size: u32, least: u32, most: u32 } = Limit "generated_size" {
            "under {rules} rules, such puzzles are generated with a side from {least} to {most}, not {size}"
        }
        /// More queens are to be fixed or scattered than the board has rows.
        MoreQueensThanRows { queens: u32, size: u32 } = Input "more_queens_than_rows" {
            "a board of side {size} has room for at most {size} queens, not {queens}"
        }
        /// Not even the empty board of this side has a solution.
        NoPuzzles { rules: &'static str, size: u32 } = Input "no_puzzles" {
            "a board of side {size} has no solution under {rules} rules, so no puzzle can be generated"
        }
        /// No method, format or other `noun` has this name.
        UnknownName { noun: &'static str, name: String, choices: Vec<&'static str> }
        = Input "unknown_name" {
            "unknown {noun} {name:?}: choose from {}", choices.join(", ")
        }
        /// A `verb`, such as "list", cannot use this method. It can use the `choices`.
        WrongMethod { method: &'static str, verb: &'static str, choices: Vec<&'static str> }
        = Input "wrong_method" {
            "{verb} cannot use the {method} method: choose from {}", choices.join(", ")
        }
        /// A `quantity`, such as "trials", is 0.
        Zero { quantity: &'static str } = Input "zero" { "{quantity} must be at least 1" }
        /// The Las Vegas search is to fill more rows than there are.
        StopPastBoard { stop: u32, size: u32 } = Input "stop_past_board" {
            "the board has {size} rows, so stop is at most {size} and step at most {}",
            (u64::from(*size) + 1).to_string()
        }
        /// A method other than Las Vegas search is given a stop.
        StopNeedsVegas { method: &'static str } = Input "stop_needs_vegas" {
            "the {method} method takes no stop or step: those need {}", Advice::Method("vegas")
        }
        /// A random method is asked for a puzzle with `constraints`, or else for all solutions.
        BeyondRandomMethod { method: &'static str, constraints: bool }
        = Input "beyond_random_method" {
            if *constraints => "the {method} method takes only an open board";
            if !*constraints => "the {method} method finds one solution, not all";
            ": choose scan, sets, bitmask, forward or mrv";
        }
        /// A deterministic method is given a `setting` that only random methods take: "seed" or
        /// "attempts".
        NotRandom { method: &'static str, setting: &'static str } = Input "not_random" {
            "the {method} method takes no {setting}: that needs {}, or a local search",
            Advice::Method("vegas")
        }
        /// The method cannot be drawn as this `picture`. A local search has a "climb", and every
        /// other method a "tree".
        NoSuchPicture { method: &'static str, picture: &'static str } = Input "no_such_picture" {
            "the {method} method has no {picture} to draw: ";
            if *picture == "tree" => "a local search is drawn as a climb, with {}", Advice::Format("svg");
            if *picture != "tree" => "only a local search has one";
        }
        /// A textbook method is to count by a scheme of the color split.
        SchemeNeedsAuto { scheme: &'static str, method: &'static str } = Input "scheme_needs_auto" {
            "the {method} method cannot count by the scheme {scheme}"
        }
        /// Two settings that exclude each other are both given.
        Incompatible { one: &'static str, other: &'static str } = Input "incompatible" {
            "{one} cannot be combined with {other}"
        }
        /// The solution whose rank is asked for is not one of the puzzle's.
        NotOfPuzzle = Input "not_of_puzzle" {
            "not a solution of this puzzle: it has another side, lacks a fixed queen, uses a \
             forbidden square or breaks a rule"
        }
        /// The test of one square is to be shown for a method other than scan, sets or bitmask.
        NoSquareTest = Input "no_square_test" {
            "this method's test of a square cannot be shown: choose scan, sets or bitmask"
        }
        /// The board is to be written as columns, and a row has no queen or several.
        NotOneToARow = Input "not_one_to_a_row" {
            "the columns format needs exactly one queen in each row: use {}",
            Advice::Format("json")
        }
        /// A grid has one mark for a square, and the puzzle both fixes a queen on one and forbids it.
        QueenOnForbiddenSquare = Input "queen_on_forbidden_square" {
            "a grid cannot show a fixed queen on a forbidden square: use {}",
            Advice::Format("json")
        }
        /// A board is to be written in chess notation, but its number of queens is not its side,
        /// so the side could not be read back.
        SideNotShown { size: u32 } = Input "side_not_shown" {
            "the chess format cannot show that the side is {size} unless there are {size} queens: \
             use {}, fen or json",
            Advice::Format("grid")
        }

        /// The side is past the limit of a task.
        SideLimit { task: Task, size: u32, limit: u32 } = Limit "side_limit" {
            if *task == Task::Attack => "a side of {size} is past the limit of {limit}";
            if *task == Task::Construct => "the side {size} is past solve's limit of 10^9";
            if *task == Task::Solve =>
                "the side {size} is past solve's limit of 10^8; \
                 {} streams an open board without a seed up to 10^9", Advice::Construct;
            if *task == Task::Vegas => "Las Vegas search takes a size of at most {limit}, not {size}";
            if *task == Task::Vegas && *size <= MAX_SOLVED_SIZE =>
                ": {} finds a random solution of a larger board", Advice::SolveSeeded(*size);
            if *task == Task::VegasTable => "the exact table takes a size of at most {limit}, not {size}";
            if *task == Task::VegasTable && *size <= MAX_VEGAS_SIZE =>
                ": {} estimates it", Advice::Trials(*size);
            if *task == Task::SquareTest =>
                "the test of a square is shown on a size of at most {limit}, not {size}";
            if *task == Task::Symmetry =>
                "symmetric solutions are searched for up to side {limit}, not {size}";
            if *task == Task::CountBySquare =>
                "a count by square takes a side of at most {limit}, not {size}";
            if *task == Task::Approximate =>
                "an approximate count takes a side of at most {limit}, not {size}";
            if *task == Task::WriteDimacs => "dimacs holds puzzles up to side {limit}, not {size}";
            if *task == Task::WriteDimacs && *size <= MAX_LP_SIZE => ": lp holds larger ones";
            if *task == Task::WriteLp => "lp holds puzzles up to side {limit}, not {size}";
            if *task == Task::Regions =>
                "a color-region puzzle has a side of at most {limit}, not {size}";
            if *task == Task::Superqueens =>
                "superqueens are solved up to side {limit}, not {size}";
            if *task == Task::Hint => "hints are given up to side {limit}, not {size}";
            if *task == Task::Draw =>
                "svg draws boards up to side {limit}, not {size}: use {}", Advice::Format("json");
        }
        /// The rows without a fixed queen are past the limit of a task.
        RowLimit { task: Task, rows: u32, limit: u32 } = Limit "row_limit" {
            if *task == Task::Prove => "cannot prove the list complete: ";
            if matches!(task, Task::List | Task::Prove) =>
                "list takes at most {limit} rows without a fixed queen, not {rows}";
            if *task == Task::Count =>
                "{rows} rows have no fixed queen, and the limit for counting is {limit}";
            if *task == Task::Solve =>
                "{rows} rows have no fixed queen, and under these rules the search takes {limit}";
            if *task == Task::Explain => "{rows} rows have no fixed queen, and the limit is {limit}";
            if *task != Task::Solve && *rows <= MAX_SOLVED_SIZE => ": {} finds one solution", Advice::Solve;
            if matches!(task, Task::Count | Task::Explain) && *rows <= MAX_SOLVED_SIZE => " of a larger board";
        }
        /// The side is past the limit of a textbook method.
        MethodLimit { method: &'static str, size: u32, limit: u32 } = Limit "method_limit" {
            "the {method} method takes a size of at most {limit}, not {size}";
            if matches!(*method, "scan" | "bitmask") => ": the sets method takes any";
        }
        /// The side is past the limit of a scheme.
        SchemeLimit { scheme: &'static str, size: u32, limit: u32 } = Limit "scheme_limit" {
            "the scheme {scheme} takes a size of at most {limit}, not {size}: rows-1 takes any"
        }
        /// The side is past the limit of a format.
        FormatLimit { format: &'static str, size: u32, limit: u32 } = Limit "format_limit" {
            "the {format} format holds boards up to size {limit}, not {size}: use {}",
            Advice::Format("json")
        }
        /// More trials are asked for than the limit.
        TrialLimit { limit: u64 } = Limit "trial_limit" { "the limit on trials is {limit}" }
        /// The system does not give this many more `bytes`.
        OutOfMemory { bytes: u64 } = Limit "out_of_memory" {
            "out of memory: {} MB more are needed, and the system refused them",
            bytes.div_ceil(1_000_000).to_string()
        }
        /// The rows cannot be numbered in 32 bits.
        TooManyRows = Limit "too_many_rows" { "a board has at most 2^32 - 1 rows" }

        /// The deadline passed.
        TimedOut = GaveUp "timed_out" { "gave up: the time limit passed" }
        /// Every attempt that was allowed has failed.
        OutOfAttempts { attempts: u64 } = GaveUp "out_of_attempts" {
            if *attempts == 1 => "gave up after 1 attempt";
            if *attempts != 1 => "gave up after {attempts} attempts";
            ": a solution exists, so allow more attempts or try another seed";
        }
        /// A local search got stuck in each of its attempts.
        Stuck { attempts: u64 } = GaveUp "stuck" {
            if *attempts == 1 => "gave up: the only attempt got stuck";
            if *attempts != 1 => "gave up: all {attempts} attempts got stuck";
            ", which does not prove that there is no solution";
        }
        /// The generator `found` this many different puzzles, and then many attempts gave no new
        /// one.
        TooFewPuzzles { found: u64 } = GaveUp "too_few_puzzles" {
            "gave up: a long search for different puzzles of this side and difficulty found only {found}"
        }
        /// Queens that were scattered at random always met a dead end.
        CannotScatter { queens: u32, size: u32 } = GaveUp "cannot_scatter" {
            "gave up: every try to scatter {queens} queens on a board of side {size} ran out of \
             safe squares: ask for fewer, or fix those of a solution"
        }
        /// The work was cancelled.
        Cancelled = Cancelled "cancelled" { "interrupted" }
        /// A read or write failed, for the `reason` that the system gives.
        Io { reason: String } = Io "io" { "{reason}" }
        /// A result failed its own check. The `finding` is for a bug report.
        FailedCheck { finding: String } = Fault "failed_check" { "{finding}" }
    }
    + /// A text cannot be read.
    Text(TextCause)
    + /// A ledger or a shard is refused.
    Ledger(LedgerCause)
    + /// An answer cannot be judged.
    Check(CheckCause)
    + /// A picture cannot be read or drawn.
    Picture(PictureCause)
}

/// The operation that an error about a limit or about unsupported rules refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Listing solutions.
    List,
    /// Counting them.
    Count,
    /// Proving a list complete.
    Prove,
    /// Finding one solution.
    Solve,
    /// Constructing one.
    Construct,
    /// Finding the queens that attack a king.
    Attack,
    /// The Las Vegas search.
    Vegas,
    /// The exact table of its costs.
    VegasTable,
    /// Following a textbook search.
    Explain,
    /// Showing the test of one square.
    SquareTest,
    /// Drawing a board.
    Draw,
    /// Finding the solutions that a turn leaves unchanged.
    Symmetry,
    /// Counting the solutions with a queen on each square.
    CountBySquare,
    /// Estimating a count by Monte Carlo.
    Approximate,
    /// Writing a puzzle for a SAT solver.
    WriteDimacs,
    /// Writing a puzzle for a MIP solver.
    WriteLp,
    /// Writing a puzzle as a grid.
    WriteGrid,
    /// Keeping one solution of each class.
    Unique,
    /// Making a color-region puzzle.
    Regions,
    /// Finding one solution for superqueens.
    Superqueens,
    /// Giving a hint.
    Hint,
}

impl Task {
    /// Fails if a side is past this task's limit.
    pub(crate) fn hold(self, size: u32, limit: u32) -> Result<()> {
        match size <= limit {
            true => Ok(()),
            false => Err(Cause::SideLimit { task: self, size, limit }.into()),
        }
    }
}
