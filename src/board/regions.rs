//! A board cut into colored regions.

use std::hash::{Hash, Hasher};

use super::{Rgb, Square};
use crate::error::{Cause, PictureCause, Result, Task};

/// The labels of regions that come without any.
const LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@&";
/// The most characters in a label.
const LONGEST_LABEL: usize = 24;
/// Characters that are unsafe in a label: Unicode's bidirectional controls, and the two characters
/// that XML forbids.
const UNSAFE_CHARACTERS: &str = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\
                       \u{2066}\u{2067}\u{2068}\u{2069}\u{FFFE}\u{FFFF}";
/// Two shades of a color are called light and dark if their brightness differs by this much.
const CLEARLY_LIGHTER: u32 = 16;

/// A board of side n, cut into n regions. A region may be in pieces.
///
/// Regions are numbered from 0 in the order of their labels, the shorter labels first. Colors are only
/// for show: regions that differ in nothing else are equal.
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
#[derive(Clone, Debug, Eq)]
pub struct Regions {
    labels: Vec<String>,
    /// The region of each square, row by row.
    numbers: Vec<u8>,
    given_colors: Option<Vec<Rgb>>,
}

impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        (&self.labels, &self.numbers) == (&other.labels, &other.numbers)
    }
}

impl Hash for Regions {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.labels, &self.numbers).hash(state);
    }
}

impl Regions {
    /// The largest side.
    pub const MAX_SIZE: u32 = 64;

    /// Takes the label of each square, row by row. Squares with equal labels are one region.
    ///
    /// A character that would reorder the text around a label is spelled out, as `U+202E`.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> Result<Self> {
        let rows = rows.into_iter().map(|row| row.into_iter().map(restored).collect());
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
        let numbers = squares.iter().map(number).collect();
        Ok(Self {
            numbers,
            labels: labels.into_iter().map(spelled_out).collect(),
            given_colors: None,
        })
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

    /// Gives each region a color, by its label.
    pub fn with_colors(
        mut self,
        colors: impl IntoIterator<Item = (impl ToString, Rgb)>,
    ) -> Result<Self> {
        let mismatch = |label: &str| PictureCause::ColorLabel { label: label.into() };
        let mut given = vec![None; self.labels.len()];
        for (label, color) in colors {
            let label = spelled_out(label.to_string());
            let region = self.labels.iter().position(|it| *it == label);
            if region.is_none_or(|region| given[region].replace(color).is_some()) {
                return Err(mismatch(&label).into());
            }
        }
        let given = given.iter().zip(&self.labels).map(|(it, label)| it.ok_or(mismatch(label)));
        self.given_colors = Some(given.collect::<Result<_, _>>()?);
        Ok(self)
    }

    /// The color of each region, if they were [given](Self::with_colors) or come from a picture.
    pub fn given_colors(&self) -> Option<&[Rgb]> {
        self.given_colors.as_deref()
    }

    /// The color to draw each region in: the given one, or the one that a label such as `🟦` or
    /// `blue` implies, or else one of the [palette](Rgb::palette).
    pub fn colors(&self) -> Vec<Rgb> {
        if let Some(colors) = &self.given_colors {
            return colors.clone();
        }
        let implied = Vec::from_iter(self.labels.iter().map(|it| Some(Rgb::implied_by(it)?.1)));
        // The other regions first take colors that cannot be mistaken for an implied one.
        let mut spare = Vec::from_iter((0..16).map(Rgb::palette));
        spare.sort_by_key(|it| implied.iter().flatten().any(|taken| taken.name() == it.name()));
        let mut spare = spare.into_iter().cycle();
        let color = |(region, color): (usize, &Option<Rgb>)| {
            // Each further label that implies the same color gets a paler shade, as 🟥 does
            // after 🔴.
            let repeats = implied[..region].iter().filter(|&other| other == color).count();
            let paler = |color: Rgb| color.mix(Rgb([255; 3]), 1.0 - 0.55_f64.powi(repeats as i32));
            color.map(paler).or_else(|| spare.next())
        };
        implied.iter().enumerate().filter_map(color).collect()
    }

    /// What a person would call each region, such as `blue` or `light green`. A region has no name
    /// if it has no color of its own, or if the name would fit another region too.
    ///
    /// ```
    /// let regions = queens::Regions::new(["🟦A", "🟦A"].map(str::chars))?;
    /// assert_eq!(regions.color_names(), [None, Some("blue".into())]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn color_names(&self) -> Vec<Option<String>> {
        let named: Vec<_> = match &self.given_colors {
            Some(colors) => colors.iter().map(|&color| Some((color.name(), color))).collect(),
            None => self.labels.iter().map(|label| Rgb::implied_by(label)).collect(),
        };
        let distinct_name = |&own: &Option<(&str, Rgb)>| {
            let (name, color) = own?;
            let shades = named.iter().flatten().filter(|other| other.0 == name);
            let shades = Vec::from_iter(shades.map(|(_, shade)| shade.brightness()));
            let (own, others) = (color.brightness(), shades.len() - 1);
            let darker = shades.iter().filter(|&&it| it + CLEARLY_LIGHTER <= own).count();
            let lighter = shades.iter().filter(|&&it| own + CLEARLY_LIGHTER <= it).count();
            match others {
                0 => Some(name.to_owned()),
                _ if ["black", "white"].contains(&name) => None,
                _ if darker == others => Some(format!("light {name}")),
                _ if lighter == others => Some(format!("dark {name}")),
                _ => None,
            }
        };
        named.iter().map(distinct_name).collect()
    }

    /// The side of the board, which is also the number of regions.
    pub fn size(&self) -> u32 {
        self.labels.len() as u32
    }

    /// The label of each region.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// A letter for each label that is not ASCII, for an output format that cannot show it. No
    /// other region has that letter.
    pub(crate) fn stand_ins(&self) -> Vec<Option<char>> {
        let mut letters = LABELS.chars().filter(|it| !self.labels.contains(&it.to_string()));
        self.labels.iter().map(|it| if it.is_ascii() { None } else { letters.next() }).collect()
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

/// A label with each of the [`UNSAFE_CHARACTERS`] characters spelled out, as `U+202E`.
fn spelled_out(label: String) -> String {
    let harmful = Vec::from_iter(label.chars().filter(|&it| UNSAFE_CHARACTERS.contains(it)));
    harmful.into_iter().fold(label, |label, it| label.replace(it, &code_point(it)))
}

/// Undoes [`spelled_out`]. Regions are sorted and numbered by these original labels, so spelling a
/// character out does not change the numbering that ledgers depend on.
fn restored(label: impl ToString) -> String {
    let label = label.to_string();
    if !label.contains("U+") {
        return label;
    }
    UNSAFE_CHARACTERS
        .chars()
        .fold(label, |label, it| label.replace(&code_point(it), &it.to_string()))
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Finds the connected components of a board, in which two adjacent squares are connected if
/// `joined` says so. For each square, in row-major order, it gives the row-major index of the
/// first square of its component.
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
