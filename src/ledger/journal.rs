//! A ledger on disk: locked, appended to and flushed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::contents::Contents;
use super::files::{folder_of, read_ledger, sync_if_able};
use super::line::{Checksummer, Header, Record};
use super::lock::{self, SideFile};
use crate::error::{Error, LedgerCause, Result};

/// Flush after every append as long as flushing has taken at most 1/100 of the elapsed time.
const FLUSH_SHARE: u32 = 100;
/// When flushing takes more than that, an append still flushes if the last flush is this old.
const FLUSH_INTERVAL: Duration = Duration::from_secs(2);
/// This many bytes at the start of the file are compared at each flush, to detect overwriting.
const WATCHED_BYTES: u64 = 256;

/// A ledger file that this process alone appends to.
#[derive(Debug)]
pub(super) struct Journal {
    file: File,
    side_file: Option<SideFile>,
    path: PathBuf,
    /// The absolute path, which stays valid if the working folder changes.
    absolute: PathBuf,
    seal: Checksummer,
    /// The first bytes of the file, which appending never changes.
    watched: Vec<u8>,
    /// Where the next line goes.
    length: u64,
    /// Whether part of a line may lie past `length`.
    torn: bool,
    can_sync: bool,
    opened: Instant,
    flushed: Instant,
    spent_flushing: Duration,
    /// The guarantees that the file system does not give, a line each.
    pub warnings: Vec<String>,
}

impl Journal {
    /// Creates or opens a ledger, locks it, and gives its bytes. Nothing is written to it unless
    /// it is then [resumed](Self::resume).
    pub fn open(path: &Path) -> Result<(Self, Vec<u8>)> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(LedgerCause::NotAFile.into());
        }
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Some cluster file systems have no locks. Two writers then stop each other with an error,
        // and the checksums keep the total right.
        let unlocked = lock::take(&file, path)?;
        let bytes = read_ledger(&file)?.ok_or(LedgerCause::NotALedger)?;
        let now = Instant::now();
        let journal = Self {
            file,
            side_file: None,
            path: path.to_owned(),
            absolute: std::path::absolute(path)?,
            seal: Checksummer::default(),
            watched: Vec::new(),
            length: bytes.len() as u64,
            torn: false,
            can_sync: false,
            opened: now,
            flushed: now,
            spent_flushing: Duration::ZERO,
            warnings: Vec::from_iter(
                unlocked.map(|why| format!("no lock keeps other runs out: {why}")),
            ),
        };
        Ok((journal, bytes))
    }

    /// Readies the file for records, given its `bytes` and what they say: drops a torn last line,
    /// and writes the header if none is intact.
    pub fn resume(&mut self, bytes: &[u8], contents: &Contents, header: &Header) -> Result<()> {
        (self.length, self.torn) = (contents.length as u64, contents.length < bytes.len());
        self.seal = Checksummer::of(&header.subject);
        self.drop_torn_line()?;
        if bytes[..contents.length].last().is_some_and(|&byte| byte != b'\n') {
            self.write("\n")?;
        }
        if contents.headers.is_empty() {
            self.write(&header.write())?;
            // The name of a new file should outlive a power cut too, where the system allows.
            let _ = File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        }
        let inability = sync_if_able(&self.file)?;
        self.can_sync = inability.is_none();
        self.warnings
            .extend(inability.map(|why| format!("a power cut may lose the latest records: {why}")));
        self.watched = self.first_bytes(self.length.min(WATCHED_BYTES))?;
        self.side_file = SideFile::take_over_lock(&self.file, &self.path);
        Ok(())
    }

    /// The open file that has the lock.
    #[cfg(unix)]
    pub fn locked_file(&self) -> &File {
        self.side_file.as_ref().map_or(&self.file, |side| &side.file)
    }

    /// Appends records. They survive a crash of this process at once, and a power cut after the
    /// next flush.
    pub fn append(&mut self, records: &[Record]) -> Result<()> {
        let lines = String::from_iter(records.iter().map(|record| record.write(&self.seal)));
        self.check_length()
            .and_then(|()| Ok(self.write(&lines)?))
            .map_err(|error| error.in_file(&self.path))?;
        let affordable = self.spent_flushing * FLUSH_SHARE <= self.opened.elapsed();
        if affordable || self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.flush()?;
        }
        Ok(())
    }

    /// Fails unless all that was appended is on the disk, under the ledger's name.
    pub fn flush(&mut self) -> Result<()> {
        let start = Instant::now();
        self.sync_and_check().map_err(|error| error.in_file(&self.path))?;
        self.flushed = Instant::now();
        self.spent_flushing += self.flushed - start;
        Ok(())
    }

    fn sync_and_check(&self) -> Result<()> {
        // Report a missing or changed file before a failed sync, which it would explain.
        let synced = if self.can_sync { self.file.sync_data() } else { Ok(()) };
        if !is_still_at(&self.file, &self.absolute) {
            return Err(lost("replaced or removed"));
        }
        self.check_length()?;
        if self.first_bytes(self.watched.len() as u64)? != self.watched {
            return Err(overwritten());
        }
        Ok(synced?)
    }

    /// Fails if someone else has made the file longer or shorter.
    fn check_length(&self) -> Result<()> {
        match self.file.metadata()?.len() {
            found if found == self.length || self.torn && found > self.length => Ok(()),
            _ => Err(overwritten()),
        }
    }

    fn first_bytes(&self, count: u64) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        file.rewind()?;
        file.take(count).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, lines: &str) -> io::Result<()> {
        self.drop_torn_line()?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(lines.as_bytes()).inspect_err(|_| self.torn = true)?;
        self.length += lines.len() as u64;
        Ok(())
    }

    fn drop_torn_line(&mut self) -> io::Result<()> {
        if self.torn {
            self.file.set_len(self.length)?;
            self.torn = false;
        }
        Ok(())
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        let _ = self.file.sync_data();
        // Closing would not release a lock that a forked worker has inherited.
        let _ = self.file.unlock();
    }
}

fn lost(how: &'static str) -> Error {
    Error::new(LedgerCause::Lost { how }).with_io(io::ErrorKind::Other)
}

fn overwritten() -> Error {
    lost("emptied or overwritten")
}

/// Whether a path still names an open file. An editor that saves by renaming would otherwise
/// leave later records in a file that nobody can read.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |metadata: std::fs::Metadata| (metadata.dev(), metadata.ino());
    let own = file.metadata().map(identity).ok();
    own.is_some() && own == path.metadata().map(identity).ok()
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
