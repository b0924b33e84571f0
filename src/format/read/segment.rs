//! What stands between two brackets or line ends.

use super::cut::{Kind, Token, before, items, tokens};
use super::found::{Shape, Subject};
use super::grid::Grid;
use super::lines::Place;
use super::plain;
use super::row::{rows, rows_among_words};
use super::run::{Run, list_length, run_length};
use super::squares::{Notation, Squares, chess_square};
use crate::error::Result;

pub struct Segment<'a> {
    /// Its text and place, which both move on as shapes are found.
    pub text: &'a str,
    pub place: Place,
    pub subject: Subject,
    /// Whether it is inside a bracket or a long line, where a number is part of a run.
    pub is_open: bool,
    /// Whether it is all of its line.
    pub is_line: bool,
    pub shapes: &'a mut Vec<(Place, Shape)>,
}

impl<'a> Segment<'a> {
    /// Adds its shapes, and says whether it has nothing else.
    pub fn read(mut self) -> Result<bool> {
        let Self { text, place, subject, .. } = self;
        let strings =
            text.strip_prefix('"').filter(|_| self.is_open).and_then(|it| it.strip_suffix('"'));
        let grid = || plain::grid(strings?, "\",\"").filter(|it| it.1 + 2 == text.len());
        let shape = || Some((place.after("\""), Shape::Grid(grid()?.0)));
        if let Some(shape) =
            plain::run(text, place).map(|run| (place, Shape::Run(run))).or_else(shape)
        {
            self.shapes.push(shape);
            return Ok(true);
        }
        if text.contains('/') && self.fens()? {
            return Ok(true);
        }
        // The `x` of `x[1] = 3` is no row, nor the arrow of `(1,2) -> (2,4)`.
        let is_name = !self.is_line && !self.is_open && text.trim().len() < 3;
        if let Some(rows) = rows(text, subject, self.is_open).filter(|_| !is_name) {
            rows.into_iter().for_each(|(start, row)| self.add(start, |_| Shape::Row(row)));
            return Ok(true);
        }
        let is_clean = self.lists(&Vec::from_iter(tokens(text)));
        let is_list = |it: &(_, _)| matches!(&it.1, Shape::Run(run) if run.largest.0 > 1 && run.values.len() > 2);
        let may_be_row = !is_clean && !self.shapes.iter().any(is_list);
        if let Some(rows) = may_be_row.then(|| rows_among_words(text, subject)).flatten() {
            *self.shapes = rows.into_iter().map(|(_, row)| (place, Shape::Row(row))).collect();
        }
        Ok(is_clean)
    }

    /// Adds a shape that starts at a slice of the text.
    fn add(&mut self, start: &str, shape: impl FnOnce(Place) -> Shape) {
        let passed = before(self.text, start);
        (self.text, self.place) = (&self.text[passed.len()..], self.place.after(passed));
        self.shapes.push((self.place, shape(self.place)));
    }

    /// Adds each FEN, and says whether there is one. The fields that follow one are left out.
    fn fens(&mut self) -> Result<bool> {
        for word in items(self.text).filter_map(|item| item.rsplit([':', '=']).next()) {
            // Among words, `2/2` is a fraction.
            let is_fraction = word.len() < 4 && !word.contains(char::is_alphabetic);
            if word.contains('/') && (!is_fraction || word == self.text.trim()) {
                let place = self.place.after(before(self.text, word));
                let grid = Grid::of_fen(word, place, self.subject).transpose()?;
                grid.into_iter().for_each(|grid| self.add(word, |_| Shape::Grid(grid)));
            }
        }
        Ok(!self.shapes.is_empty())
    }

    /// Adds the runs, numbers, chess squares and names, and says whether there is nothing else.
    fn lists(&mut self, mut tokens: &[Token<'a>]) -> bool {
        let (mut is_clean, is_board) = (true, self.subject == Subject::Board);
        while let [token, rest @ ..] = tokens {
            let is_name = rest.first().is_some_and(|next| next.is_among("= : be"));
            // NumPy ends every number with a point, and a numbered list only the first.
            let is_bullet =
                token.text.ends_with('.') && rest.first().is_some_and(|it| !it.text.contains('.'));
            let run = &tokens[..if is_bullet { 0 } else { run_length(tokens) }];
            if !run.is_empty() {
                run.chunks(list_length(run)).for_each(|list| self.run(list));
            } else if let Some(square) = chess_square(token.text).filter(|_| !is_name) {
                self.add(token.text, |at| {
                    Shape::Squares(Squares::of(Notation::Chess, [Ok(square)], at))
                });
            } else if !is_board && token.kind == Kind::Figure {
                self.add(token.text, |_| Shape::Number(token.text.into()));
            } else if !is_board && token.kind == Kind::Word && is_name {
                self.add(token.text, |_| Shape::Name(token.text.to_lowercase()));
                is_clean = false;
            } else {
                is_clean &= token.is_among(". ♛ ♕");
            }
            tokens = &tokens[run.len().max(1)..];
        }
        is_clean
    }

    fn run(&mut self, tokens: &[Token<'a>]) {
        // Each number of `15863724 16837425` is a board.
        let (first, side) = (tokens[0], tokens[0].text.len());
        let is_column = |byte: u8| byte.is_ascii_digit() && usize::from(byte - b'0') <= side;
        let is_board = |it: &Token| it.text.len() == side && it.text.bytes().all(is_column);
        let are_boards = self.subject == Subject::Board
            && (4..=10).contains(&side)
            && (tokens.len() > 2 || !self.is_open)
            && tokens.iter().all(is_board);
        if are_boards || tokens.len() == 1 && !self.is_open {
            let shape = |it: &Token| {
                if it.kind == Kind::Nothing { Shape::Empty } else { Shape::Number(it.text.into()) }
            };
            // The `None` that an interpreter prints is no board.
            let is_board = self.subject == Subject::Board;
            let values = tokens.iter().filter(|token| !is_board || token.kind != Kind::Nothing);
            values.for_each(|token| self.add(token.text, |_| shape(token)));
        } else {
            let starts_line = self.is_line
                && self.shapes.is_empty()
                && before(self.text, first.text) == first.gap;
            self.add(first.text, |place| Shape::Run(Run::read(tokens, place, starts_line)));
        }
    }
}
