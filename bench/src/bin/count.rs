//! Counting against the bit-mask method and against other programs.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use clap::Parser;
use queens::ledger::{Ledger, Merge, count_piece};
use queens::{Control, CountOptions};
use queens_bench::{Race, Result, Rival};

/// Past this size, the bit-mask method takes minutes.
const MOST_FOR_BITMASK: u32 = 16;

/// A sample takes units in runs of this many, since in a whole count neighbors share their lists.
const RUN: u64 = 10;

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
    /// Count one unit in K on one thread, audit them, and scale the time up. A rival gets K as {k}
    #[arg(long, value_name = "K")]
    sample: Option<u32>,
    /// Chooses the sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u32,
    /// What a rival prints just before the seconds that it estimates for the whole count
    #[arg(long, default_value = "seconds=", requires = "sample")]
    rival_seconds: String,
    /// Show the shares of the work that no second thread could take
    #[arg(long, conflicts_with = "sample")]
    shares: bool,
}

fn main() -> Result {
    let args = Args::parse();
    for &size in &args.sizes {
        match args.sample {
            Some(one_in) => args.sampled(size, one_in.max(1))?,
            None if args.shares => shares(size)?,
            None => args.whole(size)?,
        }
    }
    Ok(())
}

impl Args {
    fn rivals(&self, size: u32) -> impl Iterator<Item = Rival> {
        self.rival.iter().map(move |line| {
            let line = line.replace("{n}", &size.to_string());
            Rival::shell(&line, &line.replace("{k}", &self.sample.unwrap_or(1).to_string()))
        })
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
            let offset = u64::from((self.seed + round).wrapping_mul(2_654_435_761) % one_in);
            let folder = tempfile::tempdir()?;
            let mut ledger = Ledger::open(folder.path().join("sample.ledger"), size)?;
            let is_drawn = |unit: &u64| unit / RUN % u64::from(one_in) == offset;
            let units = Vec::from_iter((0..ledger.units()).filter(is_drawn));
            let (control, start) = (Control::new().with_threads(1), Instant::now());
            let subtotals = count_piece(size, ledger.scheme(), &units, &control)?;
            let seconds =
                start.elapsed().as_secs_f64() * ledger.units() as f64 / units.len() as f64;
            ledger.record(&units, &subtotals)?;
            Merge::read([folder.path()], &control)?.audit(2, offset, &control)?;
            println!("size {size}, from {} units: about {seconds:.0} s", units.len());
            for rival in self.rivals(size) {
                let output = rival.measure()?.output;
                let after = output.split_once(&self.rival_seconds).map_or("", |(_, after)| after);
                let figure = after.split(|c: char| !c.is_ascii_digit() && c != '.').next();
                let theirs: f64 =
                    figure.and_then(|figure| figure.parse().ok()).ok_or(output.clone())?;
                println!(
                    "  {}: about {theirs:.0} s, {:.2} times ours",
                    rival.name,
                    theirs / seconds
                );
            }
        }
        Ok(())
    }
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
