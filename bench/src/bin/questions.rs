//! Questions about all solutions, timed against the count of their board or against a rival.

use clap::{Parser, Subcommand};
use queens::{Solution, Symmetry};
use queens_bench::{Result, Rival, published};

/// Measures the commands of docs/questions.md on one thread, and checks their answers.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// The CPU time of samples, counts by square and skips, against that of `count`
    Exact {
        #[arg(default_value_t = 18)]
        size: u32,
        #[arg(long, default_value_t = 100_000)]
        samples: usize,
        /// Time only the samples
        #[arg(long)]
        only_samples: bool,
        #[arg(long, default_value_t = 5)]
        rounds: usize,
    },
    /// The squared error times the CPU seconds of an approximate count of side 100
    Approximate {
        /// A command line to compare with, which prints `log10 X relative_error Y`
        #[arg(long, value_name = "COMMAND")]
        rival: Option<String>,
        #[arg(long, default_value_t = 5.0)]
        seconds: f64,
        #[arg(long, default_value_t = 3)]
        rounds: u64,
    },
}

fn main() -> Result {
    match Cli::parse().task {
        Task::Exact { size, samples, only_samples, rounds } => {
            let board = Board { size, total: published(size)?, rounds };
            println!("| command | CPU s | times `count {size}` | peak MB |");
            println!("| --- | --: | --: | --: |");
            board.samples(samples)?;
            if only_samples { Ok(()) } else { board.by_square().and_then(|()| board.skips()) }
        }
        Task::Approximate { rival, seconds, rounds } => {
            println!("| program | log10 | error | CPU s | error squared times seconds |");
            println!("| --- | --: | --: | --: | --: |");
            (0..rounds).try_for_each(|seed| {
                let args = format!("count 100 --approximate --timeout {seconds} --seed {seed}");
                approximate(&Rival::queens("queens", &format!("{args} --threads 1 -f json"))?)?;
                rival.iter().try_for_each(|line| approximate(&Rival::shell("rival", line)))
            })
        }
    }
}

fn approximate(program: &Rival) -> Result {
    /// Zhang and Ma, Physical Review E 79, 016703 (2009).
    const PUBLISHED: f64 = 2.392e117;
    let run = program.measure()?;
    let number = |key| -> Result<f64> {
        let words = run.output.split([' ', '"', ':', ',', '}']).filter(|word| !word.is_empty());
        Ok(words.skip_while(|&word| word != key).nth(1).ok_or("a figure is missing")?.parse()?)
    };
    let (log10, error) = (number("log10")?, number("relative_error")?);
    if (10f64.powf(log10) / PUBLISHED - 1.0).abs() > 5.0 * error {
        return Err(format!("{} is far from the published estimate", run.output).into());
    }
    let (name, percent, product) = (&program.name, 100.0 * error, error * error * run.cpu);
    println!("| {name} | {log10:.4} | {percent:.2}% | {:.1} | {product:.5} |", run.cpu);
    Ok(())
}

struct Board {
    size: u32,
    total: u128,
    rounds: usize,
}

impl Board {
    fn samples(&self, samples: usize) -> Result {
        let args = format!("sample {} --count {samples} --seed 1 -f columns", self.size);
        self.time(&args, |output| {
            let solutions = output.lines().map(solution).collect::<Result<Vec<_>>>()?;
            Ok(solutions.len() == samples && solutions.iter().all(|s| s.size() == self.size))
        })
    }

    fn by_square(&self) -> Result {
        let corner = queens::count(queens::Puzzle::new(self.size).with_queens([(0, 0)])?)?;
        self.time(&format!("count {} --by-square", self.size), |output| {
            let counts = output.split_whitespace().map(str::parse);
            let counts = counts.collect::<std::result::Result<Vec<u128>, _>>()?;
            let mut sums = counts.chunks(self.size as usize).map(|row| row.iter().sum::<u128>());
            Ok(counts.first() == Some(&corner) && sums.all(|sum| sum == self.total))
        })
    }

    /// A mirror reverses the list, so the mirror image of each answer has a known rank too.
    fn skips(&self) -> Result {
        for eighths in 1..=8 {
            let skip = self.total * eighths / 8 - 1;
            let args = format!("list {} --skip {skip} --limit 1 -f columns", self.size);
            self.time(&args, |output| {
                let mirrored = solution(output)?.transformed(Symmetry::Mirror);
                Ok(queens::rank(self.size, &mirrored)? == self.total - 1 - skip)
            })?;
        }
        Ok(())
    }

    /// Prints the median of the rounds' own ratios, and the time of that round.
    fn time(&self, args: &str, is_right: impl Fn(&str) -> Result<bool>) -> Result {
        let run = |args: &str| Rival::queens(args, &format!("{args} --threads 1"))?.measure();
        let mut rounds = Vec::new();
        for _ in 0..self.rounds.max(1) {
            let (count, question) = (run(&format!("count {}", self.size))?, run(args)?);
            if count.output != self.total.to_string() {
                return Err(format!("the count is wrong: {}", count.output).into());
            }
            rounds.push((question.cpu / count.cpu, question));
        }
        let first = &rounds[0].1.output;
        if !is_right(first)? || rounds.iter().any(|(_, round)| round.output != *first) {
            return Err(format!("`{args}` gave a wrong answer").into());
        }
        rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ratio, median) = &rounds[rounds.len() / 2];
        println!("| `{args}` | {:.2} | {ratio:.1} | {:.0} |", median.cpu, median.peak_mb);
        Ok(())
    }
}

fn solution(line: &str) -> Result<Solution> {
    Ok(Solution::new(line.split(' ').map(str::parse).collect::<std::result::Result<_, _>>()?)?)
}
