//! Every solution, in order, fast.

mod options;
mod solutions;

pub use options::ListOptions;
pub use solutions::{Solutions, solutions, solutions_with};
