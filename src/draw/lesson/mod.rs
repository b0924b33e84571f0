//! Pictures of searches.

mod climb;
mod comparison;
mod plot;
mod square;
mod tree;

pub use climb::climb;
pub use comparison::comparison;
pub use plot::vegas_plot;
pub use square::square_test;
pub use tree::tree;

use super::board::{Anchor, Canvas, Color, Font, Point, Squares};
use crate::board::{Puzzle, Square};

const MARGIN: f64 = 40.0;

/// The height that [`heading`] takes.
const HEADING: f64 = 104.0;

/// Writes a title and a line under it at the top left, and returns the picture's least width.
fn heading(canvas: &mut Canvas, title: &str, subtitle: &str) -> f64 {
    canvas.text((MARGIN, 44.0), title, Font::new(Color::Ink, 24.0, Anchor::Start).bold());
    canvas.text((MARGIN, 73.0), subtitle, Font::new(Color::Muted, 15.0, Anchor::Start));
    2.0 * MARGIN + text_width(title, 26.0).max(text_width(subtitle, 15.0))
}

/// A single square of a board, centered on the point, with whatever `mark` puts on it.
fn lone_square(
    canvas: &mut Canvas,
    (x, y): Point,
    side: f64,
    mark: impl Fn(&mut Squares<'_>, Square),
) {
    let corner = (x - side / 2.0, y - side / 2.0);
    canvas.board(corner, side, &Puzzle::new(1), |squares| mark(squares, Square::default()));
}

/// No font can be measured here, so this is a generous guess.
fn text_width(text: &str, size: f64) -> f64 {
    0.56 * size * text.chars().count() as f64
}

fn counted(count: usize, noun: &str) -> String {
    crate::caption::counted(count as u64, noun)
}
