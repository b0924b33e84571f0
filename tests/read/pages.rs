//! Texts that are longer than a page, or that arrive a little at a time.

use std::io::{self, Read};

use queens::format::{BoardReader, ReadOptions, read_puzzles};

use super::{board, read};

#[test]
fn a_ruler_between_two_grids_doubles_neither() {
    let grid = "  a b c d\n4 . ♛ . .\n3 . . . ♛\n2 ♛ . . .\n1 . . ♛ .\n\n";
    assert_eq!(read(grid.repeat(5000)).unwrap(), vec![board(&[1, 3, 0, 2]); 5000]);
}

#[test]
fn the_part_of_a_board_on_the_first_page_does_not_set_the_side() {
    const SIZE: u32 = 25_001;
    let columns = String::from_iter((0..SIZE).map(|row| format!("{}\n", 2 * row % SIZE)));
    let text = format!("Solution:\n{columns}");
    let entry =
        BoardReader::new(text.as_bytes(), &ReadOptions::new()).next_entry().unwrap().unwrap();
    assert_eq!((entry.size, entry.list_size), (SIZE, SIZE));
}

#[test]
fn each_board_of_an_object_has_its_own_line() {
    let text = "{\"solutions\": [\n[1,3,0,2],\n[2,0,3,1], [2,0,3,9],\n[1,3,0,2]]}";
    let mut reader = BoardReader::new(text.as_bytes(), &ReadOptions::new());
    let entries = Vec::from_iter(std::iter::from_fn(|| reader.next_entry()).map(Result::unwrap));
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.line)), [2, 3, 3, 4]);
    assert_eq!(entries[2].board.as_ref().unwrap_err().location(), Some((3, 19)));
}

/// Gives its bytes a few at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

#[test]
fn puzzles_are_the_same_however_their_text_arrives() {
    let large = format!("{}\n", ".".repeat(151)).repeat(151);
    let small =
        "n = 5\nqueens = [[0,\n1]]\nn = 4\nAABB\nAABB\nCCBB\nCDDD\n{\"n\":6}\n7\n".repeat(30);
    let text = format!("{large}\n{small}").repeat(6);
    let read =
        |step| read_puzzles(Trickle(text.as_bytes(), step), &ReadOptions::new()).unwrap().puzzles;
    let whole = read(usize::MAX);
    assert_eq!(whole.len(), 6 * (1 + 4 * 30));
    assert_eq!(read(997), whole);
}
