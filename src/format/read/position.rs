//! A king and queens: as lists, with or without names, as a JSON object, a FEN or a grid.

use std::io::Read;

use super::bracket::{self, Bracket};
use super::diagram::Subject;
use super::json::given_twice;
use super::pairs::{self, Pair};
use super::parts::Parts;
use super::prose::{self, Lead};
use super::scanner::{self, Place, Text};
use super::{ReadOptions, token};
use crate::{Error, Position, Result, Square};

/// The side of a chessboard.
const USUAL_SIZE: u32 = 8;

/// Labels that come before the position.
const INPUT_LABELS: &[&str] = &["input", "position", "fen", "输入", "輸入"];
/// Labels that come after it, in a problem statement that was copied whole.
const OUTPUT_LABELS: &[&str] =
    &["output", "expected", "explanation", "输出", "輸出", "解释", "预期结果"];

/// Keys that are refused, because an answer without their pieces would be wrong.
const NOT_QUITE_BLOCKERS: &[&str] = &["block", "blocked", "blocker", "blocks"];

/// Reads a position. Of the options, `base`, `size` and `king` apply.
///
/// The side is 8 unless the options or the text give another.
///
/// ```
/// use queens::format::{ReadOptions, read_position};
/// use queens::{Square, attackers};
///
/// for text in ["queens = [[0,7],[6,1]], king = [7,0]", "7Q/8/8/8/8/8/1Q6/k7 w - - 0 1"] {
///     let position = read_position(text.as_bytes(), &ReadOptions::new())?;
///     assert_eq!(attackers(&position), [Square::new(6, 1)]);
/// }
/// # Ok::<(), queens::Error>(())
/// ```
pub fn read_position(input: impl Read, options: &ReadOptions) -> Result<Position> {
    scanner::parse(input, |text| {
        let mut fields = Fields::default();
        while text.skip(|byte| token::is_separator(byte) && byte != b'|' || byte == b'\n').is_some()
        {
            if !fields.read(text)? {
                return fields.drawn(text, options);
            }
        }
        fields.listed(options)
    })
}

/// What the text has said so far.
#[derive(Default)]
struct Fields {
    size: Option<u32>,
    king: Option<Pair>,
    queens: Option<Vec<Pair>>,
    blockers: Option<Vec<Pair>>,
    /// Squares with no name and in no list.
    loose: Vec<Pair>,
}

impl Fields {
    /// Reads a field, a list or a title, or returns false if something else is next.
    fn read(&mut self, text: &mut Text) -> Result<bool> {
        let (place, word) =
            (text.place(), token::peek_word(text).trim_matches('*').to_ascii_lowercase());
        if text.peek().is_some_and(token::is_opener) {
            return self.bracketed(text);
        } else if OUTPUT_LABELS.contains(&word.as_str()) {
            skip_answer(text)?;
        } else if INPUT_LABELS.contains(&word.as_str()) && !text.head().trim_end().ends_with(':') {
            token::item(text, |_, _| Ok(()))?;
            text.skip(|byte| b" :=*".contains(&byte));
        } else if is_field(&word) && token::is_key_next(text) {
            let name = token::key(text)?;
            self.field(text, &name, place)?;
        } else if is_bare_pair(text.head()) {
            self.loose.push((pairs::bare_pair(text)?, place));
        } else if matches!(prose::lead(text.head()), Lead::Title | Lead::Rule)
            || self.queens.is_some() && matches!(text.head().trim_end(), "." | "`")
        {
            text.skip_line();
        } else if text.peek() == Some(b'`') {
            text.bump();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn bracketed(&mut self, text: &mut Text) -> Result<bool> {
        let (place, opener) = (text.place(), text.peek());
        match token::peek_inside(text) {
            Some(b'0'..=b'9' | b'-') => self.loose.push((pairs::pair(text)?, place)),
            Some(byte) if token::is_opener(byte) && holds_squares(text.head()) => return Ok(false),
            Some(byte) if token::is_opener(byte) || token::is_closer(byte) => {
                self.field(text, "queens", place)?
            }
            _ if opener == Some(b'{') => {
                let object = Bracket::open(text, 0)?;
                while object.has_item(text)? {
                    let (place, name) = (text.place(), token::key(text)?);
                    match is_field(&name.to_ascii_lowercase()) {
                        true => self.field(text, &name, place)?,
                        false => bracket::skip_value(text, 1)?,
                    }
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn field(&mut self, text: &mut Text, name: &str, place: Place) -> Result<()> {
        let repeated = match name.to_ascii_lowercase().as_str() {
            "queens" | "queen" | "皇后" => self.queens.replace(pairs::pairs(text)?).is_some(),
            "blockers" => self.blockers.replace(pairs::pairs(text)?).is_some(),
            key if NOT_QUITE_BLOCKERS.contains(&key) => {
                return Err(place.error(format!(
                    "a position has no `{key}`: pieces that block go under `blockers`"
                )));
            }
            "king" | "国王" => {
                let place = text.place();
                self.king.replace((pairs::bare_pair(text)?, place)).is_some()
            }
            _ => self.size.replace(token::size(text)?).is_some(),
        };
        if repeated { Err(given_twice(name, place)) } else { Ok(()) }
    }

    /// The position of a FEN or a grid, which is all that may follow.
    fn drawn(self, text: &mut Text, options: &ReadOptions) -> Result<Position> {
        if self.queens.is_some()
            || self.king.is_some()
            || self.blockers.is_some()
            || !self.loose.is_empty()
        {
            return Err(text.expected("`queens = [[R,C],...]`, `king = [R,C]` or `n = SIDE`"));
        }
        let mut parts = Parts::new(Subject::Position);
        let diagram = parts.diagram(text)?.ok_or_else(empty)?;
        if let Some(second) = parts.diagram(text)? {
            return Err(second.place.error(SECOND_POSITION));
        }
        match [options.size, self.size].into_iter().flatten().find(|&size| size != diagram.size) {
            Some(size) => Err(diagram
                .place
                .error(format!("this board has a side of {}, not {size}", diagram.size))),
            None => diagram.position(options.king),
        }
    }

    fn listed(mut self, options: &ReadOptions) -> Result<Position> {
        let base = options.base.unwrap_or_default();
        let given = match (options.size, self.size) {
            (Some(flag), Some(stated)) if flag != stated => {
                return Err(Error::input(format!(
                    "the input gives a side of {stated}, and --size {flag}"
                )));
            }
            (flag, stated) => flag.or(stated),
        };
        if self.king.is_none() && (self.queens.is_some() || options.king.is_none()) {
            self.king = self.loose.pop();
        }
        let queens = match (self.queens, self.loose.first()) {
            (Some(_), Some(&(pair, place))) => {
                return Err(place.error(format!(
                    "square {pair} is neither the one king nor in the list of queens"
                )));
            }
            (Some(queens), None) => queens,
            (None, Some(_)) => self.loose,
            (None, None) if self.king.is_none() => return Err(empty()),
            (None, None) => {
                return Err(Place::START.error("the position has no `queens = [[R,C],...]`"));
            }
        };
        let (size, advice) = (given.unwrap_or(USUAL_SIZE), pairs::size_advice(given));
        let king = match (self.king, options.king) {
            (Some((pair, place)), Some(flag)) if pair != base.square(flag) => {
                return Err(
                    place.error(format!("the king stands on {pair}, not where --king says"))
                );
            }
            (Some(king), _) => king,
            (None, Some(flag)) if flag.within(size).is_ok() => (base.square(flag), Place::START),
            (None, Some(flag)) => {
                let king = base.square(flag);
                return Err(Error::input(format!(
                    "the king on {king} is off the {size} by {size} board{advice}"
                )));
            }
            (None, None) => {
                return Err(Place::START
                    .error("the position has no king: add `king = [R,C]`, or give --king R,C"));
            }
        };
        let blockers = self.blockers.unwrap_or_default();
        let on_board = |pairs: &[Pair]| -> Result<Vec<Square>> {
            pairs::all_on_board(pairs, size, base, advice)
        };
        let (attacking, blocking) = (on_board(&queens)?, on_board(&blockers)?);
        Position::new(size, pairs::on_board(&king, size, base, advice)?, attacking)
            .and_then(|position| position.with_blockers(blocking))
            .map_err(|error| {
                let repeat =
                    pairs::first_repeat([&king].into_iter().chain(&queens).chain(&blockers));
                repeat.map_or(error, |(pair, place)| {
                    place.error(format!("two pieces stand on {pair}"))
                })
            })
    }
}

const SECOND_POSITION: &str = "a second position starts here: give one at a time";

fn empty() -> Error {
    Place::START.error("the input is empty: it holds no position")
}

fn is_field(name: &str) -> bool {
    matches!(name, "queens" | "queen" | "皇后" | "king" | "国王" | "blockers" | "n" | "size")
        || NOT_QUITE_BLOCKERS.contains(&name)
}

/// Whether a line is just `0,3` or `0 3`.
fn is_bare_pair(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    words.clone().count() == 2 && words.all(|word| token::integer_in(word).is_some())
}

/// Whether nested lists hold the squares of a grid, and no numbers.
fn holds_squares(line: &str) -> bool {
    line.trim_start_matches(['[', '(', '{', ' ', '"', '\''])
        .starts_with(|c| c != '-' && Subject::Position.symbol(c).is_some())
}

/// Moves past the answer and its explanation, to the end, unless another example follows.
fn skip_answer(text: &mut Text) -> Result<()> {
    while text.skip(token::is_blank).is_some() {
        let (place, line) = (text.place(), text.head());
        if line.contains("queens =") || line.contains("queens=") {
            return Err(place.error(SECOND_POSITION));
        }
        text.skip_line();
    }
    Ok(())
}
