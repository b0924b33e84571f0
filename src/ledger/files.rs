//! Finds ledgers among files, reads them without a lock, and forces a file to the disk.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::contents::{Start, first_header};
use super::line::Header;
use super::lock;
use crate::error::{Error, Result};

/// Whether this file is a ledger, of any version and however damaged, and so may hold days of work.
///
/// [`Ledger`](super::Ledger) and [`Merge`](super::Merge) recognize ledgers by the same test. A file
/// that cannot be read gives an error, not `false`.
pub fn is_ledger(path: impl AsRef<Path>) -> Result<bool> {
    let path = path.as_ref();
    let start = File::open(path).and_then(|file| Start::read(&mut BufReader::new(file)));
    Ok(start.map_err(|cause| Error::from(cause).in_file(path))?.is_of_a_ledger())
}

/// All the bytes of a ledger, or `None` as soon as they prove to be something else.
pub(super) fn read_ledger(file: &File) -> io::Result<Option<Vec<u8>>> {
    let mut reader = BufReader::new(file);
    let mut start = Start::read(&mut reader)?;
    if !start.is_of_a_ledger() && !start.is_cut_short() {
        return Ok(None);
    }
    reader.read_to_end(&mut start.0)?;
    Ok(Some(start.0))
}

/// The files directly inside a folder that may be ledgers, in order.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file() && !lock::is_side_file(path));
    paths.sort_unstable();
    Ok(paths)
}

/// The headers of those ledgers in a file's folder that can be read.
pub(super) fn headers_beside(path: &Path) -> impl Iterator<Item = Header> {
    files_in(folder_of(path)).unwrap_or_default().into_iter().filter_map(|path| {
        let mut reader = BufReader::new(File::open(path).ok()?);
        let mut start = Start::read(&mut reader).ok().filter(Start::is_of_a_ledger)?;
        reader.read_until(b'\n', &mut start.0).ok()?;
        first_header(&start.0).ok()?
    })
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}

/// Syncs a file to the disk. If its file system does not support that, returns `Ok` with the
/// system's error.
pub fn sync_if_able(file: &File) -> io::Result<Option<io::Error>> {
    // `ENOTTY` and `ENOTSUP`, which have no kind of their own. Network shares answer with them.
    let is_unsupported_on_apple = |code| cfg!(target_vendor = "apple") && matches!(code, 25 | 45);
    let is_inability = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(is_unsupported_on_apple)
    };
    match file.sync_all() {
        Ok(()) => Ok(None),
        Err(reason) if is_inability(&reason) => Ok(Some(reason)),
        Err(failure) => Err(failure),
    }
}
