//! Counting against the bit-mask method and against other programs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clap::Parser;
use queens::ledger::Merge;
use queens::{Control, CountOptions};
use queens_bench::{Measure, Race, Result, Rival, queens_program};

/// Past this size, the bit-mask method takes minutes.
const MOST_FOR_BITMASK: u32 = 16;

/// Times `queens count` on one thread and on two, in turn with other programs
#[derive(Parser)]
struct Args {
    /// The sides of the boards
    #[arg(default_values_t = [16])]
    sizes: Vec<u32>,
    /// How many times each rival runs
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// A command line whose output holds the count, with {n} for the size; may be repeated
    #[arg(long)]
    rival: Vec<String>,
    /// A table whose lines start with a size and its count. Without it, rivals check each other
    #[arg(long)]
    known: Option<PathBuf>,
    /// More flags for every count, such as "--block 0,0"
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    flags: String,
    /// Count one unit in K on one thread, check them, and scale the time up
    #[arg(long, value_name = "K", conflicts_with_all = ["rival", "known"], value_parser = clap::value_parser!(u32).range(1..))]
    sample: Option<u32>,
    /// Chooses the sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u32,
    /// The first release of `queens`, which must give every sampled unit the same subtotal
    #[arg(long, value_name = "PROGRAM", requires = "sample")]
    release: Option<PathBuf>,
    /// Show the shares of the work that no second thread could take
    #[arg(long, conflicts_with = "sample")]
    shares: bool,
}

fn main() -> Result {
    let args = Args::parse();
    for &size in &args.sizes {
        match args.sample {
            Some(one_in) => args.sampled(size, one_in)?,
            None if args.shares => shares(size)?,
            None => args.whole(size)?,
        }
    }
    Ok(())
}

impl Args {
    fn rivals(&self, size: u32) -> impl Iterator<Item = Rival> {
        self.rival
            .iter()
            .map(move |line| line.replace("{n}", &size.to_string()))
            .map(|line| Rival::shell(&line, &line))
    }

    fn known(&self, size: u32) -> Result<Option<String>> {
        let Some(path) = &self.known else { return Ok(None) };
        let table = std::fs::read_to_string(path)?;
        let mut rows = table.lines().map(|line| Vec::from_iter(line.split_whitespace()));
        let row = rows.find(|row| row.len() > 1 && row[0] == size.to_string());
        Ok(Some(row.ok_or(format!("{} has no size {size}", path.display()))?[1].to_owned()))
    }

    fn whole(&self, size: u32) -> Result {
        let job = format!("count {size} {}", self.flags);
        let mut rivals = vec![
            Rival::queens("one thread", &format!("{job} --threads 1"))?,
            Rival::queens("two threads", &format!("{job} --threads 2"))?,
        ];
        if size <= MOST_FOR_BITMASK {
            let bitmask = format!("{job} --method bitmask --threads 1");
            rivals.push(Rival::queens("--method bitmask", &bitmask)?);
        }
        rivals.extend(self.rivals(size));
        let count = match self.known(size)? {
            Some(count) => count,
            None => rivals[1].measure()?.output,
        };
        let holds_count =
            |output: &str| output.split(|c: char| !c.is_ascii_digit()).any(|n| n == count);
        println!("{}", Race::new(job.trim(), self.rounds, rivals).run(holds_count)?);
        println!("every answer was {count}\n");
        Ok(())
    }

    fn sampled(&self, size: u32, one_in: u32) -> Result {
        for round in 0..self.rounds as u32 {
            let offset = self.seed.wrapping_add(round).wrapping_mul(2_654_435_761) % one_in;
            let job = format!("count {size} {} --threads 1 --shard {offset}/{one_in}", self.flags);
            let folder = tempfile::tempdir()?;
            let [ours, theirs] = ["ours", "theirs"].map(|name| folder.path().join(name));
            let (own, records) =
                shard(queens_program()?, &format!("{job} --scheme colors-1"), &ours)?;
            let control = Control::new();
            let merge = Merge::read([&ours], &control)?;
            let hours = own.cpu * merge.units() as f64 / records.len() as f64 / 3600.0;
            println!(
                "size {size}: {} units in {:.1} s and {:.0} MB, so about {hours:.2} hours for all",
                records.len(),
                own.cpu,
                own.peak_mb
            );
            let Some(release) = &self.release else {
                merge.audit(2, offset.into(), &control)?;
                continue;
            };
            let (other, other_records) = shard(release.clone(), &job, &theirs)?;
            if other_records != records {
                return Err("the release gives other subtotals".into());
            }
            let ratio = other.cpu / own.cpu;
            println!(
                "  the release: the same subtotals, {ratio:.2} times as long, {:.0} MB",
                other.peak_mb
            );
        }
        Ok(())
    }
}

/// Counts a shard into a new ledger. Also returns the ledger's records.
fn shard(program: PathBuf, job: &str, ledger: &Path) -> Result<(Measure, BTreeSet<String>)> {
    let args = job.split_whitespace().chain(["--checkpoint"]).map(PathBuf::from);
    let measure =
        Rival::new(job, [program].into_iter().chain(args).chain([ledger.into()])).measure()?;
    Ok((measure, std::fs::read_to_string(ledger)?.lines().skip(1).map(String::from).collect()))
}

/// On one thread, progress is reported once the plan is made, after each unit, and at the end.
fn shares(size: u32) -> Result {
    let (start, moments) = (Instant::now(), Arc::new(Mutex::new(Vec::new())));
    let noted = moments.clone();
    let note = move |_| noted.lock().expect("nothing panics").push(start.elapsed().as_secs_f64());
    let control = Control::new().with_threads(1).with_progress(note);
    let count = queens::count_with(size, &CountOptions::new(), &control)?;
    let (all, moments) = (start.elapsed().as_secs_f64(), moments.lock().expect("nothing panics"));
    let longest = moments.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
    println!(
        "size {size}: {count} in {all:.2} s and {} units; serial {:.3}%, largest unit {:.3}%",
        moments.len() - 2,
        100.0 * moments[0] / all,
        100.0 * longest / all
    );
    Ok(())
}
