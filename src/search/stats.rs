//! What it took to decide a puzzle.

use crate::names::named;

/// The work of [`solve_with_stats`](crate::solve_with_stats).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SolveStats {
    /// The step that decided, or else the one that was stopped.
    pub step: SolveStep,
    /// The nodes of the complete search. Threads may add a few, which were not needed. For a
    /// textbook method, the queens that it placed or the moves that it tried.
    pub nodes: u64,
}

/// A way to decide a puzzle.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum SolveStep {
    /// The closed-form solution or an image of it, or a pattern on a torus.
    #[default]
    Construction,
    /// An [`Obstacle`](crate::Obstacle), at once or after forced moves.
    Obstacle,
    /// The free diagonals are too few, or lie too far out.
    Spread,
    /// Random placement, in linear time.
    Scatter,
    /// Local search.
    LocalSearch,
    /// The complete search, on just the lines that local search could not fill.
    ShortLines,
    /// Not even fractions of queens solve the puzzle.
    Prices,
    /// The complete search, branching on queens.
    Search,
    /// The complete search, branching on totals.
    Totals,
}

named!(SolveStep, "step");
