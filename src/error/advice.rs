use std::fmt;

/// An option that the message of a [`Cause`](super::Cause) mentions, or a command that it suggests
/// instead.
///
/// It displays as the command line spells it. Another front gives its own spelling to
/// [`Error::message`](super::Error::message).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Advice {
    /// The side of the board.
    Size,
    /// The input format, with the name of a particular one if the message suggests it.
    From(Option<&'static str>),
    /// Whether a line that holds no board is refused.
    Strict,
    /// The encoding of a text.
    Encoding,
    /// Whether only the last board is judged.
    Last,
    /// The puzzle that boards answer, or that is shown.
    Puzzle,
    /// The position whose attackers an answer lists.
    Position,
    /// The king's square.
    King,
    /// How many diagonals of a CSPLib file to ban.
    Diagonals,
    /// The output format with this name.
    Format(&'static str),
    /// Finding one solution.
    Solve,
    /// Finding a random solution of this side.
    SolveSeeded(u32),
    /// Writing a constructed solution without holding it.
    Construct,
    /// Measuring the Las Vegas table of this side.
    Trials(u32),
    /// Counting a ledger's records again.
    Audit,
    /// The scheme of a new count.
    Scheme,
    /// The rules of this name.
    Rules(&'static str),
    /// The method of this name.
    Method(&'static str),
}

impl Advice {
    /// A name in snake case, which never changes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::From(Some(value))
            | Self::Format(value)
            | Self::Rules(value)
            | Self::Method(value) => {
                write!(f, "--{} {value}", self.name())
            }
            Self::Solve => f.write_str("`queens solve`"),
            Self::SolveSeeded(size) => write!(f, "`queens solve {size} --seed 1`"),
            Self::Construct => f.write_str("`queens solve N`"),
            Self::Trials(size) => write!(f, "`queens vegas {size} --trials 1000`"),
            Self::Audit => f.write_str("`queens merge --audit`"),
            _ => write!(f, "--{}", self.name()),
        }
    }
}
