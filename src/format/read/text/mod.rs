//! Bytes to lines, words and numbers. Nothing here knows what a board is.

mod decode;
mod flaw;
mod input;
mod line;
pub mod long;
mod numbers;
mod page;
mod plain;
mod words;

pub use flaw::{At, Flaw, Parsed, Place, excerpt, refuse};
pub use input::{Input, PAGE};
pub use line::Line;
pub use numbers::{BROKEN, HOLE, Number, integer_in, joints, leading_digits, numbers, text_of};
pub use page::Page;
pub use words::*;
