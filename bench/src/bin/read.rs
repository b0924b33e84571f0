//! How fast `check` and `attack` answer, reading included, beside `wc -w` on the same file.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use queens_bench::{Race, Result, Rival};
use serde_json::{Value, json};

/// The least prime over ten million.
const SIDE: u64 = 10_000_019;
const MILLION: u64 = 1_000_000;

/// Time `queens check` and `queens attack` on large files, and check their answers
#[derive(Parser)]
struct Args {
    /// Run only the cases whose names hold this
    #[arg(default_value = "")]
    only: String,

    /// How many times each program runs
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

struct Case {
    name: &'static str,
    write: fn(&mut dyn Write) -> Result,
    /// The file's name goes after these.
    args: &'static str,
    exit_code: i32,
    /// What the JSON answer must hold.
    answer: Value,
}

fn cases() -> Vec<Case> {
    let case = |name, write, args, answer| Case { name, write, args, exit_code: 0, answer };
    let valid = json!({"boards": "1", "invalid": "0", "valid": true});
    let complete = |count: &str| json!({"boards": count, "total": count, "valid": true});
    let pairs = (SIDE * (SIDE - 1) / 2).to_string();
    vec![
        case("check: ten million queens", solution, "check -f json", valid),
        Case {
            exit_code: 1,
            ..case(
                "check: ten million on one diagonal",
                diagonal,
                "check -f json",
                json!({"faults": [{"attacking_pairs": {"count": pairs}}]}),
            )
        },
        case(
            "check --all: n = 15, columns",
            |out| list(out, "15 -f columns"),
            "check --all -f json",
            complete("2279184"),
        ),
        case(
            "check --all: n = 13, grids",
            |out| list(out, "13 -f grid"),
            "check --all -f json",
            complete("73712"),
        ),
        case(
            "check --all: n = 13, leetcode",
            |out| list(out, "13 -f leetcode"),
            "check --all -f json",
            complete("73712"),
        ),
        case("attack: a million queens", position, "attack", json!([[0, 0], [0, 700], [600, 0]])),
    ]
}

fn main() -> Result {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    for case in cases().iter().filter(|case| case.name.contains(&args.only)) {
        let file = create(folder.path(), case.write)?;
        let name = file.display();
        let words = Rival::shell("wc -w", &format!("LC_ALL=C wc -w '{name}'")).discarding_output();
        let queens = Rival::queens("queens", &format!("{} {name}", case.args))?;
        let race =
            Race::new(case.name, args.rounds, [words, queens.with_exit_code(case.exit_code)]);
        // Only `wc`, whose output is discarded, may say nothing.
        let standings = race.run(|output| output.is_empty() || is_right(output, &case.answer))?;
        if standings.rows[1].1.output.is_empty() {
            return Err(format!("{}: queens gave no answer", case.name).into());
        }
        println!("{standings}");
    }
    Ok(())
}

fn is_right(output: &str, answer: &Value) -> bool {
    serde_json::from_str(output).is_ok_and(|output| holds(&output, answer))
}

/// Equality, but for the keys that `part` leaves out.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(part)) => part.iter().all(|(key, part)| holds(&whole[key], part)),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(a, b)| holds(a, b))
        }
        _ => whole == part,
    }
}

fn create(folder: &Path, write: fn(&mut dyn Write) -> Result) -> Result<PathBuf> {
    let path = folder.join("input");
    let mut file = BufWriter::new(File::create(&path)?);
    write(&mut file)?;
    file.flush()?;
    Ok(path)
}

/// On a prime side, every step but 0, 1 and -1 gives a solution. A long one defeats the cache.
fn solution(out: &mut dyn Write) -> Result {
    Ok((0..SIDE).try_for_each(|row| write!(out, "{} ", row * 6_180_351 % SIDE))?)
}

fn diagonal(out: &mut dyn Write) -> Result {
    Ok((0..SIDE).try_for_each(|row| write!(out, "{row} "))?)
}

fn list(out: &mut dyn Write, args: &str) -> Result {
    let mut command = Rival::queens("list", &format!("list {args}"))?.command();
    let mut child = command.stdout(std::process::Stdio::piped()).spawn()?;
    std::io::copy(child.stdout.as_mut().ok_or("no pipe")?, out)?;
    child.wait()?.success().then_some(()).ok_or_else(|| "queens list failed".into())
}

/// Three attackers, and a million queens that stand in odd rows and even columns past them.
fn position(out: &mut dyn Write) -> Result {
    write!(out, "n = 1000000000, king = [0,600], queens = [[0,0],[0,700],[600,0]")?;
    for index in 0..MILLION {
        let scatter = |step: u64| 1000 + 2 * (index * step % 499_999_001);
        write!(out, ",[{},{}]", scatter(309_016_993) + 1, scatter(123_456_791))?;
    }
    Ok(writeln!(out, "]")?)
}
