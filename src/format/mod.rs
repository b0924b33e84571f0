//! Text to values and back.

mod base;
mod read;
mod write;

pub use base::Base;
pub use read::*;
pub use write::*;
