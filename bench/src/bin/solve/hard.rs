//! Files of hard puzzles, solved on one thread beside general solvers.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use queens::format::{ReadOptions, read_puzzles};
use queens::{Puzzle, Solution};
use queens_bench::{Result, Rival};
use serde_json::Value;

use crate::puzzles;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// JSON Lines files of two or more puzzles; a line may give its answer as "published": "SAT"
    /// or "UNSAT" [default: random puzzles of the CSPLib families]
    #[arg(long, value_name = "FILE", num_args = 1..)]
    puzzles: Vec<PathBuf>,
    /// A script that takes `PEER FILE --cap SECONDS`, and prints for each puzzle a JSON line with
    /// its "seconds" and its "status": SAT, UNSAT or TIMEOUT
    #[arg(long, value_name = "FILE")]
    peer_script: Option<PathBuf>,
    /// The Python that runs the script
    #[arg(long, value_name = "PROGRAM", default_value = "python3")]
    python: PathBuf,
    /// The solvers that the script is asked for
    #[arg(long, value_delimiter = ',', default_value = "cadical,clingo")]
    peers: Vec<String>,
    /// A peer's time for one puzzle
    #[arg(long, value_name = "SECONDS", default_value_t = 30.0)]
    cap: f64,
}

type Family = (&'static str, fn(u32, usize, u64) -> Result<Puzzle>, u32, usize);

/// Each with the number of constraints at which about half the puzzles have a solution.
const FAMILIES: [Family; 5] = [
    ("blocked", puzzles::blocked, 48, 1962),
    ("blocked", puzzles::blocked, 50, 2142),
    ("blocked", puzzles::blocked, 56, 2734),
    ("diag", puzzles::banned, 18, 16),
    ("diag", puzzles::banned, 21, 19),
];

pub fn run(args: &Args) -> Result {
    println!(
        "| puzzles | solver | solved | none | gave up | seconds | against queens (target 15x) |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
    for path in &args.puzzles {
        compare(args, &path.file_stem().unwrap_or_default().to_string_lossy(), path)?;
    }
    if args.puzzles.is_empty() {
        let folder = tempfile::tempdir()?;
        for (kind, make, size, count) in FAMILIES {
            let made: Result<Vec<_>> = (1..=20).map(|seed| make(size, count, seed)).collect();
            compare(
                args,
                &format!("random {kind}-{size}"),
                &puzzles::save(folder.path(), &made?)?,
            )?;
        }
    }
    println!();
    Ok(())
}

fn compare(args: &Args, name: &str, path: &Path) -> Result {
    let text = std::fs::read_to_string(path)?;
    let puzzles = read_puzzles(text.as_bytes(), &ReadOptions::new())?.puzzles;
    let solve = |threads: &str| {
        puzzles::program_on("queens", &format!("solve --format columns {threads}"), path)?.measure()
    };
    let (own, threaded) = (solve("--threads 1")?, solve("")?);
    let verdicts = verdicts(&puzzles, &own.output)?;
    if threaded.output != own.output {
        return Err(format!("{name}: threads changed an answer").into());
    }
    let row = |solver: &str, statuses: &[&str], seconds: f64| -> Result {
        agree(&verdicts, statuses).map_err(|fault| format!("{name}, {solver}: {fault}"))?;
        let [solved, none, gave_up] =
            ["SAT", "UNSAT", "TIMEOUT"].map(|s| statuses.iter().filter(|&&t| t == s).count());
        let ratio = seconds / own.wall;
        println!(
            "| {name} | {solver} | {solved} | {none} | {gave_up} | {seconds:.3} | {ratio:.2}x |"
        );
        Ok(())
    };
    let published = json_lines(&text)?;
    agree(&verdicts, &field(&published, "published"))
        .map_err(|fault| format!("{name}: {fault}"))?;
    row("queens", &verdicts, own.wall)?;
    row("queens, all cores", &verdicts, threaded.wall)?;
    let Some(script) = &args.peer_script else { return Ok(()) };
    for peer in &args.peers {
        let (python, cap) = (&args.python, format!("--cap={}", args.cap));
        let words: [OsString; 5] =
            [python.into(), script.into(), peer.into(), path.into(), cap.into()];
        let reports = json_lines(&Rival::new(peer, words).measure()?.output)?;
        let seconds: Option<f64> = reports.iter().map(|report| report["seconds"].as_f64()).sum();
        row(peer, &field(&reports, "status"), seconds.ok_or("a peer gave no time")?)?;
    }
    Ok(())
}

/// SAT or UNSAT for each line of the program's answers, once its solutions are checked.
fn verdicts(puzzles: &[Puzzle], answers: &str) -> Result<Vec<&'static str>> {
    if answers.lines().count() != puzzles.len() {
        return Err("the answers and the puzzles differ in number".into());
    }
    let verdict = |(puzzle, line): (&Puzzle, &str)| -> Result<_> {
        if line == "none" {
            return Ok("UNSAT");
        }
        let columns = line.split(' ').map(str::parse).collect::<std::result::Result<_, _>>()?;
        let accepted = puzzle.accepts(&Solution::new(columns)?);
        accepted.then_some("SAT").ok_or_else(|| format!("{line} breaks its puzzle").into())
    };
    puzzles.iter().zip(answers.lines()).map(verdict).collect()
}

fn agree(own: &[&str], other: &[&str]) -> Result {
    let differ = |(own, other): (&&str, &&str)| ["SAT", "UNSAT"].contains(other) && own != other;
    match own.iter().zip(other).position(differ) {
        Some(at) => Err(format!("puzzle {} is {}, not {}", at + 1, other[at], own[at]).into()),
        None if own.len() != other.len() => Err("the verdicts differ in number".into()),
        None => Ok(()),
    }
}

fn json_lines(text: &str) -> Result<Vec<Value>> {
    Ok(serde_json::Deserializer::from_str(text).into_iter().collect::<serde_json::Result<_>>()?)
}

fn field<'a>(objects: &'a [Value], key: &str) -> Vec<&'a str> {
    objects.iter().map(|object| object[key].as_str().unwrap_or_default()).collect()
}
