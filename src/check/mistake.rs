//! The mistakes of a program that its output can point to.

use std::fmt;

/// A mistake that would account for some of a list's faults. It displays as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LikelyCause {
    /// What the faults have in common.
    pub mistake: Mistake,
    /// How many boards of the list it accounts for: 0 if it is about something that they lack.
    pub boards: u64,
}

impl LikelyCause {
    /// The mistakes that were found, each with its number of boards.
    pub(super) fn among(
        found: impl IntoIterator<Item = (Option<Mistake>, u64)>,
    ) -> impl Iterator<Item = Self> {
        found.into_iter().filter_map(|(mistake, boards)| Some(Self { mistake: mistake?, boards }))
    }
}

impl fmt::Display for LikelyCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.boards {
            0 => write!(f, "{}", self.mistake),
            1 => write!(f, "{} (1 board)", self.mistake),
            boards => write!(f, "{} ({boards} boards)", self.mistake),
        }
    }
}

/// Declares the enum from rows of a variant, its name and its sentence.
macro_rules! mistakes {
    ($($variant:ident $name:literal $sentence:literal)*) => {
        /// What the faults of a list have in common, and the mistake that this suggests.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Mistake {
            $(#[doc = concat!("`", $name, "`: ", $sentence, ".")] $variant,)*
        }

        impl Mistake {
            /// A name in snake case, which never changes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for Mistake {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$variant => $sentence,)*
                })
            }
        }
    };
}

mistakes! {
    RowsUntested "rows_untested"
        "every attack is along a row, so rows seem not to be tested"
    ColumnsUntested "columns_untested"
        "every attack is along a column, so columns seem not to be tested"
    SumsUntested "sums_untested"
        "every attack is on a diagonal r+c, so that direction seems not to be tested"
    DiffsUntested "diffs_untested"
        "every attack is on a diagonal r-c, so that direction seems not to be tested"
    DiagonalsUntested "diagonals_untested"
        "every attack is on a diagonal, and there are many, so diagonals seem not to be tested"
    NeighborsOnly "neighbors_only"
        "no attack is between neighboring rows, so only those seem to be tested"
    DistantRowsUntested "distant_rows_untested"
        "every attack spans three rows or more, so the test seems to stop short"
    FirstRowUntested "first_row_untested"
        "the first row's queen is in every attack, so the test seems to skip her"
    LastRowUntested "last_row_untested"
        "the last row's queen is in every attack, so she seems to be placed without a test"
    FirstColumnUnused "first_column_unused"
        "the first column is never used, so a loop or the numbering seems to be off by one"
    LastColumnUnused "last_column_unused"
        "the last column is never used, so a loop seems to end one short"
    LastRowUnused "last_row_unused"
        "the last row never has a queen, so the search seems to end one row short"
    PuzzleIgnored "puzzle_ignored"
        "the invalid boards are solutions of the open board, so the puzzle seems to be ignored"
    OtherSize "other_size"
        "boards have another side than the one that is expected"
    Unreadable "unreadable"
        "boards cannot be read with this side and numbering"
    OneBoardRepeated "one_board_repeated"
        "every board is the same, so one board seems to be stored each time instead of a copy"
    BoardsRepeat "boards_repeat"
        "boards repeat earlier ones"
    ClassesRepeat "classes_repeat"
        "boards repeat earlier ones, or are their rotations or reflections"
    StopsEarly "stops_early"
        "the list is right as far as it goes, but stops early"
    MirrorImagesMissing "mirror_images_missing"
        "of each solution and its mirror image, only one is present"
    OneOfEachClass "one_of_each_class"
        "only one solution of each class under rotation and reflection is present"
    OneClassOnly "one_class_only"
        "only mirror images and rotations of one solution are present"
    FirstRowStartsLate "first_row_starts_late"
        "the first column is never used in the first row, and nothing else is missing"
    FirstRowEndsEarly "first_row_ends_early"
        "the last column is never used in the first row, and nothing else is missing"
    WrongTotal "wrong_total"
        "the total that the text states is not the number of solutions"
}
