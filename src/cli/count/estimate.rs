//! The report of `count --estimate`, in which no figure can pass for an exact one.

use queens::Puzzle;
use queens::ledger::{Estimate, EstimateOptions, Shard};

use super::report::{ReportArgs, ReportFormat};
use crate::format::object;

pub fn describe(
    puzzle: &Puzzle,
    estimate: Estimate,
    &EstimateOptions { backend, shard, .. }: &EstimateOptions,
    report: &ReportArgs,
) -> String {
    let Estimate { seconds, core_hours, memory_bytes, threads, units, samples, .. } = estimate;
    // Nearly every class of a large board has eight members.
    let (noun, members) = if report.unique { ("classes", 8.0) } else { ("solutions", 1.0) };
    let (count, error) = (estimate.count / members, estimate.standard_error / members);
    if report.format() == ReportFormat::Json {
        let fields = object! {
            "estimate": true,
            "estimated_count": format!("{count:.0}"),
            "standard_error": format!("{error:.0}"),
            "seconds": seconds,
            "seconds_error": estimate.seconds_error,
            "core_hours": core_hours,
            "memory_bytes": memory_bytes,
            "threads": threads,
            "backend": backend.name(),
            "shard": shard.to_string(),
            "units": units.to_string(),
            "samples": samples.to_string(),
        };
        return report.object(puzzle, fields);
    }
    let count = match count > 0.0 {
        true => format!("about {}{}", rounded(count), with_error(count, error)),
        false => "none in the sample, which does not prove that there are none".to_owned(),
    };
    let note =
        if report.unique { " (an eighth of the solutions: low on a small board)" } else { "" };
    let (in_shard, of_all) = match shard {
        Shard::WHOLE => (String::new(), ""),
        shard => (format!(" in shard {shard}"), " (of all shards)"),
    };
    let on_threads = if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
    [
        format!("An estimate, not a count, from {samples} samples of {units} units{in_shard}:"),
        format!(
            "time        about {} on this machine ({on_threads}, {backend}){}",
            time(seconds),
            with_error(seconds, estimate.seconds_error)
        ),
        format!("core-hours  about {}", rounded(core_hours)),
        format!("memory      about {:.0} MB", (memory_bytes as f64 / 1e6).ceil()),
        format!("{noun:<11} {count}{of_all}{note}"),
    ]
    .join("\n")
}

fn with_error(value: f64, error: f64) -> String {
    format!(", with a standard error of {:.1}%", 100.0 * error / value.max(f64::MIN_POSITIVE))
}

/// Three significant digits.
fn rounded(number: f64) -> String {
    match number {
        ..0.001 | 1000.0.. => format!("{number:.2e}"),
        _ => format!("{number:.*}", (2.0 - number.log10().floor()) as usize),
    }
}

/// In the largest unit of which there are at least two.
fn time(seconds: f64) -> String {
    let units = [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let fitting = units.into_iter().find(|&(_, length)| seconds >= 2.0 * length);
    let (unit, length) = fitting.unwrap_or(("seconds", 1.0));
    format!("{} {unit}", rounded(seconds / length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_three_digits() {
        let rounded = [2.2317e16, 580.4, 14.21, 0.06111, 0.0].map(rounded);
        assert_eq!(rounded, ["2.23e16", "580", "14.2", "0.0611", "0.00e0"]);
        assert_eq!([119.0, 9000.0, 1e9].map(time), ["119 seconds", "2.50 hours", "31.7 years"]);
    }
}
