//! Pictures of one board, with its rows and columns numbered.

use super::{Anchor, Canvas, Color, Font, Squares, drawable};
use crate::attack::Position;
use crate::board::{Base, Puzzle};
use crate::error::Result;

/// Draws a king among queens, on a board of side 256 or less.
///
/// Each queen that attacks the king is ringed and joined to it. A piece that only stands in the way
/// is a dot.
///
/// ```
/// use queens::{Position, draw, format::Base};
///
/// let position = Position::new(8, (0, 0), [(0, 1), (0, 4), (3, 3)])?;
/// assert!(draw::position(&position, Base::Zero)?.contains("2 queens attack the king"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn position(position: &Position, base: Base) -> Result<String> {
    let (size, king) = (position.size(), position.king());
    drawable(size)?;
    let attackers = crate::attack::attackers(position);
    let caption = match attackers.len() {
        0 => "no queen attacks the king".to_owned(),
        1 => "1 queen attacks the king".to_owned(),
        count => format!("{count} queens attack the king"),
    };
    let title = format!("A king on {} of a {size} by {size} board: {caption}", base.square(king));
    let picture = Numbered::on(&Puzzle::new(size), base, &caption, |squares| {
        attackers.iter().for_each(|&queen| squares.ray(queen, king, Color::Bad));
        position.blockers().iter().for_each(|&blocker| squares.dot(blocker, 0.24, Color::Muted));
        for &queen in position.queens() {
            match attackers.contains(&queen) {
                true => squares.attacker(queen),
                false => squares.queen(queen, Color::Ink),
            }
        }
        squares.halo(king, Color::Accent);
        squares.king(king, Color::Accent);
    });
    Ok(picture.finish(&title))
}

const MARGIN: f64 = 32.0;
/// The width of a caption's letter, and the fewest letters after which its line is broken.
const LETTER: f64 = 7.5;
const LEAST_LINE: usize = 48;

/// Breaks a text at its spaces into lines of about so many letters.
fn wrapped(text: &str, most: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < most) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// A marked board with its numbers and a caption, below which more may be drawn.
pub(super) struct Numbered {
    pub(super) canvas: Canvas,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Numbered {
    pub(super) fn on(
        puzzle: &Puzzle,
        base: Base,
        caption: &str,
        mark: impl FnOnce(&mut Squares<'_>),
    ) -> Self {
        let size = puzzle.size();
        // Whole pixels keep the squares' edges sharp.
        let cell = f64::from((720 / size.max(1)).clamp(8, 48));
        let side = cell * f64::from(size);
        // No font can be measured here, so the caption gets a generous width for each letter.
        let lines = wrapped(caption, ((side / LETTER) as usize).max(LEAST_LINE));
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let width = (side + 2.0 * MARGIN).max(LETTER * longest as f64 + MARGIN);
        let left = ((width - side) / 2.0).floor();

        let mut canvas = Canvas::default();
        canvas.board((left, MARGIN), side, puzzle, mark);
        canvas.numbers((left, MARGIN), cell, size, base);
        let mut height = side + 2.0 * MARGIN;
        for line in lines {
            canvas.text(
                (width / 2.0, height - 10.0),
                line,
                Font::new(Color::Ink, 13.0, Anchor::Middle),
            );
            height += 17.0;
        }
        Self { canvas, width, height }
    }

    pub(super) fn finish(self, title: &str) -> String {
        self.canvas.finish(self.width, self.height, title)
    }
}
