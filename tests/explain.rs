//! `queens explain` and `queens::explain`.

use std::path::Path;

use crate::common::{command, finish, pipe, run};
use queens::Method;
use queens::explain::{self, Choice, Event, ExplainOptions, Rejection, State, Step, StuckReason};
use queens::vegas::{self, VegasOptions};
use queens::{Control, Puzzle, Square};
use serde_json::{Value, json};

const EXHAUSTIVE: [Method; 3] = [Method::Scan, Method::Sets, Method::Bitmask];

fn whole(method: Method) -> ExplainOptions {
    ExplainOptions::new().with_method(method).with_all(true)
}

fn puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::from_iter((0..=7).map(Puzzle::new));
    puzzles.extend(
        [
            Puzzle::new(7).with_queens([(0, 1), (3, 6)]),
            Puzzle::new(7).with_queens([(6, 6)]),
            Puzzle::new(6).with_blocked([(0, 1), (4, 4)]),
            Puzzle::new(7).with_sums([6]).and_then(|puzzle| puzzle.with_diffs([-2])),
            Puzzle::new(8).with_queens([(2, 2), (5, 5)]),
            Puzzle::new(8).with_queens([(2, 2)]).and_then(|puzzle| puzzle.with_blocked([(2, 2)])),
        ]
        .map(Result::unwrap),
    );
    puzzles
}

/// Replays a trace on a board of its own, and holds each step against it.
fn replay(puzzle: &Puzzle, options: &ExplainOptions) -> Vec<Vec<u32>> {
    let (mut queens, mut solutions) = (Vec::<Square>::new(), Vec::new());
    let (mut totals, mut unsafe_try) = (explain::Totals::default(), None);
    for step in explain::trace_with(puzzle, options).unwrap() {
        let is_safe = |square: Square| {
            let mut others = queens.iter().chain(puzzle.queens()).filter(|&&other| other != square);
            !puzzle.forbids(square) && others.all(|other| other.shared_line(square).is_none())
        };
        if let Some(tried) = unsafe_try.take() {
            assert!(matches!(step.event(), Event::Reject { square, .. } if square == tried));
        }
        match step.event() {
            Event::Try { square, safe, .. } => {
                assert_eq!((square.row as usize, safe), (queens.len(), is_safe(square)));
                unsafe_try = (!safe).then_some(square);
            }
            Event::TryRow { row, .. } => assert_eq!(row as usize, queens.len()),
            Event::Reject { square, cause, .. } => assert!(match cause {
                Rejection::Attacked { queen, line, .. } =>
                    (queens.contains(&queen) || puzzle.queens().contains(&queen))
                        && queen.shared_line(square) == Some(line),
                Rejection::Blocked => puzzle.blocked().contains(&square),
                Rejection::Banned { line, .. } => line.contains(square) && puzzle.forbids(square),
                _ => false,
            }),
            Event::Place { square, choice, .. } => {
                assert!(is_safe(square));
                assert_eq!(choice == Choice::Fixed, puzzle.queens().contains(&square));
                queens.push(square);
            }
            Event::Backtrack { square, .. } => assert_eq!(queens.pop(), Some(square)),
            Event::Solution => solutions.push(step.columns().to_vec()),
            Event::Restart => queens.clear(),
            other => panic!("{other:?}"),
        }
        assert_eq!(step.columns(), Vec::from_iter(queens.iter().map(|queen| queen.column)));
        check_state(&step, &queens, puzzle.size());
        totals = step.totals();
    }
    assert_eq!(totals, explain::totals_with(puzzle, options, &Control::new()).unwrap().totals);
    assert_eq!(totals.solutions as usize, solutions.len());
    solutions
}

fn check_state(step: &Step, queens: &[Square], size: u32) {
    fn sorted<T: Ord>(queens: &[Square], key: fn(Square) -> T) -> Vec<T> {
        let mut keys = Vec::from_iter(queens.iter().copied().map(key));
        keys.sort();
        keys
    }
    match (step.state(), step.event()) {
        (State::Sets { columns, diffs, sums, .. }, _) => {
            assert_eq!(*columns, sorted(queens, |queen| queen.column));
            assert_eq!(*diffs, sorted(queens, Square::diff));
            assert_eq!(*sums, sorted(queens, Square::sum));
        }
        (&State::Bitmask { row, columns, diffs, sums, .. }, _) => {
            assert_eq!(row as usize, queens.len());
            for square in (0..size).map(|column| Square::new(row, column)) {
                let [_, column, sum, diff] = square.lines();
                for (mask, line) in [(columns, column), (diffs, diff), (sums, sum)] {
                    let held = queens.iter().any(|&queen| line.contains(queen));
                    assert_eq!(mask >> square.column & 1 == 1, held);
                }
            }
        }
        (State::Scan { scanned, .. }, Event::Try { square, safe: true, .. }) => {
            let Square { row, column } = square;
            assert_eq!(scanned.len() as u32, row + row.min(column) + row.min(size - 1 - column));
            assert!(
                scanned.iter().all(|seen| seen.row < row && seen.shared_line(square).is_some())
            );
        }
        (State::Vegas { attempt, .. }, _) => assert_eq!(*attempt, step.totals().restarts + 1),
        _ => {}
    }
}

#[test]
fn every_step_is_true_and_the_solutions_are_those_of_list() {
    for puzzle in puzzles() {
        let listed = Vec::from_iter(queens::solutions(&puzzle).unwrap().map(|s| s.into_columns()));
        for method in EXHAUSTIVE {
            assert_eq!(replay(&puzzle, &whole(method)), listed, "{method} on {puzzle:?}");
            assert_eq!(
                replay(&puzzle, &whole(method).with_all(false)),
                listed[..listed.len().min(1)]
            );
        }
    }
}

#[test]
fn a_vegas_trace_is_the_run_of_its_seed() {
    for (size, stop) in [(0, 0), (1, 1), (3, 2), (6, 0), (8, 3), (8, 8), (12, 6)] {
        for seed in 0..10 {
            let options = VegasOptions::new().with_stop(stop).with_seed(seed);
            let found = vegas::solve_with(size, &options, &Control::new()).unwrap();
            let options =
                ExplainOptions::new().with_method(Method::Vegas).with_stop(stop).with_seed(seed);
            let totals = explain::totals_with(size, &options, &Control::new()).unwrap().totals;
            assert_eq!(totals.restarts + 1, found.as_ref().map_or(1, |found| found.attempts));
            let solution = found.map(|found| found.solution.into_columns());
            assert_eq!(replay(&Puzzle::new(size), &options), Vec::from_iter(solution));
        }
    }
}

#[test]
fn a_clone_goes_on_from_the_same_step() {
    for method in Method::those(Method::is_textbook) {
        let mut trace = explain::trace_with(8, &ExplainOptions::new().with_method(method)).unwrap();
        trace.nth(5).unwrap();
        assert!(trace.clone().count() > 0, "{method}");
        trace.nth(19);
        assert!(trace.clone().eq(trace));
    }
}

#[test]
fn the_largest_board_starts_at_once() {
    for method in EXHAUSTIVE {
        assert_eq!(explain::trace_with(64, &whole(method)).unwrap().take(9999).count(), 9999);
    }
}

/// Eight queens have 2,057 nodes. All but the 92 solutions have a row of 8 squares to test.
#[test]
fn totals_compare_the_methods() {
    let lines = run("explain 8 --all --totals --format json").answer();
    let totals =
        Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let column = |key| Vec::from_iter(totals.iter().map(|totals| totals[key].as_str().unwrap()));
    assert_eq!(column("method"), ["scan", "sets", "bitmask"]);
    assert_eq!(column("placements"), ["2056"; 3]);
    assert_eq!(column("tests"), ["15720", "15720", "1965"]);
    assert_eq!(column("reads"), ["81318", "24648", "5895"]);
}

#[test]
fn the_trace_reads_well() {
    let trace = run("explain 4 --base 1 --block 2,3 --method sets --state").answer();
    assert_eq!(
        Vec::from_iter(trace.lines().take(5)),
        [
            "try (1,1): safe",
            "place (1,1)  [columns {1}  diffs {0}  sums {2}]",
            "  try (2,1): rejected, attacked by (1,1) along column 1",
            "  try (2,2): rejected, attacked by (1,1) along the diagonal r-c = 0",
            "  try (2,3): rejected, blocked",
        ]
    );
    assert!(trace.contains("backtrack: remove (1,1)") && trace.contains("solution 1: 2 4 1 3"));
    assert!(run("explain 3").answer().contains("no solution"));
    let clash = pipe("explain -", r#"{"n":8,"queens":[[2,2],[5,5]]}"#).answer();
    assert!(clash.starts_with("reject (5,5): attacked by (2,2)"), "{clash}");
}

#[test]
fn json_lines_are_the_events_and_then_the_totals() {
    for method in Method::those(Method::is_textbook) {
        let seed = if method.is_random() { "--seed 0" } else { "" };
        let text = run(&format!("explain 6 --method {method} {seed} --format json")).answer();
        let lines =
            Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        let steps = explain::trace_with(6, &ExplainOptions::new().with_method(method)).unwrap();
        let [events @ .., solution, totals] = &lines[..] else { panic!("{text}") };
        assert_eq!(events.len() + 1, steps.count());
        assert_eq!((&solution["event"], &totals["event"]), (&json!("solution"), &json!("totals")));
    }
    let text = run("explain 4 --method bitmask --base 1 --format json").answer();
    assert_eq!(
        serde_json::from_str::<Value>(text.lines().nth(4).unwrap()).unwrap(),
        json!({
            "event": "reject", "square": [2, 2], "cause": "attacked", "queen": [1, 1],
            "line": { "diff": 0 }, "columns": [1],
            "state": { "row": 2, "columns": "1000", "diffs": "0100", "sums": "0000", "free": "0011" },
        })
    );
}

#[test]
fn a_square_gets_the_same_verdict_from_every_method() {
    let puzzle = Puzzle::new(8).with_queens([(0, 0), (1, 2), (6, 3)]).unwrap();
    let puzzle = puzzle.with_blocked([(3, 1)]).unwrap();
    for square in (0..8).flat_map(|row| (0..8).map(move |column| Square::new(row, column))) {
        let attacks = |&queen: &Square| queen != square && queen.shared_line(square).is_some();
        let safe = !puzzle.forbids(square) && !puzzle.queens().iter().any(attacks);
        let causes =
            EXHAUSTIVE.map(|method| explain::square(&puzzle, square, method).unwrap().cause());
        assert_eq!((causes, causes[0].is_none()), ([causes[0]; 3], safe), "{square}");
    }
}

#[test]
fn a_square_shows_its_scans_and_its_diagonals() {
    let scan = run("explain 8 --square 5,4").answer();
    for line in [
        "up the column  (4,4) (3,4) (2,4) (1,4) (0,4): no queen",
        "up and left    (4,3) (3,2) (2,1) (1,0): no queen",
        "up and right   (4,5) (3,6) (2,7): no queen",
        "(5,4) is safe.",
    ] {
        assert!(scan.lines().any(|shown| shown == line), "{scan}");
    }
    let sets = run("explain 8 --square 6,5 --queen 3,8 --base 1 --method sets").answer();
    assert!(
        ["[?1]", "[?11]", "[Q11]", "11 is in {11}"].iter().all(|part| sets.contains(part)),
        "{sets}"
    );
}

/// The texts of a picture, which must be well formed.
fn texts(args: &str) -> Vec<String> {
    let svg = run(&format!("explain {args} --format svg")).answer();
    assert!(!svg.contains("NaN") && svg.len() < 4 << 20, "{args}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn trees_mark_dead_ends_solutions_and_cuts() {
    for (args, dead_ends, solutions, cuts) in [
        ("4 --all", 4, 2, 0),
        ("4", 2, 1, 0),
        ("0", 0, 1, 0),
        ("3", 3, 0, 0),
        ("6 --all --method bitmask", 46, 4, 0),
        ("4 --all --queen 3,2", 2, 1, 0),
        ("8 --all", 59, 2, 1),
        ("8 --method vegas --stop 3 --seed 1", 8, 1, 0),
    ] {
        let texts = texts(args);
        let count = |label| texts.iter().filter(|text| text.starts_with(label)).count();
        let counts = ["dead end", "solution", "cut off"].map(count);
        assert_eq!(counts, [dead_ends, solutions, cuts], "{args}");
    }
    assert!(texts("64 --all")[1].contains("cut off"));
}

#[test]
fn squares_are_drawn_at_any_size() {
    for method in EXHAUSTIVE {
        for (size, square) in [(1, "0,0"), (64, "63,63")] {
            let texts = texts(&format!("{size} --square {square} --method {method}"));
            assert_eq!(texts.last().unwrap(), &format!("({square}) is safe."));
        }
    }
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    for (args, reason) in [
        ("65", "64"),
        ("65 --method vegas", "64"),
        ("65 --square 0,0", "64"),
        ("8 --square 8,0", "off the 8 by 8 board"),
        ("0 --square 0,0", "off the 0 by 0 board"),
        ("8 --square 5,4 --method vegas", "sets"),
        ("8 --method vegas --all", "one solution"),
        ("8 --method vegas --queen 0,0", "open board"),
        ("8 --method vegas --stop 9", "at most 8"),
        ("8 --seed 1", "takes no seed"),
        ("8 --square 5,4 --seed 1", "takes no seed"),
        ("8 --totals --format svg", "no picture"),
        ("8 --tree no/such/folder.svg", "cannot write"),
    ] {
        let refusal = run(&format!("explain {args}")).refusal();
        assert!(refusal.contains(reason), "{args}: {refusal}");
    }
}

#[test]
fn a_proof_is_told_from_giving_up() {
    for (args, code, outcome) in [
        ("3 --method scan", 0, json!("no_solution")),
        ("3 --method vegas --seed 1 --attempts 1", 0, json!("known_no_solution")),
        ("30 --method vegas --stop 30 --seed 1 --attempts 1", 3, json!("gave_up")),
        ("3 --method hill --seed 1 --attempts 2", 3, json!("gave_up")),
        ("4 --method sets --all", 0, Value::Null),
    ] {
        for totals in ["", "--totals"] {
            let ran = run(&format!("explain {args} {totals} -f json"));
            let last: Value = serde_json::from_str(ran.stdout.lines().last().unwrap()).unwrap();
            assert_eq!((ran.code, &last["outcome"]), (code, &outcome), "{args} {totals}");
        }
    }
    assert!(run("explain 3 --method vegas --seed 1").answer().contains("known to have none"));
}

#[test]
fn a_local_search_says_why_it_is_stuck() {
    let stuck = |method, seed: u64| {
        let options = ExplainOptions::new().with_method(method).with_seed(seed).with_attempts(1);
        let last = explain::trace_with(8, &options).unwrap().last().unwrap();
        let Event::Stuck { why, .. } = last.event() else { panic!("{last:?}") };
        (why, last)
    };
    assert_eq!(stuck(Method::Sideways, 4).0, StuckReason::LevelMoves { limit: 100 });
    assert_eq!(stuck(Method::Sideways, 49).0, StuckReason::AllWorse);
    assert_eq!(stuck(Method::Hill, 4).0, StuckReason::NoGain);
    let (why, last) = stuck(Method::Anneal, 11);
    assert_eq!(
        (why, last.totals().moves, last.totals().moves_made),
        (StuckReason::Frozen, 2301, 320)
    );
    assert!(matches!(last.state(), State::Anneal { millidegrees: 49, .. }));
}

#[test]
fn a_long_search_stops_in_time() {
    for args in
        ["explain 40 --totals", "explain 40", "vegas 200 --stop 0", "vegas 200 --stop 0 --trials 1"]
    {
        let ran = run(&format!("{args} --timeout 0.05"));
        assert!(ran.code == 3 && ran.stderr.contains("time limit"), "{args}: {}", ran.stderr);
    }
}

#[test]
fn a_picture_keeps_to_the_time_limit() {
    for args in ["explain 8 -f svg", "explain 8 --method anneal --seed 1 -f svg"] {
        let ran = run(&format!("{args} --timeout 0"));
        assert_eq!((ran.code, ran.stdout.as_str()), (3, ""), "{args}");
    }
}

/// With `UPDATE_PICTURES=1`, this draws them anew.
#[test]
fn the_tutorial_shows_what_its_commands_draw() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let page = std::fs::read_to_string(docs.join("tutorial.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let echo = page.lines().find_map(|line| line.strip_prefix("$ echo '")).unwrap();
    let (position, file) = echo.split_once("' > ").unwrap();
    std::fs::write(folder.path().join(file), position).unwrap();
    let commands = page.lines().filter_map(|line| line.strip_prefix("$ queens "));
    let mut drawn = 0;
    for args in commands.filter(|args| args.ends_with(".svg")) {
        finish(command(args).current_dir(&folder)).answer();
        let name = args.rsplit(' ').next().unwrap();
        let (fresh, kept) = (folder.path().join(name), docs.join("pictures").join(name));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::copy(&fresh, &kept).unwrap();
        }
        let [fresh, kept] = [fresh, kept].map(|path| std::fs::read_to_string(path).unwrap());
        assert!(fresh == kept, "{name} is out of date: run this test with UPDATE_PICTURES=1");
        drawn += 1;
    }
    assert_eq!(drawn, page.matches("](pictures/").count());
}
