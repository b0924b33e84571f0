//! Units of work for the constrained search.
