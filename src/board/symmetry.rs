use super::Square;
use crate::names::named;

/// One of the eight rotations and reflections of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn counterclockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// A reflection in the `\` diagonal: rows become columns.
    Transpose,
    /// A reflection in the `/` diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// Where a square of a board of this size goes.
    pub(crate) fn apply(self, square: Square, size: u32) -> Square {
        let Square { row, column } = square;
        let (from_bottom, from_right) = (size - 1 - row, size - 1 - column);
        Square::from(match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, from_bottom),
            Self::HalfTurn => (from_bottom, from_right),
            Self::ThreeQuarterTurn => (from_right, row),
            Self::Mirror => (row, from_right),
            Self::Flip => (from_bottom, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (from_right, from_bottom),
        })
    }
}

/// A rotation that can leave a solution unchanged. Reflections are not listed, since no solution
/// with two or more queens equals its own reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Turn {
    /// By 180 degrees.
    Half,
    /// By 90 degrees, and so by 180 too.
    Quarter,
}

named!(Turn, "symmetry");

impl Turn {
    /// The orbit of a square: itself, and the squares that repeating this rotation takes it to.
    pub(crate) fn orbit(self, square: Square, size: u32) -> impl Iterator<Item = Square> {
        let step = match self {
            Self::Half => Symmetry::HalfTurn,
            Self::Quarter => Symmetry::QuarterTurn,
        };
        let next = move |&image: &Square| Some(step.apply(image, size)).filter(|&at| at != square);
        std::iter::successors(Some(square), next)
    }
}
