//! A board cut into colored regions.

use super::Square;
use crate::error::{Cause, Result, Task};

/// The labels of regions that come without any.
const LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@&";
/// The most characters in a label.
const LONGEST_LABEL: usize = 24;

/// A board of side n, cut into n regions. A region may be in pieces.
///
/// Regions are numbered from 0 in the order of their labels, the shorter labels first.
///
/// ```
/// use queens::{Regions, Square};
///
/// let regions = Regions::new(["AABB", "ACCB", "ACCD", "DDDD"].map(str::chars))?;
/// assert_eq!(regions.region(Square::new(1, 3)), Some(1));
/// assert_eq!(regions.labels()[1], "B");
/// assert!(Regions::new(["AB", "CD"].map(str::chars)).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    labels: Vec<String>,
    /// The region of each square, row by row.
    numbers: Vec<u8>,
}

impl Regions {
    /// The largest side.
    pub const MAX_SIZE: u32 = 64;

    /// Takes the label of each square, row by row. Squares with equal labels are one region.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> Result<Self> {
        let rows = rows.into_iter().map(|row| row.into_iter().map(|it| it.to_string()).collect());
        Self::of_labels(rows.collect())
    }

    fn of_labels(rows: Vec<Vec<String>>) -> Result<Self> {
        let size = u32::try_from(rows.len()).unwrap_or(u32::MAX);
        Task::Regions.hold(size, Self::MAX_SIZE)?;
        if let Some((row, cells)) = (0..).zip(&rows).find(|(_, row)| row.len() != size as usize) {
            return Err(Cause::RegionsNotSquare { row, width: cells.len(), size }.into());
        }
        let squares = rows.concat();
        let mut labels = squares.clone();
        labels.sort_unstable_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        labels.dedup();
        let is_mark =
            |it: char| !(it.is_whitespace() || it.is_control() || ",;|[]\"'\\".contains(it));
        let is_label =
            |it: &str| (1..=LONGEST_LABEL).contains(&it.chars().count()) && it.chars().all(is_mark);
        if let Some(label) = labels.iter().find(|label| !is_label(label)) {
            return Err(
                Cause::BadLabel { label: label.chars().take(LONGEST_LABEL).collect() }.into()
            );
        } else if labels.len() != size as usize {
            return Err(Cause::RegionCount { regions: labels.len(), size }.into());
        }
        let number = |label| labels.iter().position(|other| other == label).unwrap_or(0) as u8;
        Ok(Self { numbers: squares.iter().map(number).collect(), labels })
    }

    /// Takes a number for each square, row by row, and labels them A, B, C as they first occur.
    pub(crate) fn lettered(size: u32, numbers: &[usize]) -> Result<Self> {
        let mut met = Vec::new();
        numbers.iter().for_each(|number| met.extend((!met.contains(number)).then_some(*number)));
        if met.len() != size as usize {
            return Err(Cause::RegionCount { regions: met.len(), size }.into());
        }
        let letter = |number| met.iter().zip(LABELS.chars()).find(|it| it.0 == number);
        let rows = numbers.chunks(size.max(1) as usize);
        Self::new(rows.map(|row| row.iter().filter_map(letter).map(|(_, letter)| letter)))
    }

    /// The side of the board, which is also the number of regions.
    pub fn size(&self) -> u32 {
        self.labels.len() as u32
    }

    /// The label of each region.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The number of a square's region, if the square is on the board.
    pub fn region(&self, square: Square) -> Option<u32> {
        square.within(self.size()).ok().map(|square| self.of(square))
    }

    /// The labels of each row's squares, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<&str>> {
        let label = |&number: &u8| &*self.labels[usize::from(number)];
        self.numbers
            .chunks(self.labels.len().max(1))
            .map(move |row| row.iter().map(label).collect())
    }

    /// [`region`](Self::region) for a square that is on the board.
    #[inline]
    pub(crate) fn of(&self, square: Square) -> u32 {
        self.numbers[square.row as usize * self.labels.len() + square.column as usize].into()
    }

    /// The squares of a region, in order.
    pub(crate) fn squares(&self, region: u32) -> impl Iterator<Item = Square> {
        Square::all(self.size()).filter(move |&square| self.of(square) == region)
    }
}

/// Cuts a board into the pieces whose squares are `joined` to their neighbors. Gives each square,
/// row by row, the place in that order of its piece's first square.
pub(crate) fn pieces(size: u32, joined: impl Fn(Square, Square) -> bool) -> Vec<usize> {
    let mut firsts = vec![usize::MAX; (size * size) as usize];
    for (first, start) in Square::all(size).enumerate() {
        let mut waiting = vec![start];
        while let Some(square) = waiting.pop() {
            if firsts[square.index(size)] == usize::MAX {
                firsts[square.index(size)] = first;
                waiting.extend(square.neighbors(size).filter(|&next| joined(square, next)));
            }
        }
    }
    firsts
}
