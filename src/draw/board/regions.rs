//! The board of a color-region puzzle.
//!
//! Color is never the only sign of a region: each has a thick border, and each of its pieces bears
//! its label. So a gray print shows all that the colors do.

use std::fmt::Write;

use super::{Anchor, Canvas, Color, Font, Pen};
use crate::board::{Regions, Square, pieces};

impl Canvas {
    /// Lengths are in squares.
    pub(super) fn regions(&mut self, regions: &Regions) {
        let size = regions.size();
        for (region, color) in (0..).zip(regions.colors()) {
            let square = |Square { row, column }| format!("M{column} {row}h1v1h-1Z");
            self.area(
                String::from_iter(regions.squares(region).map(square)),
                Color::Region(color.under_ink()),
            );
        }
        let mut edges = [String::new(), format!("M0 0H{size}V{size}H0Z")];
        for square in Square::all(size) {
            for next in square.neighbors(size).filter(|&next| next > square) {
                let edges = &mut edges[usize::from(regions.of(next) != regions.of(square))];
                let along = if next.row == square.row { 'v' } else { 'h' };
                write!(edges, "M{} {}{along}1", next.column, next.row)
                    .expect("a string takes any text");
            }
        }
        self.path(&edges[0], Pen::new(Color::Muted, 0.015));
        self.path(&edges[1], Pen::new(Color::Ink, 0.07));
    }

    /// Puts a label in a corner of each piece of a region. They go on last, so no mark hides one.
    pub(super) fn labels(&mut self, regions: &Regions) {
        let (size, stand_ins) = (regions.size(), regions.stand_ins());
        let firsts = pieces(size, |one, other| regions.of(one) == regions.of(other));
        for square in Square::all(size).filter(|it| firsts[it.index(size)] == it.index(size)) {
            let corner = (f64::from(square.column) + 0.11, f64::from(square.row) + 0.2);
            let region = regions.of(square) as usize;
            let label = &regions.labels()[region];
            // A long label shrinks to stay on its square.
            let height = (1.3 / label.chars().count() as f64).min(0.2);
            let mut font = Font::new(Color::Ink, height, Anchor::Start);
            font.stand_in = stand_ins[region];
            self.small_text(corner, label, font);
        }
    }
}
