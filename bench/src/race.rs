//! Rivals in turn, round after round, so that a busy minute slows them all alike.

use std::fmt;

use crate::{Measure, Result, Rival};

/// Rivals that do the same job. The first is the baseline of the ratios.
#[derive(Clone, Debug)]
pub struct Race {
    /// The heading of the table.
    pub title: String,
    /// The programs.
    pub rivals: Vec<Rival>,
    /// How many times each one runs.
    pub rounds: usize,
}

/// For each rival, its least times, since a busy machine only ever adds to them, and its greatest
/// memory. Displays as a Markdown table.
#[derive(Clone, Debug)]
pub struct Standings {
    title: String,
    /// The rivals' names and figures, in the order of the race.
    pub rows: Vec<(String, Measure)>,
    /// For each rival, its time by the clock in each round.
    walls: Vec<Vec<f64>>,
}

impl Race {
    /// A race of this many rounds.
    pub fn new(title: &str, rounds: usize, rivals: impl IntoIterator<Item = Rival>) -> Self {
        Self { title: title.to_owned(), rivals: rivals.into_iter().collect(), rounds }
    }

    /// Runs the race. Every output must be exactly `answer`, apart from space at its ends.
    pub fn expecting(&self, answer: &str) -> Result<Standings> {
        self.run(|output| output == answer.trim())
    }

    /// Runs the race. Every output must pass `is_right`.
    pub fn run(&self, is_right: impl Fn(&str) -> bool) -> Result<Standings> {
        let mut runs = vec![Vec::new(); self.rivals.len()];
        for _ in 0..self.rounds.max(1) {
            for (rival, runs) in self.rivals.iter().zip(&mut runs) {
                let measure = rival.measure()?;
                if !is_right(&measure.output) {
                    let (name, output) = (&rival.name, measure.output);
                    return Err(format!("{name} gave a wrong answer: {output:.200}").into());
                }
                runs.push(measure);
            }
        }
        let names = self.rivals.iter().map(|rival| rival.name.clone());
        let rows = names.zip(runs.iter().map(|runs| summary(runs))).collect();
        let walls = runs.iter().map(|runs| runs.iter().map(|run| run.wall).collect()).collect();
        Ok(Standings { title: self.title.clone(), rows, walls })
    }
}

fn summary(runs: &[Measure]) -> Measure {
    let least = |figure: fn(&Measure) -> f64| runs.iter().map(figure).fold(f64::INFINITY, f64::min);
    Measure {
        wall: least(|run| run.wall),
        cpu: least(|run| run.cpu),
        peak_mb: runs.iter().map(|run| run.peak_mb).fold(0.0, f64::max),
        output: runs[0].output.clone(),
    }
}

impl Standings {
    /// How many times faster by the clock the rival at `index` is than the one at `baseline`.
    ///
    /// It is the median of the rounds' own ratios: two least times may come from unlike minutes.
    pub fn speedup(&self, index: usize, baseline: usize) -> f64 {
        let rounds = self.walls[baseline].iter().zip(&self.walls[index]);
        median(rounds.map(|(baseline, own)| baseline / own).collect())
    }
}

/// The middle of some numbers, of which there must be at least one.
pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[(numbers.len() - 1) / 2].midpoint(numbers[numbers.len() / 2])
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.rows.iter().map(|(name, _)| name).chain([&self.title]);
        let width = names.map(String::len).max().unwrap_or(0);
        writeln!(f, "| {:width$} |    wall s |     CPU s | peak MB |   speed |", self.title)?;
        writeln!(f, "| {:-<width$} | --------: | --------: | ------: | ------: |", "")?;
        for (index, (name, Measure { wall, cpu, peak_mb, .. })) in self.rows.iter().enumerate() {
            let speed = self.speedup(index, 0);
            writeln!(
                f,
                "| {name:width$} | {wall:9.4} | {cpu:9.4} | {peak_mb:7.1} | {speed:6.2}x |"
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_lucky_round_does_not_set_the_ratio() {
        let walls = vec![vec![4.0, 2.0, 8.0], vec![2.0, 2.0, 4.0]];
        assert_eq!(Standings { title: String::new(), rows: Vec::new(), walls }.speedup(1, 0), 2.0);
    }

    #[test]
    fn a_wrong_answer_or_a_failure_ends_the_race() {
        let race = |line| Race::new("t", 2, [Rival::shell("rival", line)]).expecting("92");
        assert_eq!(race("echo 92").unwrap().rows[0].1.output, "92");
        assert!(race("echo 91").unwrap_err().to_string().contains("wrong answer: 91"));
        assert!(race("echo 92; exit 1").is_err());
    }
}
