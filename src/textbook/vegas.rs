//! Las Vegas search.
