//! The textbook methods.

pub mod vegas;
