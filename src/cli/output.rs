//! Where an answer goes: standard output, a pipe or device, or a file that is replaced whole.

mod ending;

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use queens::draw::Conversion;
use queens::format::{Base, Format, Look, Writer};
use queens::ledger;

use crate::cli::exit::{Exit, Failure, Outcome};
use crate::cli::form::Form;
use crate::cli::signals;
use crate::cli::terminal::{self, ProgressBar};

pub use ending::{format_for, parse_arguments};

/// The temporary output files that exist now, so that an exit without destructors can remove them.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A buffered destination. Unless it is [committed](Self::commit), no file changes.
pub struct Output {
    stream: BufWriter<Box<dyn Write + Send>>,
    /// The file under the stream. Standard output is one too, except on Windows.
    file: Option<Arc<File>>,
    /// What error messages call it.
    name: String,
    draft: Option<Draft>,
    /// Shown until the first byte is written.
    bar: Option<ProgressBar>,
    /// The format to convert a picture to, and the SVG that has been written so far.
    picture: Option<(Conversion, Vec<u8>)>,
}

/// A hidden temporary file beside `target`. A commit renames it to `target`, and otherwise it is
/// removed.
struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Output {
    /// Opens the file, or standard output for `None` and `-`.
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let (file, name, draft) = match path.filter(|&path| path != "-") {
            None => (standard_output(), "standard output".to_owned(), None),
            Some(path) => {
                let name = path.display().to_string();
                let (file, draft) = open_file(path).map_err(|error| cannot_write(&name, &error))?;
                (Some(file), name, draft)
            }
        };
        let file = file.map(Arc::new);
        let stream: Box<dyn Write + Send> = match &file {
            Some(file) => Box::new(Arc::clone(file)),
            None => Box::new(io::stdout()),
        };
        let stream = BufWriter::with_capacity(1 << 16, stream);
        let output = Self { stream, file, name, draft, bar: None, picture: None };
        output.refuse_if(is_ledger)?;
        Ok(output)
    }

    /// For `png`, `tikz` and `pdf`, holds back what is written, which is SVG, and converts it at
    /// the end.
    pub fn with_form(mut self, form: Form) -> Outcome<Self> {
        let conversion = if let Form::Picture(conversion) = form { conversion } else { None };
        if let Some(name) = conversion.filter(|it| it.is_binary() && self.is_terminal()) {
            let message = format!("a terminal cannot show a {name}: give --output FILE.{name}");
            return Err(Failure::refused(message));
        }
        self.picture = conversion.map(|conversion| (conversion, Vec::new()));
        Ok(self)
    }

    /// Writes the picture that was held back, if any. [`commit`](Self::commit) does this too.
    pub fn convert(&mut self) -> Outcome<()> {
        if let Some((conversion, svg)) = self.picture.take() {
            self.write_all(&conversion.apply(&String::from_utf8_lossy(&svg))?)?;
        }
        Ok(())
    }

    /// Fails if this output would overwrite the ledger at this path, which need not exist yet.
    pub fn refuse_to_overwrite(&self, ledger: &Path) -> Outcome<()> {
        self.refuse_if(|_| Ok(self.replaces(ledger)))
    }

    /// Whether this output goes to the file at `path`, however that is spelled. It need not exist yet.
    pub fn replaces(&self, path: &Path) -> bool {
        let place = |path: &Path| Some(folder(path).canonicalize().ok()?.join(path.file_name()?));
        let own = self.draft.as_ref().and_then(|draft| place(&draft.target));
        own.is_some() && own == place(&follow_links(path))
    }

    /// Fails if `is_ledger` holds for the file that this output would replace. A ledger may hold
    /// days of work.
    fn refuse_if(&self, is_ledger: impl Fn(&Path) -> Outcome<bool>) -> Outcome<()> {
        let Some(draft) = &self.draft else { return Ok(()) };
        match is_ledger(&draft.target).map_err(|failure| failure.about(&self.name))? {
            true => Err(Failure::refused("the output would replace a ledger").about(&self.name)),
            false => Ok(()),
        }
    }

    /// Shows the progress bar until the first write, so that it does not garble the answer on a
    /// terminal.
    pub fn show_until_first_write(&mut self, bar: ProgressBar) {
        self.bar = Some(bar);
    }

    /// Writes a whole answer and commits it.
    pub fn answer(mut self, text: impl AsRef<[u8]>) -> Outcome<()> {
        self.write_all(text.as_ref())?;
        self.commit()
    }

    /// Writes a value as a line of JSON.
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> Outcome<()> {
        serde_json::to_writer(&mut *self, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// A writer of boards. End with `writer.finish()?.commit()?`.
    pub fn writer(self, format: Format, base: Base) -> Writer<Self> {
        let look = self.look();
        Writer::new(self, format).with_base(base).with_look(look)
    }

    pub fn is_terminal(&self) -> bool {
        self.file.as_ref().map_or_else(|| io::stdout().is_terminal(), |file| file.is_terminal())
    }

    /// Whether this is a file on a disk, and not a terminal, pipe or device.
    pub fn is_file(&self) -> bool {
        let Some(file) = &self.file else { return false };
        file.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    /// Ends the program as soon as this pipe loses its reader, and not only at the next write.
    pub fn exit_when_closed(&self) {
        #[cfg(target_os = "linux")]
        if let Some(file) = &self.file {
            crate::cli::pipe::on_close(file, || discard_and_exit(Exit::Answered));
        }
    }

    /// Whether glyphs and color may be written here.
    pub fn look(&self) -> Look {
        if self.is_terminal() { terminal::look() } else { Look::Plain }
    }

    /// Declares the answer complete: flushes it, and puts a draft in its file's place.
    pub fn commit(mut self) -> Outcome<()> {
        self.convert()?;
        // Ctrl-C also ends the program that pipes into this one, and that looks like the normal
        // end of the input. Check for it, so that a truncated answer is not committed.
        signals::check_interrupt()?;
        self.flush()?;
        self.refuse_if(is_ledger)?;
        if let (Some(draft), Some(file)) = (&self.draft, &self.file) {
            let replace =
                ledger::sync_if_able(file).and_then(|_| fs::rename(&draft.path, &draft.target));
            replace.map_err(|error| cannot_write(&self.name, &error))?;
        }
        Ok(())
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bar = None;
        if let Some((_, svg)) = &mut self.picture {
            return svg.write(bytes);
        }
        self.stream.write(bytes).map_err(|error| cannot_write(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| cannot_write(&self.name, &error))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut drafts = drafts();
        drafts.retain(|path| *path != self.path);
        // After a commit there is nothing left to remove.
        fs::remove_file(&self.path).ok();
    }
}

/// Removes every draft and ends the program.
pub fn discard_and_exit(exit: Exit) -> ! {
    // The lock stays held, so no other thread can start a new draft.
    // The wait is bounded, since this very thread may hold it if memory has run out.
    let drafts = (0..100).find_map(|_| {
        DRAFTS.try_lock().inspect_err(|_| thread::sleep(Duration::from_millis(10))).ok()
    });
    for path in drafts.iter().flat_map(|drafts| drafts.iter()) {
        fs::remove_file(path).ok();
    }
    signals::die_if_signalled();
    std::process::exit(exit as i32)
}

/// Standard output, as a `File` where possible: `Stdout` splits writes at line ends, and ignores
/// the error of a closed descriptor.
fn standard_output() -> Option<File> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Some(descriptor.into());
    }
    None
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cannot_write(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

fn open_file(path: &Path) -> io::Result<(File, Option<Draft>)> {
    // Opening what is there, without changing it, refuses folders and read-only files.
    let existing = match OpenOptions::new().append(true).open(path) {
        // Windows has no metadata for a device, such as NUL.
        Ok(file) if cfg!(windows) && file.metadata().is_err() => return Ok((file, None)),
        Ok(file) => Some((file.metadata()?, file)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let permissions = match existing {
        Some((kind, file)) if !kind.is_file() || is_descriptor(&target) => return Ok((file, None)),
        Some((metadata, _)) => Some(metadata.permissions()),
        None if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        None => None,
    };
    let (file, draft) = {
        let mut drafts = drafts();
        let create = |path: &Path| File::create_new(path);
        let mut builder = tempfile::Builder::new();
        let (file, path) = builder.prefix(".queens-").make_in(folder(&target), create)?.keep()?;
        drafts.push(path.clone());
        (file, Draft { path, target })
    };
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some(draft)))
}

/// Whether the file is a ledger. It fails for a file that cannot be read, since that may be a
/// ledger that a running count has locked.
fn is_ledger(path: &Path) -> Outcome<bool> {
    ledger::is_ledger(path).or_else(|error| match error.io_error().map(io::Error::kind) {
        Some(io::ErrorKind::NotFound) => Ok(false),
        _ => Err(Failure::refused(format!(
            "not replaced, since it cannot be read and so may be a ledger: {}",
            error.cause()
        ))),
    })
}

/// The file that a chain of symbolic links leads to, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| {
        let link = fs::read_link(path).ok().filter(|_| !is_descriptor(path))?;
        Some(folder(path).join(link))
    };
    // Opening the path has already failed on a loop of links. The bound is for a loop made since.
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

/// Whether the path names a file that is open already, as `/dev/stdout` does. Whoever opened it
/// would lose it if it were replaced.
fn is_descriptor(path: &Path) -> bool {
    let folder = folder(path).canonicalize().unwrap_or_default();
    folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|&parent| parent != "").unwrap_or(Path::new("."))
}
