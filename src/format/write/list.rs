//! Writes a whole list, with the text made on the threads that find the solutions.

use std::io::Write;
use std::ops::ControlFlow;

use super::phrasebook::Phrasebook;
use super::{Format, Writer};
use crate::board::Puzzle;
use crate::control::Control;
use crate::error::Result;
use crate::list::{Columns, ListOptions, Listing, solutions_with};

/// The text of one batch. Larger ones leave the cache; smaller ones cost more in handing over.
const BATCH_BYTES: usize = 1 << 17;

/// When solutions are written one by one, each of the first 64 is flushed at once. After that the
/// flushes grow further apart, up to about this many solutions.
const MAX_UNFLUSHED: u64 = 1024;

impl<W: Write> Writer<W> {
    /// Writes the solutions of a puzzle as they are found, and says how many there were.
    ///
    /// This is the fastest way to list: it uses the control's threads. Memory stays the same
    /// however long the list is, and a slow destination slows the search.
    ///
    /// ```
    /// use queens::format::{Format, Writer};
    /// use queens::{Control, ListOptions};
    ///
    /// let mut writer = Writer::new(Vec::new(), Format::Json);
    /// assert_eq!(writer.write_list(4, &ListOptions::new(), &Control::new())?, 2);
    /// assert_eq!(writer.finish()?, b"[1,3,0,2]\n[2,0,3,1]\n");
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn write_list(
        &mut self,
        puzzle: impl Into<Puzzle>,
        options: &ListOptions,
        control: &Control,
    ) -> Result<u64> {
        let (puzzle, format) = (puzzle.into(), self.encoder.format);
        options.admit(&puzzle)?;
        format.check_size(puzzle.size())?;
        self.set_puzzle(&puzzle);
        let mut solutions = solutions_with(&puzzle, options, control)?;
        let (limit, mut written, mut flushed) = (options.limit.unwrap_or(u64::MAX), 0, 0);
        while written < limit {
            if format != Format::Svg
                && let Some(listing) = solutions.take_sweep()
            {
                let book = Phrasebook::new(self.encoder, puzzle.size() as usize);
                written +=
                    self.write_batches(listing, &book, options.limit.map(|_| limit - written))?;
                continue;
            }
            let Some(columns) = solutions.next_columns()? else { break };
            self.write_columns(columns.iter().copied())?;
            written += 1;
            if written - flushed > (flushed / 64).min(MAX_UNFLUSHED) {
                control.poll()?;
                self.out.flush()?;
                flushed = written;
            }
        }
        Ok(written)
    }

    fn write_batches(
        &mut self,
        listing: Listing,
        book: &Phrasebook,
        limit: Option<u64>,
    ) -> Result<u64> {
        let (limit, mut written) = (limit.unwrap_or(u64::MAX), 0);
        let spell = |solutions: &[Columns]| {
            let mut text = Vec::new();
            book.spell(solutions, &mut text);
            text
        };
        // With a limit, keep a copy of the solutions, so that the last batch can be formatted
        // again with fewer of them.
        let prepare = |solutions: &[Columns]| {
            let kept = if limit == u64::MAX { Vec::new() } else { solutions.to_vec() };
            (solutions.len() as u64, spell(solutions), kept)
        };
        let take = |(count, mut text, solutions): (u64, Vec<u8>, Vec<Columns>)| {
            let wanted = count.min(limit - written);
            if wanted < count {
                text = spell(&solutions[..wanted as usize]);
            }
            if wanted > 0 {
                self.write_spelled(&text)?;
                self.out.flush()?;
            }
            written += wanted;
            Ok(if written == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        listing.in_order(BATCH_BYTES.div_ceil(book.longest), prepare, take)?;
        Ok(written)
    }
}
