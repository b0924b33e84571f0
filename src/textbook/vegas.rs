//! Las Vegas search with backtracking: put the first queens down at random, backtrack over the
//! rest, and start again if that fails. Chance decides how long it takes, never whether it is right.
//!
//! The classic exercise has four parts: [`placed`], [`place_randomly`], [`backtrack`] and the
//! driver, [`solve`]. The driver does no more than this:
//!
//! ```
//! use queens::vegas::{self, Dice, Rows};
//! use queens::{Control, Solution};
//!
//! let mut dice = Dice::new(1);
//! let rows = loop {
//!     let mut rows = Rows::new(12)?;
//!     if vegas::place_randomly(&mut rows, 4, &mut dice)
//!         && vegas::backtrack(&mut rows, &Control::new())?
//!     {
//!         break rows;
//!     }
//! };
//! assert!(Solution::new(rows.columns().to_vec()).is_ok());
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! [`table`] says how many queens are best placed at random.

mod costs;
mod exact;
mod options;
mod rows;
mod search;
mod subtree;
mod sweep;
mod table;
mod trials;

pub use costs::{Cost, Figure, Table};
pub use options::{Dice, MAX_SIZE, VegasOptions, default_stop};
pub use rows::Rows;
pub(crate) use search::Driver;
pub use search::{Found, backtrack, place_randomly, placed, solve, solve_with};
pub use table::{TableOptions, table, table_with};
pub use trials::trials;
pub(crate) use trials::{check_trials, proportion};
