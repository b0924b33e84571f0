//! Checks that a file is the ledger of the wanted count, and finds the scheme to resume it with.

use std::collections::BTreeMap;

use super::book::Book;
use super::contents::{Contents, first_header, headers};
use super::line::{Header, Subject};
use super::puzzle;
use crate::board::Puzzle;
use crate::count::{Plan, Scheme, Shard};
use crate::error::{LedgerCause, Result};

/// Reads the `bytes` of a ledger, if it is of this puzzle and shard, and gives an empty book for
/// its contents. A ledger with nothing in it gives `None`.
pub(super) fn admit(
    bytes: &[u8],
    puzzle: &Puzzle,
    shard: Shard,
) -> Result<Option<(Book, Contents)>> {
    let Some(first) = first_header(bytes)? else {
        return if bytes.is_empty() { Ok(None) } else { without_header(bytes, puzzle, shard) };
    };
    let header = headers(bytes).find(|header| header.shard == shard).unwrap_or(first);
    let wanted = match puzzle::names(&header.subject.puzzle, puzzle) {
        true => header.subject,
        false => Subject { puzzle: puzzle::write(puzzle), ..header.subject },
    };
    let contents = Contents::read(bytes, &wanted)?;
    if header.shard != shard {
        let (found, wanted) = (header.shard.to_string(), shard.to_string());
        return Err(LedgerCause::OtherCount { part: "shard", found, wanted, model: None }.into());
    }
    Ok(Some((Book::about(puzzle, wanted)?, contents)))
}

/// Handles a file without an intact header. If a record's checksum matches this puzzle in some
/// scheme, that scheme is used. A file that is cut off within its header has nothing in it. Any
/// other is refused.
fn without_header(bytes: &[u8], puzzle: &Puzzle, shard: Shard) -> Result<Option<(Book, Contents)>> {
    let plans = Scheme::ALL.iter().filter_map(|&scheme| Plan::new(puzzle, Some(scheme)).ok());
    let mut is_cut_short = false;
    for book in plans.map(Book::new) {
        let contents = Contents::read(bytes, &book.subject)?;
        if contents.records.len() > contents.renumbered {
            return Ok(Some((book, contents)));
        }
        is_cut_short |=
            Header { shard, subject: book.subject }.write().as_bytes().starts_with(bytes);
    }
    if is_cut_short { Ok(None) } else { Err(LedgerCause::DamagedHeader.into()) }
}

/// The scheme that a new shard should share with the ledgers that have these headers, if any is of
/// its puzzle. It takes the commonest among those with the same number of shards, or else among all.
pub(super) fn adopted(
    headers: impl Iterator<Item = Header>,
    puzzle: &Puzzle,
    shard: Shard,
) -> Option<Scheme> {
    let (puzzle, mut votes) = (puzzle::write(puzzle), BTreeMap::<Scheme, (u64, u64)>::new());
    for header in headers.filter(|header| header.subject.puzzle == puzzle) {
        if let Some(scheme) = header.subject.known_scheme() {
            let (of_same_split, of_all) = votes.entry(scheme).or_default();
            *of_same_split += u64::from(header.shard.shards() == shard.shards());
            *of_all += 1;
        }
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(scheme, _)| scheme)
}
