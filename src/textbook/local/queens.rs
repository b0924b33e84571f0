//! The board of a local search, which knows its attacking pairs.
//!
//! It counts the queens on each column and diagonal. A queen that joins a line with k others makes
//! k more pairs, so a move is weighed in six lookups, however large the board.

use crate::board::Square;
use crate::random::Random;
use crate::textbook::{Event, Observer, State};

#[derive(Clone, Debug)]
pub(super) struct Queens {
    size: u32,
    /// The column of the queen in each row.
    columns: Vec<u32>,
    /// The queens on each column, then on each `/` diagonal, then on each `\` diagonal.
    on_line: Vec<u32>,
    pairs: u64,
}

impl Queens {
    pub(super) fn none(size: u32) -> Self {
        let columns = Vec::with_capacity(size as usize);
        Self { size, columns, on_line: vec![0; 5 * size as usize], pairs: 0 }
    }

    pub(super) fn in_columns(size: u32, columns: impl IntoIterator<Item = u32>) -> Self {
        let mut queens = Self::none(size);
        columns.into_iter().for_each(|column| queens.push(column));
        queens
    }

    /// A queen in a random column of each row.
    pub(super) fn random(size: u32, random: &mut Random) -> Self {
        Self::in_columns(size, (0..size).map(|_| random.index(size as usize) as u32))
    }

    pub(super) fn size(&self) -> u32 {
        self.size
    }

    pub(super) fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The pairs of queens on one line, whether or not a third stands between them.
    pub(super) fn pairs(&self) -> u64 {
        self.pairs
    }

    pub(super) fn in_row(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// How many queens of other rows attack a square.
    pub(super) fn attackers(&self, square: Square) -> u64 {
        let on_lines = self.lines(square).map(|line| u64::from(self.on_line[line]));
        let is_taken = self.columns.get(square.row as usize) == Some(&square.column);
        on_lines.iter().sum::<u64>() - if is_taken { 3 } else { 0 }
    }

    /// The squares to which the queen of a row can move.
    pub(super) fn moves(&self, row: u32) -> impl Iterator<Item = Square> + Clone {
        let others = (0..self.size).filter(move |&column| column != self.columns[row as usize]);
        others.map(move |column| Square::new(row, column))
    }

    /// A move of a random queen to a random other square. The side must be at least 2.
    pub(super) fn random_move(&self, random: &mut Random) -> Square {
        let queen = self.in_row(random.index(self.size as usize) as u32);
        let distance = 1 + random.index(self.size as usize - 1) as u32;
        Square::new(queen.row, (queen.column + distance) % self.size)
    }

    /// The pairs that would attack if the queen of this square's row moved to it.
    pub(super) fn pairs_after(&self, to: Square) -> u64 {
        self.pairs - self.attackers(self.in_row(to.row)) + self.attackers(to)
    }

    /// Weighs these moves, and gives one of the best at random.
    pub(super) fn best_of(
        &self,
        moves: impl Iterator<Item = Square> + Clone,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Square {
        let weighed = moves.map(|to| (to, self.pairs_after(to)));
        observer.change(|| State::Moves { pairs: self.pairs, after: weighed.clone().collect() });
        let (mut least, mut best, mut count) = (u64::MAX, Vec::new(), 0);
        for (to, pairs) in weighed {
            count += 1;
            if pairs < least {
                least = pairs;
                best.clear();
            }
            if pairs == least {
                best.push(to);
            }
        }
        observer.examine(count);
        observer.tell(Event::Weigh { least });
        best[random.index(best.len())]
    }

    /// Makes the move that [`best_of`](Self::best_of) chose.
    pub(super) fn make_move(&mut self, to: Square, observer: &mut impl Observer) {
        let from = self.move_to(to);
        observer.change(|| self.unweighed());
        observer.tell(Event::Move { from, square: to });
    }

    /// The current state, with an empty list of weighed moves.
    pub(super) fn unweighed(&self) -> State {
        State::Moves { pairs: self.pairs, after: Vec::new() }
    }

    /// Adds a queen in the next row.
    pub(super) fn push(&mut self, column: u32) {
        let queen = Square::new(self.columns.len() as u32, column);
        self.pairs += self.attackers(queen);
        self.lines(queen).into_iter().for_each(|line| self.on_line[line] += 1);
        self.columns.push(column);
    }

    /// Moves the queen of this square's row to it, and returns the square that she left.
    pub(super) fn move_to(&mut self, to: Square) -> Square {
        let from = self.in_row(to.row);
        self.pairs = self.pairs_after(to);
        self.lines(from).into_iter().for_each(|line| self.on_line[line] -= 1);
        self.lines(to).into_iter().for_each(|line| self.on_line[line] += 1);
        self.columns[to.row as usize] = to.column;
        from
    }

    fn lines(&self, square: Square) -> [usize; 3] {
        let [row, column, size] = [square.row, square.column, self.size].map(|it| it as usize);
        [column, size + row + column, 4 * size + row - column]
    }
}
