//! Long counts: the balance of shards, the accuracy of estimates, and a count that is interrupted.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Stdio;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use queens_bench::{Result, Rival, queens_program};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::Value;

/// OEIS A000170, from n = 16.
const PUBLISHED: [u64; 9] = [
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
];

/// Measures long counts. Every total is checked against the published one.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// The CPU time of each shard; needs taskset
    Balance {
        #[arg(default_value_t = 20)]
        size: u32,
        #[arg(long, default_value_t = 8)]
        shards: u32,
    },
    /// An estimate beside the real run, on every core
    Estimate {
        #[arg(default_values_t = [20, 21])]
        sizes: Vec<u32>,
    },
    /// A count in shards, each killed twice at a random moment and resumed, then merged
    Interrupted {
        #[arg(default_value_t = 22)]
        size: u32,
        #[arg(long, default_value_t = 8)]
        shards: u32,
    },
}

fn main() -> Result {
    match Cli::parse().task {
        Task::Balance { size, shards } => balance(size, shards),
        Task::Estimate { sizes } => estimates(&sizes),
        Task::Interrupted { size, shards } => interrupted(size, shards),
    }
}

/// The shards take turns on one core, since a core's speed drifts by more than they differ.
fn balance(size: u32, shards: u32) -> Result {
    let (expected, folder) = (published(size)?, tempfile::tempdir()?);
    let time = |index| -> Result<f64> {
        let shard = shard(size, index, shards, folder.path(), "--threads 1")?.command();
        let words = ["taskset", "--cpu-list", "0"].map(OsStr::new).into_iter();
        let words = words.chain([shard.get_program()]).chain(shard.get_args());
        Ok(Rival::new("taskset", words).measure()?.cpu)
    };
    let mut times = thread::scope(|scope| {
        let start = |index| scope.spawn(move || time(index).map_err(|error| error.to_string()));
        let runs = Vec::from_iter((0..shards).map(start));
        runs.into_iter()
            .map(|run| run.join().expect("no panic"))
            .collect::<std::result::Result<Vec<_>, _>>()
    })?;
    confirm(&queens("merge", folder.path())?.measure()?.output, expected)?;
    println!("| shard, n = {size} | CPU s |\n| --- | ---: |");
    for (index, time) in times.iter().enumerate() {
        println!("| {index}/{shards} | {time:.3} |");
    }
    times.sort_by(f64::total_cmp);
    let spread = times.last().ok_or("no shards")? / times[0] - 1.0;
    println!("\nThe dearest shard costs {:.1}% more than the cheapest.", 100.0 * spread);
    Ok(())
}

fn estimates(sizes: &[u32]) -> Result {
    println!("| n | sampling s | estimated s | real s | miss | miss of the count | stated error |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for &size in sizes {
        let expected = published(size)?;
        let sampling = Rival::queens("estimate", &format!("count {size} --estimate -f json"))?;
        let sampling = sampling.measure()?;
        let real = Rival::queens("count", &format!("count {size}"))?.measure()?;
        confirm(&real.output, expected)?;

        let report: Value = serde_json::from_str(&sampling.output)?;
        let figure = |key: &str| report[key].to_string().trim_matches('"').parse::<f64>();
        let (seconds, exact) = (figure("seconds")?, expected as f64);
        println!(
            "| {size} | {:.1} | {seconds:.2} | {:.2} | {:+.1}% | {:+.2}% | {:.2}% |",
            sampling.wall,
            real.wall,
            100.0 * (seconds / real.wall - 1.0),
            100.0 * (figure("estimated_count")? / exact - 1.0),
            100.0 * figure("standard_error")? / exact,
        );
    }
    Ok(())
}

fn interrupted(size: u32, shards: u32) -> Result {
    let (expected, folder) = (published(size)?, tempfile::tempdir()?);
    let seconds = queens::ledger::estimate_with(
        size,
        &queens::ledger::EstimateOptions::new().with_budget(Duration::from_secs(1)),
        &queens::Control::new(),
    )?
    .seconds;
    let (mut random, mut kills, start) =
        (SplitMix64::seed_from_u64(size.into()), 0, Instant::now());
    for index in 0..shards {
        let shard = shard(size, index, shards, folder.path(), "")?;
        for _ in 0..2 {
            let mut child = shard.command().stdout(Stdio::null()).spawn()?;
            let part = (random.next_u64() % 400) as f64 / 1000.0;
            sleep(Duration::from_secs_f64(part * seconds / f64::from(shards)));
            child.kill()?;
            kills += u32::from(!child.wait()?.success());
        }
        shard.measure()?;
    }
    let counting = start.elapsed().as_secs_f64();
    let merge = queens("merge --audit 4", folder.path())?.measure()?;
    confirm(&merge.output, expected)?;
    println!(
        "n = {size}: {} as published, from {shards} shards and {kills} kills in {counting:.0} s; \
         the merge and an audit of 4 records took {:.1} s",
        merge.output, merge.wall
    );
    Ok(())
}

fn shard(size: u32, index: u32, shards: u32, folder: &Path, flags: &str) -> Result<Rival> {
    let args = format!("count {size} --shard {index}/{shards} {flags} --checkpoint");
    queens(&args, &folder.join(format!("{index}.ledger")))
}

/// The program with these arguments, and then a path that may hold spaces.
fn queens(args: &str, path: &Path) -> Result<Rival> {
    let mut words = vec![queens_program()?];
    words.extend(args.split_whitespace().map(Into::into));
    words.push(path.into());
    Ok(Rival::new(args, words))
}

fn published(size: u32) -> Result<u64> {
    let count = size.checked_sub(16).and_then(|index| PUBLISHED.get(index as usize));
    Ok(*count.ok_or("the size must be from 16 to 24")?)
}

fn confirm(output: &str, expected: u64) -> Result {
    match output == expected.to_string() {
        true => Ok(()),
        false => Err(format!("the total is {output}, not {expected}").into()),
    }
}
