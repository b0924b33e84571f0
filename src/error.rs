//! The one error type.

use std::fmt::{self, Display};
use std::io;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. It displays as one line that names the cause.
///
/// "No solution" is an answer, never an error.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    location: Option<(u64, u64)>,
    io: Option<io::Error>,
}

/// The broad cause of an [`Error`].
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

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self(Box::new(Details { kind, message: message.to_string(), location: None, io: None }))
    }

    pub(crate) fn input(message: impl Display) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Display) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn fault(message: impl Display) -> Self {
        Self::new(ErrorKind::Fault, message)
    }

    /// Points the error at a line and column of some text, both from 1.
    pub(crate) fn at(mut self, line: u64, column: u64) -> Self {
        self.0.location = Some((line, column));
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line and column, both from 1, where text could not be read.
    pub fn location(&self) -> Option<(u64, u64)> {
        self.0.location
    }

    /// The failure behind an error of kind [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.0.location {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, &cause);
        error.0.io = Some(cause);
        error
    }
}

/// Finds the choice with this name, or fails with a message that lists them all.
pub(crate) fn choose<T: Copy>(
    noun: &str,
    name: &str,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T> {
    let mut choices = choices.iter().copied();
    let names: Vec<_> = choices.clone().map(name_of).collect();
    choices.find(|&choice| name_of(choice).eq_ignore_ascii_case(name)).ok_or_else(|| {
        Error::input(format!("unknown {noun} {name:?}: choose from {}", names.join(", ")))
    })
}
