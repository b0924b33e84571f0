//! How a method tests one square.

use super::{HEADING, MARGIN, heading, lone_square, text_width};
use crate::board::{Base, Line, Puzzle, Square};
use crate::draw::board::{Anchor, Canvas, Color, Font, Pen, Point, Squares};
use crate::explain::{SquareTest, State};

/// The room for the numbers of the rows and columns.
const RIM: f64 = 24.0;

/// Draws the test of a square: the squares that `scan` visits, the board as `sets` numbers it, or
/// the masks of `bitmask`.
///
/// ```
/// use queens::Method;
/// use queens::explain;
/// use queens::{draw, format::Base};
///
/// let test = explain::square(8, (5, 4), Method::Sets)?;
/// assert!(draw::square_test(&test, Base::Zero).contains("(5,4) is safe"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn square_test(test: &SquareTest, base: Base) -> String {
    let cell = f64::from((420 / test.puzzle.size()).clamp(26, 48));
    let side = cell * f64::from(test.puzzle.size());
    let mut picture = Picture { canvas: Canvas::default(), test, base, cell, side };
    let (subtitle, (right, bottom)) = match test.state {
        State::Scan { .. } => ("It looks for a queen above, in the order shown.", picture.scan()),
        State::Bitmask { columns, diffs, sums, free, .. } => (
            "Three masks hold the attacks on the whole row.",
            picture.masks([columns, diffs, sums, free]),
        ),
        _ => ("A diagonal is the squares that share a number.", picture.sets()),
    };
    let Picture { mut canvas, .. } = picture;
    let (title, verdict) = (test.heading(base), test.verdict(base));
    let mut width = heading(&mut canvas, &title, subtitle).max(right + MARGIN);
    let mut y = bottom + 36.0;
    // For `bitmask`, the masks in the picture already show each part of the test.
    let parts =
        test.parts(base).into_iter().filter(|_| !matches!(test.state, State::Bitmask { .. }));
    for part in parts {
        let color = if part.hit { Color::Bad } else { Color::Ink };
        canvas.text((MARGIN, y), part.name, Font::new(Color::Muted, 15.0, Anchor::Start));
        canvas.text((MARGIN + 132.0, y), &part.finding, Font::new(color, 15.0, Anchor::Start));
        width = width.max(2.0 * MARGIN + 132.0 + text_width(&part.finding, 14.0));
        y += if matches!(part.line, Line::Sum(_)) { 36.0 } else { 25.0 };
    }
    canvas.text((MARGIN, y), &verdict, Font::new(verdict_color(test), 17.0, Anchor::Start).bold());
    width = width.max(2.0 * MARGIN + text_width(&verdict, 18.0));
    canvas.finish(width, y + MARGIN, format_args!("{title}: {verdict}"))
}

fn verdict_color(test: &SquareTest) -> Color {
    if test.cause().is_some() { Color::Bad } else { Color::Good }
}

/// Each way of drawing returns the bottom right corner of what it drew.
struct Picture<'a> {
    canvas: Canvas,
    test: &'a SquareTest,
    base: Base,
    cell: f64,
    side: f64,
}

impl Picture<'_> {
    fn scan(&mut self) -> Point {
        let (test, corner) = (self.test, (MARGIN + RIM, HEADING + RIM - 8.0));
        let parts = test.parts(self.base);
        self.board(corner, |squares| {
            for part in &parts {
                let color = if part.hit { Color::Bad } else { Color::Accent };
                if let Some(end) = test.scanned(part.line).last() {
                    squares.ray(test.square, end, color);
                }
            }
            pieces(squares, test);
        });
        let visits = parts.iter().flat_map(|part| test.scanned(part.line).map(|s| (s, part.hit)));
        for (index, (square, hit)) in visits.enumerate() {
            if !test.puzzle.queens().contains(&square) {
                let center = self.center(corner, square);
                self.canvas.circle(
                    center,
                    0.27 * self.cell,
                    if hit { Color::Bad } else { Color::Accent },
                );
                let font = Font::new(Color::Paper, 0.29 * self.cell, Anchor::Middle).bold();
                self.canvas.text(center, index + 1, font);
            }
        }
        self.question_mark(corner);
        (corner.0 + self.side, corner.1 + self.side)
    }

    fn sets(&mut self) -> Point {
        let [.., sum, diff] = self.test.square.lines();
        let (mut x, y) = (MARGIN + RIM, HEADING + RIM + 26.0);
        for (diagonal, name) in [(diff, "row \u{2212} column"), (sum, "row + column")] {
            let font = Font::new(Color::Ink, 17.0, Anchor::Middle).bold();
            self.canvas.text((x + self.side / 2.0, y - RIM - 16.0), name, font);
            self.diagonals((x, y), diagonal);
            x += self.side + 2.0 * RIM + 8.0;
        }
        (x - 2.0 * RIM - 8.0, y + self.side)
    }

    /// A board with each square numbered and colored by its diagonal, and `tested` picked out.
    fn diagonals(&mut self, corner: Point, tested: Line) {
        let (test, base, cell, size) = (self.test, self.base, self.cell, self.test.puzzle.size());
        let all = Square::all(size);
        let hit = test.attack.is_some_and(|(_, line)| line == tested);
        let color = if hit { Color::Bad } else { Color::Accent };
        self.board(corner, |squares| {
            for square in all.clone() {
                // Washes over the light and dark squares make six colors.
                match SquareTest::label(square, tested, base).rem_euclid(6) {
                    0 => squares.tint(square, Color::Accent),
                    2 | 5 => squares.tint(square, Color::Good),
                    3 => squares.tint(square, Color::Bad),
                    _ => {}
                }
            }
        });
        for square in all.clone().filter(|&square| tested.contains(square)) {
            let (x, y) = self.center(corner, square);
            self.canvas.rect((x - cell / 2.0, y - cell / 2.0), cell, cell, color);
        }
        for square in all {
            let (x, y) = self.center(corner, square);
            let label =
                SquareTest::label(square, tested, base).to_string().replace('-', "\u{2212}");
            let font = |color| Font::new(color, (0.34 * cell).max(10.0), Anchor::Middle);
            if square == test.square {
                self.canvas.circle((x, y), 0.42 * cell, Color::Paper);
                self.canvas.text((x, y), label, font(color).bold());
            } else if test.puzzle.queens().contains(&square) {
                // A queen gets a tile of her own, with her number as a badge on its corner.
                let (ink, side) =
                    (if tested.contains(square) { color } else { Color::Ink }, cell - 6.0);
                lone_square(&mut self.canvas, (x, y), side, |tile, it| tile.queen(it, ink));
                let badge = (x + 0.28 * cell, y + 0.28 * cell);
                self.canvas.circle(badge, 0.22 * cell, ink);
                let font = Font::new(Color::Paper, 0.25 * cell, Anchor::Middle).bold();
                self.canvas.text(badge, label, font);
            } else if tested.contains(square) {
                self.canvas.text((x, y), label, font(Color::Paper).bold());
            } else {
                self.canvas.text((x, y), label, font(Color::Ink));
            }
        }
    }

    /// The board, and under it the three masks and the free squares.
    fn masks(&mut self, masks: [u64; 4]) -> Point {
        let (test, cell, size) = (self.test, self.cell, self.test.puzzle.size());
        let corner = (MARGIN + 72.0, HEADING + RIM - 8.0);
        self.board(corner, |squares| {
            let row = (0..size).map(|column| Square::new(test.square.row, column));
            for square in row.filter(|square| masks[3] >> square.column & 1 == 0) {
                squares.tint(square, Color::Bad);
                squares.crosses([square], Color::Bad);
            }
            if let Some((queen, _)) = test.attack {
                squares.ray(queen, test.square, Color::Bad);
            }
            pieces(squares, test);
        });
        self.question_mark(corner);
        let (top, mut y) = (corner.1 + self.side + 12.0, corner.1 + self.side + 30.0);
        for (mask, name) in masks.into_iter().zip(["columns", "diffs", "sums", "free"]) {
            let color = if name == "free" { Color::Good } else { Color::Bad };
            if name == "free" {
                let rule = [(MARGIN, y - 11.0), (corner.0 + self.side, y - 11.0)];
                self.canvas.line(rule, Pen::new(Color::Rule, 1.0));
                y += 8.0;
            }
            self.canvas.text((MARGIN, y), name, Font::new(Color::Muted, 15.0, Anchor::Start));
            for column in 0..size {
                let (x, bit) = (self.center(corner, Square::new(0, column)).0, mask >> column & 1);
                let font = |color| Font::new(color, 16.0, Anchor::Middle);
                let font = if bit == 1 { font(color).bold() } else { font(Color::Muted) };
                self.canvas.text((x, y), bit, font);
            }
            y += 27.0;
        }
        let (left, bottom) = (corner.0 + f64::from(test.square.column) * cell + 3.0, y - 10.0);
        self.canvas.rect((left, top), cell - 6.0, bottom - top, Pen::new(Color::Accent, 2.0));
        (corner.0 + self.side, bottom)
    }

    /// A board with its rows and columns numbered.
    fn board(&mut self, corner: Point, mark: impl FnOnce(&mut Squares<'_>)) {
        let size = self.test.puzzle.size();
        self.canvas.board(corner, self.side, &Puzzle::new(size), mark);
        self.canvas.numbers(corner, self.cell, size, self.base);
    }

    fn question_mark(&mut self, corner: Point) {
        let font = Font::new(verdict_color(self.test), 0.55 * self.cell, Anchor::Middle).bold();
        self.canvas.text(self.center(corner, self.test.square), '?', font);
    }

    fn center(&self, (x, y): Point, square: Square) -> Point {
        let along = |index: u32| (f64::from(index) + 0.5) * self.cell;
        (x + along(square.column), y + along(square.row))
    }
}

/// The puzzle's queens and blocked squares, the attacker, and a disc on the square being tested.
fn pieces(squares: &mut Squares<'_>, test: &SquareTest) {
    squares.crosses(test.puzzle.blocked().iter().copied(), Color::Muted);
    test.puzzle.queens().iter().for_each(|&queen| squares.queen(queen, Color::Ink));
    if let Some((queen, _)) = test.attack {
        squares.attacker(queen);
    }
    squares.halo(test.square, verdict_color(test));
}
