//! The tables of the first color, or of the second, from term to term.

use super::color::Color;
use super::columns::Columns;
use super::family::Family;
use super::kernels::Kernels;
use super::layout::Layout;
use super::split::Split;
use super::table::Table;
use super::tactic::{Job, Kind, Tactic};
use crate::control::Control;
use crate::count::tuning::FAMILY_BYTES;
use crate::error::Result;

/// What terms must have in common to share tables.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub(super) split: &'a Split,
    pub(super) columns: &'a Columns,
    pub(super) key: u32,
    /// The tactic for every color, in place of the best one.
    pub(super) tactic: Option<Tactic>,
}

impl Setting<'_> {
    /// The tactic for the first of these colors, and the colors that form a family with it.
    pub(super) fn choose(&self, colors: &[Color]) -> (Tactic, Vec<Color>) {
        let tactic = self.tactic.unwrap_or_else(|| Tactic::best(self.split, &colors[0]));
        let cells = self.columns.lanes.limit(self.key) * self.columns.walkers.limit(self.key);
        let mut members = vec![colors[0]];
        if tactic.kind != Kind::Dense {
            for color in colors.chunk_by(Color::eq).skip(1).map(|equal| &equal[0]) {
                let bytes = (members.len() + 1) * cells * size_of::<u32>();
                if bytes > FAMILY_BYTES || !Family::admits(&members, color) {
                    break;
                }
                members.push(*color);
            }
        }
        (tactic, members)
    }
}

/// One color's tables, for terms with one `Setting`.
#[derive(Default)]
pub(super) struct Side {
    second: bool,
    /// The unfolded layout and the folded one, each built on first use.
    layouts: [Option<Layout>; 2],
    /// The colors that were last counted together, and their kernel's table.
    members: Vec<Color>,
    counted: Table,
    folded: bool,
    /// The table of the current color.
    pub(super) table: Table,
    current: Option<Color>,
}

impl Side {
    pub(super) fn both() -> [Self; 2] {
        [false, true].map(|second| Self { second, ..Self::default() })
    }

    pub(super) fn forget_tables(&mut self) {
        self.members.clear();
        self.current = None;
    }

    /// Gets ready for another `Setting`.
    pub(super) fn forget(&mut self) {
        self.forget_tables();
        self.layouts = [None, None];
    }

    /// Sets `table` to the table of `colors[0]`. The other colors are those of the next terms,
    /// which may be counted along with it as a family.
    pub(super) fn fill(
        &mut self,
        colors: &[Color],
        setting: Setting,
        kernels: &mut Kernels,
        control: &Control,
    ) -> Result<()> {
        if self.current == Some(colors[0]) {
            return Ok(());
        }
        let known = self.members.iter().position(|member| *member == colors[0]);
        if known.is_none() {
            let (tactic, members) = setting.choose(colors);
            self.count(&members, tactic, setting, kernels, control, Kernels::tally)?;
            self.members = members;
        }
        self.unfold(known.unwrap_or(0));
        self.current = Some(colors[0]);
        Ok(())
    }

    /// Fills a kernel's table for some colors, by calling `tally` between its start and finish.
    pub(super) fn count(
        &mut self,
        members: &[Color],
        tactic: Tactic,
        Setting { split, columns, key, .. }: Setting,
        kernels: &mut Kernels,
        control: &Control,
        tally: impl FnOnce(&mut Kernels, &Family, Job, &mut Table) -> Result<()>,
    ) -> Result<()> {
        // Forget first, so that a table left half full by an interruption is never reused.
        self.forget_tables();
        let can_fold = split.symmetric && split.cyclic && !members[0].lanes.rows().is_empty();
        self.folded = can_fold && tactic.folded;
        let layout = self.layouts[usize::from(self.folded)]
            .get_or_insert_with(|| Layout::new(columns, self.second, key, self.folded));
        let job = Job { layout, second: self.second, tactic, control };
        // The dense kernel keeps its lists for other colors, so their rows keep their own order.
        let family = match tactic.kind {
            Kind::Dense => Family::alone(members[0]),
            Kind::Bulk | Kind::Sparse => Family::new(members, tactic.cached),
        };
        kernels.start(&family, job, &mut self.counted);
        tally(kernels, &family, job, &mut self.counted)?;
        kernels.finish(job, &mut self.counted);
        Ok(())
    }

    /// Makes `table` that of one of the colors that were last counted.
    pub(super) fn unfold(&mut self, member: usize) {
        let layout = self.layouts[usize::from(self.folded)].as_ref().expect("a count made it");
        if !self.folded && self.counted.lane_sets == layout.lanes.len() {
            self.members.clear();
            return std::mem::swap(&mut self.counted, &mut self.table);
        }
        layout.unfold(&self.counted, member, &mut self.table);
    }
}
