//! Runs of numbers, such as `1 3 0 2`.

use super::cut::{Kind, QUOTES, Token};
use super::limits;
use super::lines::{Place, excerpt};
use crate::board::{Base, Board, Square};
use crate::error::{Error, Result, TextCause};

/// The value of an item that is no number, such as `None`.
pub const HOLE: i32 = i32::MIN;

pub struct Run {
    pub values: Vec<i32>,
    // If any value is off a board then one of these two is, so no other place is kept.
    pub least: (i32, Place),
    pub largest: (i32, Place),
    /// The first item that is neither a number nor a word for none.
    pub flaw: Option<Error>,
}

impl Run {
    pub fn of(values: impl IntoIterator<Item = i32>, place: Place) -> Self {
        let (least, largest) = ((i32::MAX, place), (HOLE, place));
        let mut run = Self { values: Vec::new(), least, largest, flaw: None };
        values.into_iter().for_each(|value| run.push(value, place));
        run
    }

    /// The digits of a word such as `15863724`, which may be a board of up to ten rows.
    pub fn of_digits(word: &str, place: Place) -> Option<Self> {
        let is_digits = word.len() <= 10 && word.bytes().all(|byte| byte.is_ascii_digit());
        is_digits.then(|| Self::of(word.bytes().map(|digit| i32::from(digit - b'0')), place))
    }

    /// A number that stands where the digits of a board should, and has too many.
    pub fn unreadable(word: &str, place: Place) -> Self {
        let mut run = Self::of([], place);
        run.push_flaw(TextCause::NotWhole { word: excerpt(word) }, place);
        run
    }

    /// Reads the tokens of one run, the first of which stands at `place`. If it `starts_line`, a
    /// leading comma shows a lost item.
    pub fn read(tokens: &[Token], mut place: Place, starts_line: bool) -> Self {
        let mut run = Self::of([], place);
        for (index, token) in tokens.iter().enumerate() {
            place = if index > 0 { place.after(token.gap) } else { place };
            let commas_allowed = if index > 0 { 1 } else { usize::from(!starts_line) * 9 };
            if let Some((at, _)) = token.gap.match_indices([',', ';']).nth(commas_allowed) {
                let column = place.column.saturating_sub((token.gap.len() - at) as u64).max(1);
                run.push_flaw(TextCause::MissingItem, Place { column, ..place });
            }
            match token.kind {
                Kind::Number(value @ -2_000_000_000..=2_000_000_000) => {
                    run.push(value as i32, place)
                }
                Kind::Number(_) => run.push_flaw(limits::too_large(token.text), place),
                Kind::Nothing => run.push(HOLE, place),
                _ => run.push_flaw(TextCause::NotWhole { word: excerpt(token.text) }, place),
            }
            place = place.after(token.text);
        }
        run
    }

    #[inline]
    pub fn push(&mut self, value: i32, place: Place) {
        self.values.push(value);
        if value < self.least.0 {
            self.least = (value, place);
        }
        if value > self.largest.0 {
            self.largest = (value, place);
        }
    }

    fn push_flaw(&mut self, cause: TextCause, place: Place) {
        self.flaw.get_or_insert_with(|| place.error(cause));
        self.push(HOLE, place);
    }

    /// Appends the rest of a run that a line end or the length of a line had cut.
    pub fn append(&mut self, rest: Self) {
        self.values.extend(rest.values);
        self.least = std::cmp::min_by_key(self.least, rest.least, |least| least.0);
        self.largest = std::cmp::max_by_key(rest.largest, self.largest, |largest| largest.0);
        self.flaw = self.flaw.take().or(rest.flaw);
    }

    /// The numbering that the run shows: from 0 if it holds 0, or else from 1 if it reaches n.
    pub fn base(&self) -> Option<Base> {
        let reaches_side = self.least.0 > 0 && self.largest.0 as usize >= self.values.len();
        if self.least.0 == 0 { Some(Base::Zero) } else { reaches_side.then_some(Base::One) }
    }

    /// Whether it is a board in some numbering.
    pub fn fits(&self) -> bool {
        let first = self.base().unwrap_or_default().offset() as usize;
        self.least.0 >= 0 && (self.largest.0 as usize) < self.values.len() + first
    }

    /// Whether it counts up from 0 or 1, as the numbers over a grid or table do. A spreadsheet
    /// leaves an empty corner before them.
    pub fn is_header(&self) -> bool {
        let numbers = self.values.strip_prefix(&[HOLE]).unwrap_or(&self.values);
        matches!(numbers, [0 | 1, _, _, ..]) && numbers.windows(2).all(|it| it[0] + 1 == it[1])
    }

    /// Refuses any item that is not a whole number, or is below `least`.
    pub fn check_items(&mut self, least: i32) -> Result<()> {
        let (number, place) = self.least;
        self.flaw.take().map_or(Ok(()), Err)?;
        match number {
            HOLE => Err(place.error(TextCause::NoValue)),
            _ if number < least => Err(place.error(TextCause::Negative { number: number.into() })),
            _ => Ok(()),
        }
    }

    /// The square that a run of two numbers names.
    pub fn square(mut self, place: Place) -> Result<Square> {
        self.check_items(0)?;
        match self.values[..] {
            [row, column] => Ok(Square::new(row as u32, column as u32)),
            _ => Err(place.error(TextCause::NotAPair { numbers: self.values.len() as u64 })),
        }
    }

    pub fn board(mut self, base: Base) -> Result<Board> {
        self.check_items(0)?;
        let (size, base) = (self.values.len() as u32, base.offset());
        for (column, place) in [self.least, self.largest].map(|(it, place)| (it as u32, place)) {
            if !(base..size + base).contains(&column) {
                return Err(place.error(TextCause::ColumnOffBoard { column, size, base }));
            }
        }
        Board::new(size, (0..size).zip(self.values.iter().map(|&column| column as u32 - base)))
    }
}

/// Whether these are the numbers from 0, or from 1, each once.
pub fn is_permutation(values: &[i32]) -> bool {
    let first = usize::from(!values.contains(&0));
    let mut seen = vec![false; values.len()];
    let mut is_new =
        |index| seen.get_mut(index).is_some_and(|seen: &mut bool| !std::mem::replace(seen, true));
    values.iter().all(|&value| is_new((value as usize).wrapping_sub(first)))
}

/// The length of the run that starts `tokens`. A stray item between its numbers belongs to it, so
/// that `1 3 x 2` is one faulty board and not two short runs.
pub fn run_length(tokens: &[Token]) -> usize {
    let is_item = |token: &&Token| matches!(token.kind, Kind::Number(_) | Kind::Nothing);
    let is_stray = |it: &Token| it.kind == Kind::Figure || it.is_among("x ? _ *");
    let adjacent = tokens.iter().take_while(is_item).count();
    let reach = tokens.iter().take_while(|it| is_item(it) || !it.gap.is_empty() && is_stray(it));
    let reach = &tokens[..if adjacent > 0 { reach.count() } else { 0 }];
    let end = reach.iter().rposition(|token| is_item(&token)).map_or(0, |last| last + 1);
    if reach.iter().filter(is_item).count() > 2 { end } else { adjacent }
}

/// How many items each list has, where a second kind of separator parts a run into equal lists, as
/// in `1 3 0 2; 2 0 3 1` or `0,1 1,3 2,0 3,2`. Otherwise it is the whole length.
pub fn list_length(run: &[Token]) -> usize {
    let separator = |Token { gap, .. }: &Token| {
        let mark = if gap.contains(QUOTES) { Some(b'"') } else { gap.trim().bytes().next() };
        mark.unwrap_or(if gap.len() > 2 || gap.contains('\t') { b'\t' } else { b' ' })
    };
    let is_inner = |index: usize| separator(&run[index]) == separator(&run[1]);
    let length = (2..run.len()).find(|&index| !is_inner(index)).unwrap_or(run.len());
    let is_even = (1..run.len()).all(|index| is_inner(index) == (index % length != 0));
    let is_one_board = || is_permutation(&Run::read(run, Place::START, false).values);
    let is_parted = length < run.len() && run.len() > 4 && is_even && !is_one_board();
    if is_parted { length } else { run.len() }
}
