//! What is wrong with a board, as values and in words.

use std::fmt;

use crate::board::{Attack, Base, Line, Square};

/// Everything that keeps a board from being a solution.
///
/// It displays as `valid`, or as `invalid:` and its [`summary`](Self::summary).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The side of the board.
    pub size: u32,
    /// The puzzle's size, if the board has another.
    pub expected_size: Option<u32>,
    /// The pairs of queens that share a line, even with a queen between them. Among regions,
    /// diagonals do not count.
    pub attacking_pairs: Findings<Conflict>,
    /// The pairs that attack each other in a way that only the puzzle's other rules have.
    pub other_pairs: Findings<OtherPair>,
    /// The rows without a queen.
    pub empty_rows: Findings<u32>,
    /// The puzzle's fixed queens that the board lacks.
    pub missing_queens: Findings<Square>,
    /// The queens on the puzzle's blocked squares and banned diagonals.
    pub forbidden_queens: Findings<Square>,
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// The queen that comes first in reading order.
    pub first: Square,
    /// The other queen.
    pub second: Square,
    /// The line that they share.
    pub line: Line,
}

/// Two queens that attack each other, but along no [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OtherPair {
    /// The queen that comes first in reading order.
    pub first: Square,
    /// The other queen.
    pub second: Square,
    /// How they attack each other.
    pub attack: Attack,
}

/// The faults of one kind: all of them counted, and the first few named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings<T> {
    /// How many there are.
    pub count: u64,
    /// The first ten, or all if there are fewer.
    pub first: Vec<T>,
}

pub(super) const NAMED: usize = 10;

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self { count: 0, first: Vec::new() }
    }
}

impl<T> Findings<T> {
    pub(super) fn of(faults: impl Iterator<Item = T>) -> Self {
        let mut findings = Self::default();
        faults.for_each(|fault| findings.note(fault));
        findings
    }

    pub(super) fn note(&mut self, fault: T) {
        self.count += 1;
        if self.room() > 0 {
            self.first.push(fault);
        }
    }

    /// How many more can be named.
    pub(super) fn room(&self) -> usize {
        NAMED - self.first.len()
    }

    /// A sentence for each named fault, and one for the rest.
    fn sentences(&self, say: impl Fn(&T) -> String) -> impl Iterator<Item = String> {
        let rest = self.count.saturating_sub(self.first.len() as u64);
        self.first.iter().map(say).chain((rest > 0).then(|| format!("and {rest} more")))
    }

    pub(super) fn counted(&self, one: &str, many: &str) -> Option<String> {
        match self.count {
            0 => None,
            1 => Some(format!("1 {one}")),
            count => Some(format!("{count} {many}")),
        }
    }
}

impl Verdict {
    /// Whether the board is a solution, and of the puzzle if there is one.
    pub fn is_valid(&self) -> bool {
        self.expected_size.is_none()
            && self.attacking_pairs.count == 0
            && self.other_pairs.count == 0
            && self.empty_rows.count == 0
            && self.missing_queens.count == 0
            && self.forbidden_queens.count == 0
    }

    /// The faults counted, as in `2 attacking pairs, 1 row without a queen`. Empty if valid.
    pub fn summary(&self) -> String {
        let pairs = self.attacking_pairs.count + self.other_pairs.count;
        let pairs = Findings::<()> { count: pairs, first: Vec::new() };
        let counts = [
            self.expected_size.map(|expected| format!("size {} instead of {expected}", self.size)),
            pairs.counted("attacking pair", "attacking pairs"),
            self.empty_rows.counted("row without a queen", "rows without a queen"),
            self.missing_queens.counted("fixed queen missing", "fixed queens missing"),
            self.forbidden_queens
                .counted("queen on a forbidden square", "queens on forbidden squares"),
        ];
        counts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// A sentence for each named fault, with rows and columns numbered from `base`.
    ///
    /// ```
    /// use queens::{Board, format::Base};
    ///
    /// let verdict = queens::check(&Board::new(3, [(0, 1), (2, 1)])?);
    /// assert_eq!(
    ///     verdict.reasons(Base::One),
    ///     ["(1,2) attacks (3,2) on column 2", "row 2 has no queen"],
    /// );
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn reasons(&self, base: Base) -> Vec<String> {
        let pairs = self.attacking_pairs.sentences(|pair| {
            let (first, second) = (base.square(pair.first), base.square(pair.second));
            format!("{first} attacks {second} on {}", base.line(pair.line))
        });
        let others = self.other_pairs.sentences(|pair| {
            let how = match pair.attack {
                Attack::Line(line) => format!("on {}", base.line(line)),
                Attack::WrappedSum(sum) => {
                    let (sum, size) = (u64::from(sum) + 2 * u64::from(base.offset()), self.size);
                    format!("on the wrapped diagonal r+c = {} (mod {size})", sum % u64::from(size))
                }
                Attack::WrappedDiff(diff) => {
                    format!("on the wrapped diagonal r-c = {diff} (mod {})", self.size)
                }
                Attack::KnightMove => "by a knight's move".into(),
                Attack::Touch => "by touching it at a corner".into(),
                Attack::Region => "in the same region".into(),
            };
            format!("{} attacks {} {how}", base.square(pair.first), base.square(pair.second))
        });
        let rows =
            self.empty_rows.sentences(|&row| format!("{} has no queen", base.line(Line::Row(row))));
        let missing = self
            .missing_queens
            .sentences(|&queen| format!("the fixed queen on {} is missing", base.square(queen)));
        let forbidden = self
            .forbidden_queens
            .sentences(|&queen| format!("the puzzle forbids a queen on {}", base.square(queen)));
        pairs.chain(others).chain(rows).chain(missing).chain(forbidden).collect()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_valid() {
            true => f.write_str("valid"),
            false => write!(f, "invalid: {}", self.summary()),
        }
    }
}
