//! Long counts: the cost of shards, the accuracy of estimates, and a count that is interrupted.

use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use queens::ledger::{Estimate, EstimateOptions, estimate_with};
use queens::{Control, CountOptions, Scheme};
use queens_bench::{Result, Rival, published, queens_program};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Measures long counts. Every total is checked against the published one.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// The CPU time of a count in shards, against that of the whole, on one thread
    Shards {
        #[arg(default_value_t = 20)]
        size: u32,
        #[arg(long, default_value_t = 8)]
        shards: u32,
        #[arg(long, default_value_t = Scheme::Colors2)]
        scheme: Scheme,
        #[arg(long, default_value_t = 3)]
        rounds: u32,
    },
    /// Estimates from many seeds, and the time left that progress implies, beside the real run
    Estimate {
        #[arg(default_values_t = [20, 21])]
        sizes: Vec<u32>,
        #[arg(long, default_value_t = 20)]
        seeds: u64,
        /// The most seconds for each estimate
        #[arg(long, default_value_t = 2.0)]
        budget: f64,
        #[arg(long, default_value_t = 1)]
        threads: usize,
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
        Task::Shards { size, shards, scheme, rounds } => shard_costs(size, shards, scheme, rounds),
        Task::Estimate { sizes, seeds, budget, threads } => {
            let options = EstimateOptions::new().with_budget(Duration::try_from_secs_f64(budget)?);
            let control = Control::new().with_threads(threads);
            sizes.into_iter().try_for_each(|size| estimates(size, seeds, &options, &control))
        }
        Task::Interrupted { size, shards } => interrupted(size, shards),
    }
}

/// The whole count runs amid its shards, since a core's speed drifts.
fn shard_costs(size: u32, shards: u32, scheme: Scheme, rounds: u32) -> Result {
    let expected = published(size)?;
    println!("| n | scheme | whole, CPU s | {shards} shards | ratio | dearest / mean shard |");
    println!("| --: | --- | --: | --: | --: | --: |");
    for _ in 0..rounds {
        let (folder, flags) = (tempfile::tempdir()?, format!("--threads 1 --scheme {scheme}"));
        let time = |index| Ok(shard(size, index, shards, folder.path(), &flags)?.measure()?.cpu);
        let mut times = (0..shards / 2).map(time).collect::<Result<Vec<f64>>>()?;
        let whole = Rival::queens("whole", &format!("count {size} --threads 1"))?.measure()?;
        times.extend((shards / 2..shards).map(time).collect::<Result<Vec<f64>>>()?);
        confirm(&whole.output, expected)?;
        confirm(&queens("merge", folder.path())?.measure()?.output, expected)?;
        let (sum, dearest) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
        println!(
            "| {size} | {scheme} | {:.2} | {sum:.2} | {:.3} | {:.2} |",
            whole.cpu,
            sum / whole.cpu,
            dearest / sum * f64::from(shards)
        );
    }
    Ok(())
}

fn estimates(size: u32, seeds: u64, options: &EstimateOptions, control: &Control) -> Result {
    let (expected, start) = (published(size)?, Instant::now());
    let estimate = |seed| estimate_with(size, &options.clone().with_seed(seed), control);
    let estimates = (0..seeds).map(estimate).collect::<queens::Result<Vec<_>>>()?;
    let sampling = start.elapsed().as_secs_f64() / seeds as f64;

    let (shares, start) = (Arc::new(Mutex::new(Vec::new())), Instant::now());
    let noted = Arc::clone(&shares);
    let watched = control.clone().with_progress(move |at| {
        noted.lock().expect("no panic").push((at.done as f64 / at.total as f64, start.elapsed()));
    });
    confirm(&queens::count_with(size, &CountOptions::new(), &watched)?.to_string(), expected)?;
    let real = start.elapsed().as_secs_f64();

    println!(
        "n = {size}: the count took {real:.1} s, and each of {seeds} estimates {sampling:.2} s"
    );
    let coverage = |name: &str, truth: f64, figure: fn(&Estimate) -> (f64, f64)| {
        let figures = estimates.iter().map(figure);
        let mean =
            |of: &dyn Fn((f64, f64)) -> f64| figures.clone().map(of).sum::<f64>() / seeds as f64;
        println!(
            "  {name}: mean miss {:+.1}%, typical miss {:.1}%, stated error {:.1}%, {:.0}% within two errors",
            100.0 * mean(&|(value, _)| value / truth - 1.0),
            100.0 * mean(&|(value, _)| (value / truth - 1.0).powi(2)).sqrt(),
            100.0 * mean(&|(_, error)| error / truth),
            100.0 * mean(&|(value, error)| f64::from((value - truth).abs() <= 2.0 * error)),
        );
    };
    coverage("count", expected as f64, |estimate| (estimate.count, estimate.standard_error));
    coverage("time", real, |estimate| (estimate.seconds, estimate.seconds_error));
    let shares = shares.lock().expect("no panic");
    for mark in [0.02, 0.1, 0.25, 0.5] {
        let &(share, then) = shares.iter().find(|at| at.0 >= mark).ok_or("no progress")?;
        let miss = then.as_secs_f64() * (1.0 / share - 1.0) / (real - then.as_secs_f64()) - 1.0;
        println!("  time left at {:.0}%: miss {:+.0}%", 100.0 * mark, 100.0 * miss);
    }
    Ok(())
}

fn interrupted(size: u32, shards: u32) -> Result {
    let (expected, folder) = (published(size)?, tempfile::tempdir()?);
    let options = EstimateOptions::new().with_budget(Duration::from_secs(1));
    let seconds = estimate_with(size, &options, &Control::new())?.seconds;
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

fn confirm(output: &str, expected: u128) -> Result {
    match output == expected.to_string() {
        true => Ok(()),
        false => Err(format!("the total is {output}, not {expected}").into()),
    }
}
