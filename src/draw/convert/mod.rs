//! Our own SVG as PNG, PDF and TikZ, so that every picture is drawn only once.

mod lettering;
mod pdf;
mod picture;
mod png;
mod tikz;

pub(super) use pdf::Pages;
pub use pdf::to_pdf;
pub use png::to_png;
pub use tikz::to_tikz;

use crate::error::Result;
use crate::names::named;

/// A format that a picture can be converted to. It needs the `cli` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Conversion {
    /// By [`to_png`].
    Png,
    /// By [`to_tikz`].
    Tikz,
    /// By [`to_pdf`].
    Pdf,
}

named!(Conversion, "format");

impl Conversion {
    /// Converts a picture of this module.
    pub fn apply(self, svg: &str) -> Result<Vec<u8>> {
        match self {
            Self::Png => to_png(svg),
            Self::Tikz => to_tikz(svg).map(String::into_bytes),
            Self::Pdf => to_pdf(svg),
        }
    }

    /// Whether the result is not text.
    pub fn is_binary(self) -> bool {
        self != Self::Tikz
    }
}
