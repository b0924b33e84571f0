//! The Python front.
