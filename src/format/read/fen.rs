//! Forsyth-Edwards notation, for any side: `1Q2/3Q/Q3/2Q1`.

use super::diagram::{Diagram, Subject, is_empty_square};
use super::scanner::{Place, Text, quote};
use super::{limits, token};
use crate::{Result, Square};

/// Reads the placement, and passes over the side to move and the fields after it.
pub(super) fn read(text: &mut Text, subject: Subject) -> Result<Diagram> {
    let diagram = token::item(text, |item, place| {
        placement(item.split(' ').next().unwrap_or(item), place, subject)
    })?;
    text.skip(token::is_space);
    if token::eat_word(text, "w") || token::eat_word(text, "b") {
        for _ in ["castling", "en passant", "halfmoves", "move"] {
            text.skip(token::is_space);
            text.skip(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        }
    }
    Ok(diagram)
}

/// The number of ranks gives the side, so no run of empty squares decides an allocation.
fn placement(word: &str, start: Place, subject: Subject) -> Result<Diagram> {
    let ranks = word.split('/').count();
    if ranks > limits::BOARD_SIZE as usize {
        return Err(start.limit(format!("a FEN is limited to a side of {}", limits::BOARD_SIZE)));
    }
    let (size, mut symbols, mut place) = (ranks as u32, Vec::new(), start);
    for (row, rank) in (0..).zip(word.split('/')) {
        let (mut width, mut gap) = (0u32, 0u32);
        for (index, character) in rank.char_indices() {
            if let Some(digit) = character.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit);
                continue;
            }
            let symbol = subject.symbol(character).ok_or_else(|| {
                let (found, legend) = (quote(&rank[index..]), subject.legend());
                place.after(&rank[..index]).error(format!("cannot read {found} as FEN: {legend}"))
            })?;
            let column = width.saturating_add(std::mem::take(&mut gap));
            symbols
                .extend((!is_empty_square(symbol)).then_some((Square::new(row, column), symbol)));
            width = column.saturating_add(1);
        }
        if width.saturating_add(gap) != size {
            let rank = quote(rank);
            return Err(
                place.error(format!("the FEN has {size} ranks, but {rank} is not {size} squares"))
            );
        }
        place = place.after(rank).after("/");
    }
    Ok(Diagram { place: start, size, symbols, is_fen: true })
}
