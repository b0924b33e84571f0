//! The placements of a lattice, in a list for each column set.

use crate::backend::Backend;
use crate::count::colors::lattice::Lattice;
use crate::count::colors::layout::Axis;
use crate::count::colors::placements::Placements;

pub(super) struct BySet {
    sorted: Placements,
    starts: Vec<usize>,
}

impl BySet {
    /// Takes every set of the axis, so that the lists serve tables with any key.
    pub(super) fn new(lattice: &Lattice, axis: &Axis, backend: Backend) -> Self {
        let (mut all, mut sorted) = (Placements::default(), Placements::default());
        all.list(lattice, &axis.order, &mut sorted, backend);
        let starts = sorted.sort(&all, axis.sets.len());
        Self { sorted, starts }
    }

    /// The words of each set, in the order of the axis.
    pub(super) fn lists(&self) -> impl Iterator<Item = &[u32]> {
        self.starts.windows(2).map(|ends| &self.sorted.words()[ends[0]..ends[1]])
    }
}
