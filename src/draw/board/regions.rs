//! The board of a color-region puzzle.
//!
//! Color is never the only sign of a region: each has a thick border, and each of its pieces bears
//! its label. So a gray print shows all that the colors do.

use std::fmt::Write;

use super::{Anchor, Canvas, Color, Font, Pen};
use crate::board::{Regions, Square, pieces};

/// Light enough for black marks, and all among the 256 colors that terminals share. Each was chosen
/// as far as can be from those before it, both in full color and without any one kind of cone.
pub(super) const PALETTE: [u32; 16] = [
    0x87afff, 0xd7ffaf, 0xd78787, 0x00ffff, 0xafaf5f, 0xafffd7, 0xafafd7, 0xffff87, 0x00d7af,
    0xd7d75f, 0xd7af87, 0x5fafaf, 0xafd7d7, 0x87d7ff, 0xaf87d7, 0xffd787,
];

/// The color of the region of this number, as red, green and blue. Past 16 regions they repeat.
pub fn region_color(region: u32) -> [u8; 3] {
    let [_, red, green, blue] = PALETTE[region as usize % PALETTE.len()].to_be_bytes();
    [red, green, blue]
}

impl Canvas {
    /// Lengths are in squares.
    pub(super) fn regions(&mut self, regions: &Regions) {
        let size = regions.size();
        for region in 0..size {
            let square = |Square { row, column }| format!("M{column} {row}h1v1h-1Z");
            self.area(
                String::from_iter(regions.squares(region).map(square)),
                Color::Region(region),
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
        self.path(&edges[1], Pen::new(Color::Ink, 0.09));

        let firsts = pieces(size, |one, other| regions.of(one) == regions.of(other));
        for square in Square::all(size).filter(|it| firsts[it.index(size)] == it.index(size)) {
            let corner = (f64::from(square.column) + 0.09, f64::from(square.row) + 0.19);
            let label = &regions.labels()[regions.of(square) as usize];
            // A long label shrinks to stay on its square.
            let height = (1.3 / label.chars().count() as f64).min(0.22);
            self.small_text(corner, label, Font::new(Color::Ink, height, Anchor::Start));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Full color, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
    /// model them (IEEE Transactions on Visualization and Computer Graphics 15, 2009).
    const VISIONS: [[[f64; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    /// From linear sRGB to CIE XYZ, as shares of white.
    const XYZ: [[f64; 3]; 3] =
        [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

    fn lab(region: u32, vision: [[f64; 3]; 3]) -> [f64; 3] {
        let times = |matrix: [[f64; 3]; 3], color: [f64; 3]| {
            matrix.map(|row| (0..3).map(|at| row[at] * color[at]).sum::<f64>().clamp(0.0, 1.0))
        };
        let linear =
            region_color(region).map(|it| ((f64::from(it) / 255.0 + 0.055) / 1.055).powf(2.4));
        let [x, y, z] = times(XYZ, times(vision, linear)).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn the_colors_are_light_and_stay_apart_for_the_color_blind() {
        for (vision, one) in VISIONS.into_iter().flat_map(|it| std::iter::repeat(it).zip(0..16)) {
            assert!(lab(one, VISIONS[0])[0] > 60.0);
            for other in 0..one {
                let squares = lab(one, vision)
                    .into_iter()
                    .zip(lab(other, vision))
                    .map(|(a, b)| (a - b).powi(2));
                assert!(squares.sum::<f64>().sqrt() > 10.0, "{one} and {other} in {vision:?}");
            }
        }
    }
}
