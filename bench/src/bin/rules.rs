//! The other rules: counts against plain backtracking, new puzzles, and hints.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::{Parser, Subcommand};
use queens::format::{ReadOptions, read_puzzles};
use queens::hint::{self, Difficulty, Reason};
use queens::{Control, CountOptions, GenerateOptions, Puzzle, Rules};
use queens_bench::{Result, median};

/// Measures the work of docs/regions.md and docs/variants.md on one thread, and checks its answers.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// A count under toroidal or superqueens rules, against plain bit-mask backtracking
    Count {
        rules: Rules,
        #[arg(value_parser = clap::value_parser!(u32).range(1..32))]
        size: u32,
        #[arg(long, default_value_t = 3)]
        rounds: usize,
    },
    /// The time to make a puzzle of each difficulty
    Generate {
        rules: Rules,
        sizes: Vec<u32>,
        #[arg(long, default_value_t = 21)]
        puzzles: u64,
    },
    /// The hardest deduction that each puzzle of a file needs, if it has one solution
    Hints { file: PathBuf },
}

fn main() -> Result {
    match Cli::parse().task {
        Task::Count { rules, size, rounds } => count(rules, size, rounds),
        Task::Generate { rules, sizes, puzzles } => {
            println!("| side | difficulty | median s | slowest s |\n| --: | --- | --: | --: |");
            sizes.into_iter().try_for_each(|size| generate(rules, size, puzzles))
        }
        Task::Hints { file } => hints(&file),
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn count(rules: Rules, size: u32, rounds: usize) -> Result {
    let (puzzle, control) = (Puzzle::new(size).with_rules(rules)?, Control::new().with_threads(1));
    let whole = (1 << size) - 1;
    let mut ratios = Vec::new();
    for _ in 0..rounds.max(1) {
        let (ours, seconds) = timed(|| queens::count_with(&puzzle, &CountOptions::new(), &control));
        let (plain, plain_seconds) = timed(|| match rules {
            Rules::Toroidal => torus(size, [0; 3]),
            _ => superqueens(whole, [0; 3], [0; 2]),
        });
        if ours? != plain.into() {
            return Err(format!("plain backtracking counts {plain}, and queens does not").into());
        }
        println!("{plain} solutions: {seconds:.3} s, and plain {plain_seconds:.3} s");
        ratios.push(plain_seconds / seconds);
    }
    println!("{:.1} times as fast", median(ratios));
    Ok(())
}

/// Adds up `count` over the set bits.
fn over_bits(mut bits: u32, count: impl Fn(u32) -> u64) -> u64 {
    let mut total = 0;
    while bits != 0 {
        total += count(bits & bits.wrapping_neg());
        bits &= bits - 1;
    }
    total
}

fn torus(size: u32, [columns, diffs, sums]: [u32; 3]) -> u64 {
    let whole = (1 << size) - 1;
    if columns == whole {
        return 1;
    }
    over_bits(whole & !(columns | diffs | sums), |bit| {
        let (diffs, sums) = (diffs | bit, sums | bit);
        let turned = [diffs << 1 | diffs >> (size - 1), sums >> 1 | sums << (size - 1)];
        torus(size, [columns | bit, turned[0] & whole, turned[1] & whole])
    })
}

fn superqueens(whole: u32, [columns, diffs, sums]: [u32; 3], [last, before]: [u32; 2]) -> u64 {
    if columns == whole {
        return 1;
    }
    let leaps = last << 2 | last >> 2 | before << 1 | before >> 1;
    over_bits(whole & !(columns | diffs | sums | leaps), |bit| {
        superqueens(whole, [columns | bit, (diffs | bit) << 1, (sums | bit) >> 1], [bit, last])
    })
}

fn generate(rules: Rules, size: u32, puzzles: u64) -> Result {
    let control = Control::new().with_threads(1);
    for &difficulty in Difficulty::ALL {
        let options = GenerateOptions::new().with_rules(rules).with_difficulty(difficulty);
        let mut times = Vec::new();
        for seed in 0..puzzles.max(1) {
            let mut levels = queens::generate(size, &options.clone().with_seed(seed), &control)?;
            let (level, seconds) = timed(|| levels.next());
            let puzzle = level.ok_or("no puzzle")??.puzzle;
            if queens::count(&puzzle)? != 1 || hardest(&puzzle)? != Some(difficulty) {
                return Err(format!("the puzzle of seed {seed} is not as it claims").into());
            }
            times.push(seconds);
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("| {size} | {difficulty} | {:.4} | {slowest:.4} |", median(times));
    }
    Ok(())
}

/// `None` if the deductions do not finish the puzzle, which must have one solution.
fn hardest(puzzle: &Puzzle) -> Result<Option<Difficulty>> {
    let answer = Vec::from_iter(queens::answer(puzzle)?.ok_or("no solution")?.queens());
    let mut hardest = Some(Difficulty::Easy);
    for hint in hint::hints(puzzle)? {
        let hint = hint?;
        let places = matches!(hint.reason, Reason::LastSquare { .. });
        if hint.squares.iter().any(|square| answer.contains(square) != places) {
            return Err(format!("a hint is wrong: {hint:?}").into());
        } else if hint.reason != Reason::Solved {
            hardest = hardest.zip(hint.reason.difficulty()).map(|(one, other)| one.max(other));
        }
    }
    Ok(hardest)
}

fn hints(file: &Path) -> Result {
    let mut found = Vec::new();
    for puzzle in read_puzzles(File::open(file)?, &ReadOptions::new())?.puzzles {
        if queens::count(&puzzle)? == 1 {
            found.push(hardest(&puzzle)?);
        }
    }
    println!("{} puzzles have one solution. The hardest step that they need:", found.len());
    for difficulty in Difficulty::ALL.iter().copied().map(Some).chain([None]) {
        let count = found.iter().filter(|&&it| it == difficulty).count();
        println!("{count:6} {}", difficulty.map_or("a search", Difficulty::name));
    }
    Ok(())
}
