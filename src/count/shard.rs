//! A fixed share of the units of a count.

use std::fmt;
use std::str::FromStr;

use crate::error::{Cause, Error, LedgerCause, Result};

/// Share I of K: the units whose number leaves I when divided by K. It needs no coordinator.
///
/// ```
/// use queens::ledger::Shard;
///
/// assert_eq!("3/8".parse::<Shard>()?, Shard::new(3, 8)?);
/// assert!(Shard::new(8, 8).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    shards: u32,
    index: u32,
}

impl Shard {
    /// The whole count, 0/1.
    pub const WHOLE: Self = Self { index: 0, shards: 1 };

    /// Shard `index`, from 0, of `shards`.
    pub fn new(index: u32, shards: u32) -> Result<Self> {
        if shards == 0 {
            return Err(Cause::Zero { quantity: "the number of shards" }.into());
        } else if index >= shards {
            return Err(LedgerCause::NoSuchShard { index, shards }.into());
        }
        Ok(Self { index, shards })
    }

    /// I, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// K, the number of shards in all.
    pub fn shards(self) -> u32 {
        self.shards
    }

    /// The shard with the same K that has `unit`.
    pub(crate) fn sibling_with(self, unit: u64) -> Self {
        Self { index: (unit % u64::from(self.shards)) as u32, ..self }
    }

    pub(crate) fn contains(self, unit: u64) -> bool {
        self.sibling_with(unit) == self
    }

    /// How many of the units `0..units` fall to this shard.
    pub(crate) fn share(self, units: u64) -> u64 {
        units.saturating_sub(self.index.into()).div_ceil(self.shards.into())
    }

    /// Which of the units `0..units` fall to this shard.
    pub(crate) fn units(self, units: u64) -> impl Iterator<Item = u64> {
        (self.index.into()..units).step_by(self.shards as usize)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.shards)
    }
}

impl serde::Serialize for Shard {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |part: &str| part.trim().parse().ok();
        match text.split_once(['/', '／']).map(|(index, shards)| (number(index), number(shards))) {
            Some((Some(index), Some(shards))) => Self::new(index, shards),
            _ => Err(LedgerCause::NotAShard { text: text.to_owned() }.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_deal_out_every_unit_once() {
        for units in [0, 1, 7, 64] {
            for shards in [1, 2, 7, 8, 100_000] {
                let mut dealt = Vec::new();
                for shard in (0..shards).map(|index| Shard::new(index, shards).unwrap()) {
                    assert_eq!(shard.units(units).count() as u64, shard.share(units));
                    dealt.extend(shard.units(units).inspect(|&unit| assert!(shard.contains(unit))));
                }
                dealt.sort_unstable();
                assert_eq!(dealt, Vec::from_iter(0..units));
            }
        }
    }

    #[test]
    fn nonsense_is_no_shard() {
        for text in ["", "3", "/8", "3/", "8/8", "0/0", "-1/8", "1/2/3", "0/4294967296", "a/b"] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
