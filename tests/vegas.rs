//! `queens vegas` and `queens::vegas`.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::common::{command, finish, run};
use queens::vegas::{self, Dice, Figure, Rows, TableOptions, VegasOptions};
use queens::{Control, ErrorKind, Solution};
use serde_json::Value;

/// The solution in a line of columns that are numbered from 1.
fn from_one(line: &str) -> Solution {
    let columns = line.split_whitespace().map(|word| word.parse::<u32>().unwrap() - 1);
    Solution::new(columns.collect()).unwrap()
}

/// The textbook's own `placed`.
fn plainly_placed(x: &[u32], k: usize) -> bool {
    (0..k).all(|j| x[j] != x[k] && x[j].abs_diff(x[k]) as usize != k - j)
}

fn safe_children(size: u32, prefix: &[u32]) -> Vec<Vec<u32>> {
    let children = (0..size).map(|column| [prefix, &[column]].concat());
    children.filter(|child| plainly_placed(child, prefix.len())).collect()
}

/// The first solution that keeps `prefix`, by recursion. Counts the nodes below it on the way.
fn plainly_backtrack(size: u32, prefix: &[u32], nodes: &mut u32) -> Option<Vec<u32>> {
    if prefix.len() == size as usize {
        return Some(prefix.to_vec());
    }
    safe_children(size, prefix).iter().find_map(|child| {
        *nodes += 1;
        plainly_backtrack(size, child, nodes)
    })
}

/// Every way that the random stage can end, with its probability.
fn random_stages(size: u32, stop: usize, prefix: Vec<u32>, chance: f64) -> Vec<(Vec<u32>, f64)> {
    let children = safe_children(size, &prefix);
    if prefix.len() == stop || children.is_empty() {
        return vec![(prefix, chance)];
    }
    let share = chance / children.len() as f64;
    children.into_iter().flat_map(|child| random_stages(size, stop, child, share)).collect()
}

#[test]
fn placed_agrees_with_the_textbook_on_every_board() {
    for code in 0..5u32.pow(5) {
        let columns = [0, 1, 2, 3, 4].map(|digit| code / 5u32.pow(digit) % 5);
        let rows = Rows::with_columns(5, &columns).unwrap();
        for k in 0..5 {
            assert_eq!(
                vegas::placed(&rows, k),
                plainly_placed(&columns, k as usize),
                "{columns:?}"
            );
        }
    }
    assert!(Rows::with_columns(4, &[4]).is_err());
    assert!(Rows::with_columns(1, &[0, 0]).is_err());
}

#[test]
fn the_random_stage_is_uniform_among_safe_columns_and_reports_dead_ends() {
    let (mut dice, mut seen, draws) = (Dice::new(1), BTreeMap::new(), 60_000.0);
    for _ in 0..draws as u32 {
        let mut rows = Rows::new(6).unwrap();
        let done = vegas::place_randomly(&mut rows, 5, &mut dice);
        assert_eq!(done, rows.columns().len() == 5);
        *seen.entry(rows.columns().to_vec()).or_insert(0.0) += 1.0;
    }
    let expected = random_stages(6, 5, vec![], 1.0);
    assert!(expected.iter().any(|(prefix, _)| prefix.len() < 5));
    assert_eq!(seen.len(), expected.len());
    for (prefix, chance) in expected {
        let mean: f64 = chance * draws;
        assert!((seen[&prefix] - mean).abs() < 4.0 * mean.sqrt(), "{prefix:?}");
    }
}

#[test]
fn the_backtracker_finds_the_first_solution_and_moves_no_given_queen() {
    for stop in 0..=8 {
        for (prefix, _) in random_stages(8, stop, vec![], 1.0) {
            let mut rows = Rows::with_columns(8, &prefix).unwrap();
            let expected = plainly_backtrack(8, &prefix, &mut 0);
            assert_eq!(vegas::backtrack(&mut rows, &Control::new()).unwrap(), expected.is_some());
            assert_eq!(rows.columns(), expected.unwrap_or(prefix));
        }
    }
    let mut clashing = Rows::with_columns(8, &[0, 1]).unwrap();
    assert!(!vegas::backtrack(&mut clashing, &Control::new()).unwrap());
}

#[test]
fn the_driver_is_the_two_stages_in_a_loop() {
    for seed in 0..50 {
        let (mut dice, mut attempts) = (Dice::new(seed), 0);
        let rows = loop {
            let mut rows = Rows::new(12).unwrap();
            attempts += 1;
            if vegas::place_randomly(&mut rows, 7, &mut dice)
                && vegas::backtrack(&mut rows, &Control::new()).unwrap()
            {
                break rows;
            }
        };
        let options = VegasOptions::new().with_stop(7).with_seed(seed);
        let found = vegas::solve_with(12, &options, &Control::new()).unwrap().unwrap();
        assert_eq!((found.solution.columns(), found.attempts), (rows.columns(), attempts));
    }
}

#[test]
fn every_seed_and_stop_gives_a_solution() {
    for (size, stop) in (4..=12).flat_map(|size| (0..=size).map(move |stop| (size, stop))) {
        for seed in 0..40 {
            let options = VegasOptions::new().with_stop(stop).with_seed(seed);
            let found = vegas::solve_with(size, &options, &Control::new()).unwrap().unwrap();
            assert_eq!(Solution::new(found.solution.into_columns()).unwrap().size(), size);
        }
    }
    assert_eq!(from_one(&run("vegas 8 --stop 8").answer()).size(), 8);
}

fn solves_by_default(sizes: impl Iterator<Item = u32>) {
    for size in sizes {
        let solution = vegas::solve(size, size.into()).unwrap().unwrap();
        assert_eq!(Solution::new(solution.into_columns()).unwrap().size(), size);
    }
}

#[test]
fn the_default_stop_serves_small_and_large_boards() {
    solves_by_default([0, 1].into_iter().chain(4..=100).chain([300]));
    assert_eq!([8, 12, 20, 50, 100, 1000].map(vegas::default_stop), [2, 5, 12, 39, 87, 983]);
}

#[test]
#[ignore = "slow"]
fn the_default_stop_serves_up_to_the_limit() {
    solves_by_default((101..300).chain((300..=1000).step_by(20)));
}

#[test]
fn the_exercise_leaves_one_line_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..10 {
        let args = format!("vegas 12 --stop 4 --step 5 -o Queen.txt --seed {seed}");
        assert_eq!(finish(command(&args).current_dir(&folder)).answer(), "");
        let text = std::fs::read_to_string(folder.path().join("Queen.txt")).unwrap();
        assert_eq!((text.lines().count(), from_one(&text).size()), (1, 12));
    }
}

#[test]
fn seeds_are_pinned() {
    for (args, board) in [
        ("12 --stop 4 --seed 1", "10 7 1 11 5 2 6 9 3 12 8 4"),
        ("12 --step 5 --seed 1", "10 7 1 11 5 2 6 9 3 12 8 4"),
        ("8 --stop 8 --seed 18446744073709551615", "6 3 7 2 8 5 1 4"),
        ("20 --seed 7", "6 13 18 14 19 7 1 11 2 16 3 8 4 9 12 15 5 20 17 10"),
        ("8 --seed 3 --base 0 --format json", "[0,5,7,2,6,3,1,4]"),
    ] {
        let run = run(&format!("vegas {args}"));
        assert_eq!((run.stdout.trim_end(), &*run.stderr), (board, ""), "{args}");
    }
}

#[test]
fn an_unseeded_run_says_how_to_repeat_it() {
    for args in ["vegas 30", "vegas 8 --trials 50"] {
        let (first, second) = (run(args), run(args));
        assert_ne!(first.stdout, second.stdout);
        let flag = first.stderr.strip_prefix("queens: repeat this run with ").unwrap();
        assert_eq!(run(&format!("{args} {flag}")).answer(), first.stdout);
    }
}

#[test]
fn no_solution_and_giving_up_differ() {
    for args in ["2", "3", "3 --stop 3", "3 --stop 0", "2 --stop 1 --attempts 1"] {
        let run = run(&format!("vegas {args}"));
        assert_eq!((run.code, &*run.stdout), (1, ""));
        assert!(run.stderr.starts_with("queens: no solution"), "{run:?}");
    }
    let needed = vegas::solve_with(30, &VegasOptions::new().with_stop(30), &Control::new());
    let needed = needed.unwrap().unwrap().attempts;
    let with = |attempts| run(&format!("vegas 30 --stop 30 --seed 0 --attempts {attempts}"));
    assert_eq!(with(needed).code, 0);
    let spent = with(needed - 1);
    assert_eq!((spent.code, &*spent.stdout), (3, ""));
    assert!(spent.stderr.contains("gave up"));
}

#[test]
fn bad_requests_are_refused_with_the_reason() {
    for (args, reason) in [
        ("12 --stop 4 --step 4", "--step must be 5"),
        ("12 --stop 13", "at most 12"),
        ("12 --step 14", "at most 13"),
        ("12 --step 0", "--step"),
        ("12 --stop -1", "--stop"),
        ("12 --attempts 0", "--attempts"),
        ("12 --trials 0", "--trials"),
        ("12 --trials 18446744073709551615", "limit"),
        ("12 --table --attempts 3", "--attempts"),
        ("12 --table --seed 1", "a seed"),
        ("12 --table --format fen", "json or svg"),
        ("12 --table --format grid", "text, json or svg"),
        ("12 --trials 5 --format columns", "text, json or svg"),
        ("12 --format text", "--table"),
        ("17 --table", "--trials"),
        ("1001", "queens solve"),
        ("1001 --trials 5", "at most 1000"),
        ("1000000000 --trials 5", "at most 1000"),
        ("1000 --format svg", "256"),
        ("twelve", "twelve"),
    ] {
        let refusal = run(&format!("vegas {args}")).refusal();
        assert!(refusal.contains(reason), "{args}: {refusal}");
    }
}

#[test]
fn long_work_can_be_stopped() {
    let soon = || Control::new().with_timeout(Duration::from_millis(20));
    let hopeless = VegasOptions::new().with_stop(0);
    let mut rows = Rows::with_columns(1000, &[7]).unwrap();
    for error in [
        vegas::solve_with(1000, &hopeless, &soon()).unwrap_err(),
        vegas::backtrack(&mut rows, &soon()).unwrap_err(),
        vegas::table_with(16, &TableOptions::new(), &soon()).unwrap_err(),
        vegas::table_with(1000, &TableOptions::new().with_stop(0).with_trials(1), &soon())
            .unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::GaveUp);
    }
    assert_eq!(rows.columns(), [7]);
}

/// The figures for 8 agree with Brassard and Bratley, *Algorithmics*.
#[test]
fn the_table_has_the_known_figures() {
    let eight = "\
0 1.0000 114.00 - 114.00
1 1.0000 39.62 - 39.62
2 0.8750 22.53 39.67 28.20 best
3 0.4931 13.48 15.10 29.01
4 0.2618 10.31 8.79 35.10
5 0.1624 9.33 7.29 46.92
6 0.1357 9.05 6.98 53.50
7 0.1293 9.00 6.97 55.93
8 0.1293 9.00 6.97 55.93
";
    let twelve = "\
0 1.0000 262.00 - 262.00
1 1.0000 311.50 - 311.50
2 1.0000 193.12 - 193.12
3 0.9954 136.99 692.00 140.21
4 0.8361 66.59 155.78 97.13
5 0.5039 33.88 47.23 80.39 best
6 0.2452 20.43 20.72 84.22
7 0.1291 15.80 13.27 105.30
8 0.0807 14.03 11.02 139.58
9 0.0586 13.32 10.36 179.73
10 0.0498 13.07 10.21 207.92
11 0.0465 13.00 10.20 222.11
12 0.0465 13.00 10.20 222.11
";
    for (size, expected) in [(8, eight), (12, twelve)] {
        let table = run(&format!("vegas {size} --table")).answer();
        assert_eq!(run(&format!("vegas {size} --table --format text")).answer(), table);
        let rows =
            table.lines().skip(1).map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
        assert_eq!(Vec::from_iter(rows), Vec::from_iter(expected.lines()));
    }
}

#[test]
fn the_table_follows_from_the_definitions() {
    for size in 0..=9 {
        for cost in vegas::table(size).unwrap().costs {
            // The chance and the weighted nodes of failure, then of success.
            let mut sums = [(0.0, 0.0); 2];
            for (prefix, chance) in random_stages(size, cost.stop as usize, vec![], 1.0) {
                let mut nodes = 1 + prefix.len() as u32;
                let solved = plainly_backtrack(size, &prefix, &mut nodes).is_some();
                sums[usize::from(solved)].0 += chance;
                sums[usize::from(solved)].1 += chance * f64::from(nodes);
            }
            let [e, s] = sums.map(|(chance, nodes)| (chance > 0.0).then(|| nodes / chance));
            let p = sums[1].0;
            let t = s.map(|s| s + (1.0 - p) * e.unwrap_or(0.0) / p);
            for (figure, plain) in [(Some(cost.p), Some(p)), (cost.s, s), (cost.e, e), (cost.t, t)]
            {
                assert_eq!(figure.is_some(), plain.is_some(), "{size}: {cost:?}");
                let error = figure.zip(plain).map(|(figure, plain)| (figure.value - plain).abs());
                assert!(error.unwrap_or(0.0) < 1e-8, "{size}: {cost:?}");
            }
        }
    }
}

/// The share of the measured intervals that hold the exact figure.
fn coverage(size: u32, stops: std::ops::RangeInclusive<u32>, seeds: u64) -> f64 {
    let exact = vegas::table(size).unwrap();
    let mut verdicts = Vec::new();
    for seed in 0..seeds {
        for cost in vegas::trials(size, stops.clone(), 1000, seed, &Control::new()).unwrap().costs {
            let truth = exact.costs[cost.stop as usize];
            let holds = |(measured, exact): (Option<Figure>, Option<Figure>)| {
                let (low, high) = measured.unwrap().interval.unwrap();
                (low..=high).contains(&exact.unwrap().value)
            };
            let p = (Some(cost.p), Some(truth.p));
            verdicts
                .extend([p, (cost.s, truth.s), (cost.e, truth.e), (cost.t, truth.t)].map(holds));
        }
    }
    verdicts.iter().filter(|&&holds| holds).count() as f64 / verdicts.len() as f64
}

#[test]
fn intervals_hold_the_exact_figures_95_times_in_100() {
    let share = coverage(8, 2..=5, 60);
    assert!((0.92..0.98).contains(&share), "{share}");
}

#[test]
#[ignore = "slow"]
fn the_largest_table_agrees_with_trials() {
    let share = coverage(16, 6..=12, 20);
    assert!((0.91..0.98).contains(&share), "{share}");
}

#[test]
fn threads_change_no_figure() {
    for args in ["11 --table", "40 --trials 100 --seed 5"] {
        let with =
            |threads| run(&format!("vegas {args} --format json --threads {threads}")).answer();
        assert_eq!(with(1), with(3));
    }
}

#[test]
fn tables_come_as_json() {
    let json = |args| serde_json::from_str::<Value>(&run(args).answer()).unwrap();
    let exact = json("vegas 8 --table --format json");
    assert_eq!(exact["n"], 8);
    assert_eq!((&exact["best"], &exact["exact"]), (&2.into(), &true.into()));
    assert_eq!((&exact["costs"][0]["t"], &exact["costs"][0]["e"]), (&114.0.into(), &Value::Null));

    let measured = json("vegas 8 --trials 100 --stop 3 --seed 9 --format json");
    assert_eq!((&measured["trials"], &measured["seed"]), (&"100".into(), &"9".into()));
    let [cost] = &measured["costs"].as_array().unwrap()[..] else { panic!("{measured}") };
    assert!(cost["t_interval"][0].as_f64() < cost["t"].as_f64());
    assert!(cost["t_interval"][1].as_f64() > cost["t"].as_f64());

    assert_eq!(json("vegas 3 --table --format json")["best"], Value::Null);
}

#[test]
fn every_table_can_be_plotted() {
    for (args, text) in [
        ("12 --table", "best: 80.39"),
        ("0 --table", "best: 1.00"),
        ("3 --table", "No attempt succeeds."),
        ("10 --trials 1 --seed 1", "95% intervals"),
        ("16 --trials 20 --seed 1", "log scale"),
    ] {
        let svg = run(&format!("vegas {args} --format svg")).answer();
        roxmltree::Document::parse(&svg).unwrap();
        assert!(svg.contains(text) && !svg.contains("NaN") && !svg.contains("inf"), "{args}");
    }
}
