//! The links of the playground, whose keys follow a `#`. docs/playground.md lists them.
//!
//! Anything may stand before the `#`. Keys that only say how the page looks are left out.

use super::USUAL_SIZE;
use super::game::{Game, Moves};
use crate::board::{Base, Puzzle, Regions, Rules, Square};
use crate::error::{Result, TextCause};
use crate::format::read::argument::{read_size, read_square};
use crate::generate::{GenerateOptions, generate_with};

pub struct Link(Vec<(String, String)>);

impl Link {
    /// The link that a line is, if it is one.
    pub fn of(line: &str) -> Option<Self> {
        let (_, keys) = line.trim().split_once('#')?;
        if line.trim().contains(char::is_whitespace) {
            return None;
        }
        let pair =
            |pair: &str| pair.split_once('=').map(|(key, value)| (key.to_owned(), unescape(value)));
        let link = Self(keys.split('&').map(pair).collect::<Option<_>>()?);
        link.get("view").or(link.get("size")).is_some().then_some(link)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|it| it.0 == key).map(|it| &*it.1)
    }

    pub fn size(&self) -> Result<u32> {
        self.get("size").map_or(Ok(USUAL_SIZE), read_size)
    }

    pub fn squares(&self, key: &str) -> Result<Vec<Square>> {
        let list = self.get(key).unwrap_or("").split(';').filter(|it| !it.is_empty());
        list.map(|square| read_square(square, Base::Zero)).collect()
    }

    /// The puzzle that the link opens.
    pub fn game(&self) -> Result<Game> {
        let level =
            match (self.get("view").unwrap_or("watch"), self.get("regions"), self.get("seed")) {
                ("watch", ..) => return Ok(Puzzle::new(self.size()?).into()),
                ("solve", ..) => {
                    let puzzle = Puzzle::new(self.size()?).with_queens(self.squares("queens")?)?;
                    return Ok(puzzle.with_blocked(self.squares("blocked")?)?.into());
                }
                ("play", Some(rows), _) if !rows.contains('.') => {
                    Regions::new(rows.split(';').map(str::chars))?.into()
                }
                ("play", None, Some(seed)) => self.generated(seed)?,
                _ => return Err(TextCause::LinkLacks { wanted: "puzzle" }.into()),
            };
        let puzzle: Puzzle =
            level.with_queens(self.squares("fixed")?)?.with_blocked(self.squares("blocked")?)?;
        let moves = Moves { queens: self.squares("queens")?, marks: self.squares("marks")? };
        for square in moves.queens.iter().chain(&moves.marks) {
            square.within(puzzle.size())?;
        }
        Ok(Game { puzzle, name: None, moves })
    }

    fn generated(&self, seed: &str) -> Result<Puzzle> {
        let lacks = || TextCause::LinkLacks { wanted: "puzzle" };
        let difficulty: crate::hint::Difficulty =
            self.get("difficulty").unwrap_or("easy").parse()?;
        let options = GenerateOptions::new().with_rules(Rules::Regions).with_difficulty(difficulty);
        let options = options.with_seed(u64::from(seed.parse::<u32>().map_err(|_| lacks())?));
        let size = Some(self.size()?).filter(|size| (5..=16).contains(size)).ok_or_else(lacks)?;
        Ok(generate_with(size, &options, &Default::default())?.next().ok_or_else(lacks)??.puzzle)
    }
}

/// The text of a link to the Check view, if a text is just that link.
pub fn text_to_check(text: &str) -> Option<String> {
    Link::of(text).filter(|link| link.get("view") == Some("check"))?.get("text").map(str::to_owned)
}

/// A value as a query string encodes it.
pub fn unescape(value: &str) -> String {
    let value = value.replace('+', " ");
    let mut parts = value.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or(""));
    for part in parts {
        let escaped = part.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok());
        bytes.push(escaped.unwrap_or(b'%'));
        bytes.extend(part.bytes().skip(if escaped.is_some() { 2 } else { 0 }));
    }
    String::from_utf8_lossy(&bytes).into()
}
