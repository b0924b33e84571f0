//! A ledger on disk: locked, appended to and flushed.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::contents::{Contents, first_header, starts_like_a_ledger};
use super::line::Header;
use crate::error::{Error, LedgerCause, Result};

/// Every record is flushed while flushing has taken less than one part in this many of the time.
const FLUSH_SHARE: u32 = 100;
/// When records come faster than that, one is still flushed this often.
const FLUSH_INTERVAL: Duration = Duration::from_secs(2);

/// A ledger file that this process alone appends to.
#[derive(Debug)]
pub(super) struct Journal {
    file: File,
    path: PathBuf,
    /// The path as it stays if the working folder changes.
    absolute: PathBuf,
    /// Where the next line goes.
    length: u64,
    /// Whether part of a line may lie past `length`.
    torn: bool,
    opened: Instant,
    flushed: Instant,
    spent_flushing: Duration,
}

/// What [`Journal::open`] found.
pub(super) struct Opened {
    pub journal: Journal,
    pub contents: Contents,
    /// Why the file system gave no lock, if it gave none.
    pub unlocked: Option<io::Error>,
}

impl Journal {
    /// Creates or resumes the ledger with this header, if `accept` takes what it holds. A file that
    /// is refused is not written to.
    pub fn open(
        path: &Path,
        header: &Header,
        accept: impl FnOnce(&Contents) -> Result<()>,
    ) -> Result<Opened> {
        if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Err(LedgerCause::NotAFile.into());
        }
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let unlocked = match file.try_lock() {
            Ok(()) => None,
            Err(TryLockError::WouldBlock) => {
                let held = "another process holds this ledger";
                return Err(io::Error::new(io::ErrorKind::WouldBlock, held).into());
            }
            // Some cluster file systems have no locks. Two writers could then waste each other's
            // work, but the checksums still keep the total right.
            Err(TryLockError::Error(cause)) => Some(cause),
        };
        let now = Instant::now();
        let mut journal = Self {
            file,
            path: path.to_owned(),
            absolute: std::path::absolute(path)?,
            length: 0,
            torn: false,
            opened: now,
            flushed: now,
            spent_flushing: Duration::ZERO,
        };
        let contents = journal.resume(header, accept)?;
        Ok(Opened { journal, contents, unlocked })
    }

    fn resume(
        &mut self,
        header: &Header,
        accept: impl FnOnce(&Contents) -> Result<()>,
    ) -> Result<Contents> {
        let bytes = read_ledger(&self.file)?.ok_or(LedgerCause::NotALedger)?;
        let contents = admit(&bytes, header)?;
        accept(&contents)?;
        self.length = contents.length as u64;
        self.torn = contents.length < bytes.len();
        if bytes[..contents.length].last().is_some_and(|&byte| byte != b'\n') {
            self.write("\n")?;
        }
        if contents.shards.is_empty() {
            self.write(&header.write())?;
            self.file.sync_all()?;
            flush_folder_of(&self.path);
        }
        self.drop_torn_line()?;
        Ok(contents)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Appends whole lines. They outlive this process at once, and a power cut within seconds.
    pub fn append(&mut self, lines: &str) -> Result<()> {
        self.write(lines).map_err(|cause| Error::from(cause).in_file(&self.path))?;
        let affordable = self.spent_flushing * FLUSH_SHARE <= self.opened.elapsed();
        if affordable || self.flushed.elapsed() >= FLUSH_INTERVAL {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        let start = Instant::now();
        self.file.sync_data().map_err(|cause| Error::from(cause).in_file(&self.path))?;
        if !is_still_at(&self.file, &self.absolute) {
            let lost = io::Error::other("the ledger was replaced or removed during the count");
            return Err(Error::from(lost).in_file(&self.path));
        }
        self.flushed = Instant::now();
        self.spent_flushing += self.flushed - start;
        Ok(())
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

/// Whether a path still names an open file. An editor that saves by renaming would otherwise
/// leave later records in a file that nobody can read.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |metadata: std::fs::Metadata| (metadata.dev(), metadata.ino());
    file.metadata().map(identity).ok() == path.metadata().map(identity).ok()
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}

/// Reads a ledger, if it is the one that `header` begins.
fn admit(bytes: &[u8], header: &Header) -> Result<Contents> {
    let found = first_header(bytes)?;
    let contents = Contents::read(bytes, &header.subject)?;
    match found {
        Some(_) if contents.shards.contains(&header.shard) => Ok(contents),
        Some(found) => {
            let (found, wanted) = (found.shard.to_string(), header.shard.to_string());
            Err(LedgerCause::OtherCount { part: "shard", found, wanted, model: None }.into())
        }
        // The file is new or was cut short in its header, or a record vouches for it.
        None if header.write().as_bytes().starts_with(bytes) => Ok(contents),
        None if !contents.records.is_empty() => Ok(contents),
        None => Err(LedgerCause::DamagedHeader.into()),
    }
}

/// All the bytes of a ledger, or `None` as soon as they prove to be something else.
pub(super) fn read_ledger(mut file: &File) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    file.take(256).read_to_end(&mut bytes)?;
    if !starts_like_a_ledger(&bytes) {
        return Ok(None);
    }
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Makes the name of a new file outlive a power cut, where the system can flush a folder.
fn flush_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let _ = File::open(folder.unwrap_or(Path::new("."))).and_then(|folder| folder.sync_all());
}
