//! The one error type, and its typed causes.
//!
//! ```
//! use queens::error::Cause;
//!
//! let error = queens::count(40).unwrap_err();
//! assert!(matches!(error.cause(), Cause::RowLimit { rows: 40, limit: 32, .. }));
//! assert_eq!(error.cause().name(), "row_limit");
//!
//! // The message is the command line's, unless you spell the advice yourself.
//! assert!(error.to_string().ends_with("`queens solve` finds one solution of a larger board"));
//! let message = error.message(|advice| format!("{}()", advice.name()));
//! assert!(message.ends_with("solve() finds one solution of a larger board"));
//! ```

mod advice;
mod check;
mod general;
mod ledger;
mod picture;
mod printable;
mod table;
mod text;

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

pub use advice::Advice;
pub use check::CheckCause;
pub use general::{Cause, Task};
pub(crate) use general::{MAX_LP_SIZE, MAX_SOLVED_SIZE, MAX_VEGAS_SIZE};
pub use ledger::LedgerCause;
pub use picture::PictureCause;
pub use printable::printable;
pub use text::TextCause;

/// The request for a bug report that ends the message of every [`ErrorKind::Fault`].
const REPORT_REQUEST: &str = concat!(
    ". This is a fault of the program or the hardware: please report it with this message, the \
     command, the CPU's model, any ledgers, and the version, ",
    env!("CARGO_PKG_VERSION")
);

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. It displays as one line that names the cause.
///
/// "No solution" is an answer, never an error.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// The broad cause of an [`Error`], by which a front picks its exit code or exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text or arguments that make no sense.
    Input,
    /// A request past a documented limit.
    Limit,
    /// A failed read or write.
    Io,
    /// The time or the attempts ran out. A solution may still exist.
    GaveUp,
    /// [`Control::cancel`](crate::Control::cancel) was called.
    Cancelled,
    /// A result failed its own check, which points to faulty hardware or a bug.
    Fault,
}

#[derive(Debug)]
struct Details {
    cause: Cause,
    file: Option<PathBuf>,
    location: Option<(u64, u64)>,
    io: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(cause: impl Into<Cause>) -> Self {
        Self(Box::new(Details { cause: cause.into(), file: None, location: None, io: None }))
    }

    pub(crate) fn fault(finding: impl Display) -> Self {
        Self::new(Cause::FailedCheck { finding: finding.to_string() })
    }

    /// Names the file that the error concerns, in its [`io_error`](Self::io_error) too.
    #[must_use]
    pub fn in_file(mut self, path: &Path) -> Self {
        self.0.file = Some(path.to_owned());
        self.0.io = self.io_error().map(|cause| io::Error::new(cause.kind(), self.to_string()));
        self
    }

    /// Attaches an `io::Error` of this kind, since every error of kind [`ErrorKind::Io`] must have
    /// an [`io_error`](Self::io_error).
    pub(crate) fn with_io(mut self, kind: io::ErrorKind) -> Self {
        self.0.io = Some(io::Error::new(kind, self.to_string()));
        self
    }

    /// Points the error at a line and column of some text, both from 1.
    pub(crate) fn at(mut self, line: u64, column: u64) -> Self {
        self.0.location = Some((line, column));
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.cause.heading().0
    }

    /// The exact cause, with its facts.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The file that the error concerns, if the library opened it.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line and column, both from 1, where text could not be read.
    pub fn location(&self) -> Option<(u64, u64)> {
        self.0.location
    }

    /// The failure behind an error of kind [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }

    /// The line that the error displays as, with each piece of advice as `spell` words it.
    pub fn message(&self, mut spell: impl FnMut(Advice) -> String) -> String {
        let file = self.file().map(|file| format!("{}: ", printable(file.display())));
        let place = self.location().map(|(line, column)| format!("line {line}, column {column}: "));
        let blame = (self.kind() == ErrorKind::Fault).then(|| REPORT_REQUEST.to_owned());
        [file, place, Some(self.0.cause.words(&mut spell)), blame].into_iter().flatten().collect()
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(|advice| advice.to_string()))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.io_error()?)
    }
}

impl<C: Into<Cause>> From<C> for Error {
    fn from(cause: C) -> Self {
        Self::new(cause)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(Cause::Io { reason: cause.to_string() });
        error.0.io = Some(cause);
        error
    }
}

impl Cause {
    /// A name in snake case, which no other cause has and which never changes.
    pub fn name(&self) -> &'static str {
        self.heading().1
    }
}

/// The English sentence, without the file and the location.
impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(&mut |advice| advice.to_string()))
    }
}

/// Finds the choice with this name, or fails with a message that lists them all.
pub(crate) fn choose<T: Copy>(
    noun: &'static str,
    name: &str,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T> {
    let found = choices.iter().copied().find(|&choice| name_of(choice).eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let choices = choices.iter().copied().map(name_of).collect();
        Cause::UnknownName { noun, name: name.to_owned(), choices }.into()
    })
}
