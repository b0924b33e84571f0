//! The verb `merge`, and its report.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use serde::Serialize;

use super::merge::Merge;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::{Question, Scheme, Shard, Total};
use crate::error::{Advice, LedgerCause, Result};

/// How to merge.
#[derive(Clone, Debug, Default, derive_setters::Setters)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct MergeOptions {
    /// Give the classes under rotation and reflection. Only an open board has them.
    pub unique: bool,
    /// How many random records to recompute by other code; by default none.
    pub audit: u64,
    /// Fixes the records to audit; by default they are new ones each time.
    #[setters(into)]
    pub seed: Option<u64>,
}

impl MergeOptions {
    /// The solutions, without an audit.
    pub fn new() -> Self {
        Self::default()
    }
}

/// What some ledgers hold of a count. It displays as the count, or else as what is left to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MergeReport {
    /// What was counted.
    #[serde(flatten)]
    pub question: Question,
    /// The solutions, or the classes, if the merge is complete.
    #[serde(serialize_with = "crate::decimal::optional", skip_serializing_if = "Option::is_none")]
    pub count: Option<u128>,
    /// Whether every unit is present.
    pub complete: bool,
    /// The units of the whole count.
    #[serde(serialize_with = "crate::decimal::string")]
    pub units: u64,
    /// The units that the ledgers have recorded.
    #[serde(serialize_with = "crate::decimal::string")]
    pub units_done: u64,
    /// The records that the audit confirmed.
    #[serde(serialize_with = "crate::decimal::string")]
    pub audited: u64,
    /// The shards to run again.
    pub missing: Vec<Shard>,
    /// The scheme of those shards, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheme: Option<Scheme>,
    /// The puzzle of the ledgers.
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// Both the solutions and the classes, if the merge is complete.
    #[serde(skip)]
    pub total: Option<Total>,
    /// The schemes of the ledgers, with that of the missing shards first.
    #[serde(skip)]
    pub schemes: Vec<Scheme>,
    /// The seed that chose the audited records.
    #[serde(skip)]
    pub seed: u64,
    /// What a user should hear about the files, such as their damaged lines. Each is one line.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// Adds up ledgers: files, or folders of them. See [the module](super) for an example.
pub fn merge(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<MergeReport> {
    merge_with(paths, &MergeOptions::new(), &Control::new())
}

/// [`merge`], with options and a way to watch and stop it.
pub fn merge_with(
    paths: impl IntoIterator<Item = impl AsRef<Path>>,
    &MergeOptions { unique, audit, seed }: &MergeOptions,
    control: &Control,
) -> Result<MergeReport> {
    if seed.is_some() && audit == 0 {
        return Err(LedgerCause::SeedWithoutAudit.into());
    }
    // The standard library keys each hasher with random bits from the system.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    // Progress is that of the audit, if there is one: it takes far longer than the reading.
    let reading = if audit > 0 { &control.silent() } else { control };
    let merge = Merge::read(paths, reading)?;
    merge.puzzle().check_unique(unique)?;
    let audited = if audit > 0 { merge.audit(audit, seed, control)? } else { 0 };
    let (total, schemes) = (merge.total(control)?, merge.schemes());
    Ok(MergeReport {
        question: Question::new(merge.puzzle(), unique),
        count: total.map(|total| total.of(unique)),
        complete: total.is_some(),
        units: merge.units(),
        units_done: merge.units_done(),
        audited,
        missing: merge.missing(),
        scheme: total.is_none().then(|| schemes[0]),
        puzzle: merge.puzzle().clone(),
        total,
        schemes,
        seed,
        warnings: merge.warnings().to_vec(),
    })
}

impl fmt::Display for MergeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.count {
            return write!(f, "{count}");
        }
        write!(f, "incomplete, with {} of {} units: ", self.units_done, self.units)?;
        let Some(shards @ 2..) = self.missing.first().map(|shard| shard.shards()) else {
            return f.write_str("run the count again with its checkpoint");
        };
        let noun = if self.missing.len() == 1 { "shard" } else { "shards" };
        write!(f, "run {noun} {} of {shards} again", ranges(&self.missing))?;
        match self.schemes[..] {
            // Name the scheme, since a shard run in another folder would default to colors-2.
            [Scheme::Colors1] => write!(f, " with {} colors-1", Advice::Scheme),
            [scheme, other] => write!(
                f,
                " with {} {scheme}; a ledger of {other} holds other units, so start a new one \
                 beside it",
                Advice::Scheme
            ),
            _ => Ok(()),
        }
    }
}

/// Shard numbers as `sbatch --array` takes them: `3,5-7`.
fn ranges(shards: &[Shard]) -> String {
    let runs = shards.chunk_by(|a, b| a.index() + 1 == b.index()).map(|run| match run {
        [first, .., last] => format!("{}-{}", first.index(), last.index()),
        _ => run[0].index().to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
