//! Makes a position of the pieces that a text lists or draws.

use std::collections::HashSet;

use crate::attack::Position;
use crate::board::Square;
use crate::error::{Result, TextCause};
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::{Grid, Squares};
use crate::format::read::stated::USUAL_SIZE;
use crate::format::read::stated::fields::Field;
use crate::format::read::text::{At, Parsed, refuse};

/// What the text has said of a position so far.
#[derive(Default)]
pub struct Pieces<'a> {
    /// Where it starts.
    pub start: Option<&'a str>,
    size: Option<u32>,
    king: Option<Squares<'a>>,
    pub queens: Option<Squares<'a>>,
    blockers: Option<Squares<'a>>,
    /// Squares with no name and in no list.
    pub loose: Vec<Squares<'a>>,
    /// Whether any square has brackets or a chess name, and so is more than two numbers on a line.
    pub has_marks: bool,
}

impl<'a> Pieces<'a> {
    /// Adds the value of a field, which has this known name.
    pub fn add(&mut self, name: &str, field: &Field<'a>) -> Parsed<'a, ()> {
        let is_repeat = match name {
            "queens" => self.queens.replace(field.squares(false)?).is_some(),
            "blockers" => self.blockers.replace(field.squares(false)?).is_some(),
            "king" => self.king.replace(field.squares(true)?).is_some(),
            _ => self.size.replace(field.size()?).is_some(),
        };
        if is_repeat {
            refuse(field.key, TextCause::GivenTwice { name: name.into() })
        } else {
            Ok(())
        }
    }

    pub fn is_whole(&self) -> bool {
        self.king.is_some() && self.queens.is_some()
    }

    pub fn has_lists(&self) -> bool {
        self.queens.is_some()
            || self.king.is_some()
            || self.blockers.is_some()
            || !self.loose.is_empty()
    }

    /// Whether the lines may be those of another exercise: the side and a number of obstacles, then
    /// a queen, then the obstacles, all from 1.
    fn may_be_obstacles(&self) -> bool {
        let [first, rest @ ..] = &Vec::from_iter(self.loose.iter().map(|it| it.list[0]))[..] else {
            return false;
        };
        let is_on_board =
            |it: &Square| [it.row, it.column].iter().all(|it| (1..=first.row).contains(it));
        !self.has_marks && rest.len() == first.column as usize + 1 && rest.iter().all(is_on_board)
    }

    /// Gives the squares without a name to the king, who is the last, and to the queens.
    fn name_loose_squares(&mut self, has_king: bool) -> Parsed<'a, ()> {
        if self.king.is_none() && (self.queens.is_some() || !has_king && !self.may_be_obstacles()) {
            self.king = self.loose.pop_if(|last| last.list.len() == 1);
        }
        if let Some(stray) = self.loose.first().filter(|_| self.queens.is_some()) {
            return refuse(stray.text, TextCause::StraySquare);
        }
        for set in self.loose.drain(..) {
            match &mut self.queens {
                Some(queens) if queens.is_chess != set.is_chess => {
                    return refuse(set.text, TextCause::StraySquare);
                }
                Some(queens) => queens.append(set),
                None => self.queens = Some(set),
            }
        }
        Ok(())
    }

    /// The position of the lists, which begin at `start`.
    pub fn listed(mut self, start: &'a str, options: &ReadOptions) -> Parsed<'a, Position> {
        let base = options.base.unwrap_or_default();
        if let Some((given, stated)) = options.size.zip(self.size).filter(|it| it.0 != it.1) {
            return refuse(start, TextCause::SizeDisagrees { stated, given });
        }
        self.name_loose_squares(options.king.is_some())?;
        let given = options.size.or(self.size);
        let (size, guessed) = (given.unwrap_or(USUAL_SIZE), given.is_none());
        let mut queens = self.queens.ok_or(TextCause::NoQueens).at(start)?;
        let mut blockers = self.blockers.unwrap_or_else(|| Squares::of_pairs([], start));
        let stated = self.king.as_mut().map(|king| king.settle(size, base, guessed)).transpose()?;
        let queen_squares = queens.settle(size, base, guessed)?;
        let blocker_squares = blockers.settle(size, base, guessed)?;
        let name = |square| base.square(square).to_string();
        let king = match (stated.map(|it| it[0]), options.king) {
            (Some(king), Some(chosen)) if king != chosen => {
                Err(TextCause::KingElsewhere { square: name(king) })
            }
            (Some(king), _) => Ok(king),
            (None, Some(chosen)) => chosen.within(size).map_err(|_| TextCause::KingOffBoard {
                square: name(chosen),
                size,
                guessed,
            }),
            (None, None) => Err(TextCause::NoKing { is_drawn: false }),
        };
        let king = king.at(start)?;
        let position = Position::new(size, king, queen_squares);
        position.and_then(|it| it.with_blockers(blocker_squares)).or_else(|error| {
            let mut taken = HashSet::from([king]);
            for set in [queens, blockers] {
                set.check_apart(size, base, &mut taken, "pieces")?;
            }
            refuse(start, error)
        })
    }

    /// The position of a grid. The queens of the other color attack the king, and every other piece blocks.
    ///
    /// A grid that shows nothing but a king and queens of one color means them as enemies.
    pub fn drawn(&self, grid: Grid, is_fen: bool, options: &ReadOptions) -> Result<Position> {
        let size = grid.size;
        let letter = |glyph: char| match glyph {
            '♔'..='♟' => b"KQRBNPkqrbnp"[glyph as usize - '♔' as usize].into(),
            _ => glyph,
        };
        let select = |letters: &str| grid.select(|glyph| letters.contains(letter(glyph)));
        if let Some(&glyph) = grid.glyphs.keys().find(|&&it| !"KQRBNPkqrbnp#*".contains(letter(it)))
        {
            return Err(TextCause::UnknownGlyph { glyph, subject: "position" }.into());
        } else if self.has_lists() {
            return Err(TextCause::SecondPosition.into());
        } else if let Some(expected) =
            [options.size, self.size].into_iter().flatten().find(|&it| it != size)
        {
            return Err(TextCause::WrongSide { size, expected, stated: false }.into());
        }
        let (kings, pieces) = (select("Kk"), grid.select(|glyph| glyph != '*'));
        let king = match (options.king, &kings[..]) {
            (None, []) => Err(TextCause::NoKing { is_drawn: true }),
            (None, &[king]) => Ok(king),
            (None, _) => Err(TextCause::SeveralKings { kings: kings.len() }),
            (Some(square), []) if square.within(size).is_err() => {
                Err(TextCause::ChosenOffBoard { size })
            }
            (Some(square), []) if !pieces.contains(&square) => Ok(square),
            (Some(square), _) if kings.contains(&square) => Ok(square),
            (Some(_), _) => Err(TextCause::ChosenIsNoKing { has_kings: !kings.is_empty() }),
        }?;
        let has_two_colors = !select("Q").is_empty() && !select("q").is_empty() || kings.len() > 1;
        let enemies = if kings.is_empty() || !is_fen && !has_two_colors {
            "Qq"
        } else if select("K").contains(&king) {
            "q"
        } else {
            "Q"
        };
        let others = grid.select(|glyph| glyph != '*' && !enemies.contains(letter(glyph)));
        Position::new(size, king, select(enemies))?
            .with_blockers(others.into_iter().filter(|&it| it != king))
    }
}
