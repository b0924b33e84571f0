//! Text to boards, puzzles and positions. docs/internals/reading.md explains the design.
//!
//! | folder | job |
//! | --- | --- |
//! | `text` | decodes bytes, and cuts them into pages, lines, words and numbers |
//! | `shapes` | runs, sets of squares and grids, before they have a side or a numbering |
//! | `stated` | the formats that have a grammar: JSON, CSPLib, FEN, pzprjs, SAT models, links |
//! | `printed` | finds shapes in whatever a program prints |
//! | `remarks` | finds a crash, a side or a total in the words of a line |
//! | `decide` | decides which shapes are boards, and their side and numbering |
//! | `boards` | the stream of those boards, and the totals beside them |
//! | `items` | puzzles and positions, put together from stated formats and drawings |

mod account;
mod argument;
mod boards;
mod decide;
mod items;
mod limits;
mod options;
mod printed;
mod remarks;
mod shapes;
mod stated;
mod text;

pub use account::{Account, LineKind, MarkedLine, Total};
pub use argument::{read_size, read_sizes, read_square, read_text};
pub use boards::{BoardReader, Entry};

pub use items::{
    PositionReader, PuzzleFile, PuzzleReader, read_position, read_puzzles, read_squares,
};
pub use options::{Encoding, InputFormat, ReadOptions};
pub use stated::Moves;
