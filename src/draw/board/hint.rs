//! Hints, each on its board with its sentence below.

use super::pictures::Numbered;
use super::sheet::{MAX_BOARDS, MAX_MARKS};
use super::{Anchor, Canvas, Color, Font, Squares};
use crate::board::{Base, Square};
use crate::error::{PictureCause, Result};
use crate::hint::{Hint, Reason};

/// The most pictures in a row.
const ACROSS: usize = 3;

/// Draws hints in their order. The groups to look at are outlined, and the squares concerned ringed.
/// The boards have up to a million squares in all.
///
/// ```
/// use queens::{Puzzle, draw, format::Base, hint};
///
/// let hints: Vec<_> = hint::hints(Puzzle::new(4).with_queens([(0, 1)])?)?.collect::<Result<_, _>>()?;
/// assert!(draw::hints(&hints, Base::Zero)?.contains("The puzzle is solved."));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn hints(hints: &[Hint], base: Base) -> Result<String> {
    if hints.iter().map(|hint| hint.board.size().pow(2) as usize).sum::<usize>() > MAX_MARKS {
        return Err(PictureCause::SheetLimit { boards: MAX_BOARDS, marks: MAX_MARKS }.into());
    }
    let draw =
        |hint: &Hint| Numbered::on(&hint.board, base, &hint.to_text(base), |it| mark(hint, it));
    let pictures = Vec::from_iter(hints.iter().map(draw));
    let slot = pictures.iter().map(|picture| picture.width.ceil()).fold(1.0, f64::max);
    let (mut canvas, mut top, mut bottom) = (Canvas::default(), 0.0, 1.0f64);
    for (index, picture) in pictures.into_iter().enumerate() {
        let column = index % ACROSS;
        if column == 0 && index > 0 {
            top = bottom;
        }
        let left = column as f64 * slot + ((slot - picture.width) / 2.0).floor();
        bottom = bottom.max(top + picture.height);
        canvas.part(index, |canvas| canvas.insert((left, top), picture.canvas));
    }
    let width = slot * hints.len().clamp(1, ACROSS) as f64;
    Ok(match hints {
        [hint] => canvas.finish(width, bottom, hint.to_text(base)),
        _ => canvas.finish(width, bottom, format_args!("{} hints", hints.len())),
    })
}

fn mark(hint: &Hint, squares: &mut Squares<'_>) {
    let (board, size) = (&hint.board, hint.board.size());
    let is_attacked = |&square: &Square| {
        let attacks = |&queen: &Square| board.attack(queen, square).is_some();
        board.queens().iter().any(attacks)
            && !board.queens().contains(&square)
            && !board.forbids(square)
    };
    Square::all(size)
        .filter(is_attacked)
        .for_each(|square| squares.dot(square, 0.07, Color::Muted));
    squares.puzzle(board);
    squares.outline(&hint.focus(), Color::Accent);
    let is_placed = matches!(hint.reason, Reason::LastSquare { .. });
    for &square in &hint.squares {
        squares.halo(square, if is_placed { Color::Good } else { Color::Bad });
        match hint.reason {
            Reason::LastSquare { .. } => squares.queen(square, Color::Good),
            Reason::MisplacedQueen => squares.queen(square, Color::Bad),
            _ => squares.crosses([square], Color::Bad),
        }
    }
    if let Reason::WhatIf { forced, .. } = &hint.reason {
        for (number, &square) in (1..).zip(forced) {
            squares.halo(square, Color::Accent);
            squares.text(square, number, Font::new(Color::Accent, 0.42, Anchor::Middle).bold());
        }
    }
}
