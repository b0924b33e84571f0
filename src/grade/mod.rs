//! Judges all that a program printed: each board, the whole, and the likely causes of its faults.
//!
//! This is `queens check` as a library.
//!
//! ```
//! use queens::Control;
//! use queens::format::ReadOptions;
//! use queens::grade::{GradeOptions, Grader, Mistake};
//!
//! let text = "Solution 1: 1 3 5 0 2 4\nSolution 2: 2 5 1 4 0 3\n";
//! let control = Control::new();
//! let mut grader = Grader::new(&GradeOptions::new().with_all(true))?;
//! for judged in grader.read(text.as_bytes(), &ReadOptions::new(), &control) {
//!     assert!(!judged?.is_faulty());
//! }
//! let grade = grader.finish(&control)?;
//! assert_eq!(grade.to_string(), "incomplete: 2 of 4 solutions, 2 missing");
//! assert_eq!(grade.likely_causes[0].mistake, Mistake::MirrorImagesMissing);
//! # Ok::<(), queens::Error>(())
//! ```

mod grader;
mod options;
mod queue;
mod result;

pub use crate::check::{LikelyCause, Mistake};
pub use grader::Grader;
pub use options::GradeOptions;
pub use result::{Checked, Grade, Judged};
