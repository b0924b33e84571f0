//! Listing against the bit-mask method, and the time that a small job takes as a whole process.

use std::hash::{DefaultHasher, Hasher};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use clap::Parser;
use queens_bench::{Race, Result, Rival};

/// Times `queens list` beside `--method bitmask`, after checking that all write the same bytes
#[derive(Parser)]
struct Args {
    /// The side of the board
    #[arg(long, default_value_t = 16)]
    size: u32,
    /// How many times each rival runs
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// More flags for every list, such as "--queen 9,3" or "--unique"
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    flags: String,
    /// A command line for another program that writes the same list as columns; may be repeated
    #[arg(long)]
    rival: Vec<String>,
}

fn main() -> Result {
    let Args { size, rounds, flags, rival } = Args::parse();
    let job = format!("list {size} --format columns {flags}");
    let mut rivals = vec![
        Rival::queens("--method bitmask", &format!("{job} --method bitmask"))?,
        Rival::queens("one thread", &format!("{job} --threads 1"))?,
        Rival::queens("two threads", &format!("{job} --threads 2"))?,
    ];
    rivals.extend(rival.iter().map(|line| Rival::shell(line, line)));

    let count = Rival::queens("count", &format!("count {size} {flags}"))?.measure()?.output;
    let expected = fingerprint(&rivals[0])?;
    if expected.0.to_string() != count {
        return Err(format!("{} solutions were listed, but {count} counted", expected.0).into());
    }
    for rival in &rivals[1..] {
        if fingerprint(rival)? != expected {
            return Err(format!("{} wrote another list", rival.name).into());
        }
    }
    let rivals = rivals.into_iter().map(Rival::discarding_output);
    let standings = Race::new(job.trim(), rounds, rivals).expecting("")?;
    println!("{standings}");
    println!("{count} solutions, the same bytes from each");
    println!("one thread against bitmask: {:.2}x (target 4)", standings.speedup(1, 0));
    println!("two threads against one: {:.2}x (target 1.7)\n", standings.speedup(2, 1));

    whole_process("count 8", |output| output == "92")?;
    whole_process("list 8", |output| output.matches('Q').count() == 92 * 8)?;
    whole_process("list 20 --limit 1 --format columns", |output| output.starts_with("0 2 4 1 3 12"))
}

/// The number of lines that a rival writes, and a hash of them.
fn fingerprint(rival: &Rival) -> Result<(u64, u64)> {
    let mut child = rival.command().stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::with_capacity(1 << 16, child.stdout.take().ok_or("no output")?);
    let (mut lines, mut hasher, mut line) = (0, DefaultHasher::new(), Vec::new());
    while output.read_until(b'\n', &mut line)? > 0 {
        hasher.write(&line);
        line.clear();
        lines += 1;
    }
    if !child.wait()?.success() {
        return Err(format!("{} failed", rival.name).into());
    }
    Ok((lines, hasher.finish()))
}

fn whole_process(args: &str, is_right: fn(&str) -> bool) -> Result {
    let standings = Race::new(args, 101, [Rival::queens(args, args)?]).run(is_right)?;
    println!("{args}: {:.2} ms as a whole process", standings.rows[0].1.wall * 1e3);
    Ok(())
}
