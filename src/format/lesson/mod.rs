//! What the textbook searches give, as text and JSON. These files add methods to the values of
//! `explain` and `vegas`.

mod comparison;
mod json;
mod square;
mod table;
mod text;
