//! Where each position of a file starts and ends.
//!
//! A position is an object, a link, a FEN, a grid, or lists of squares with or without names. The
//! moves of a game and the answer of a problem statement are passed over after it.

use super::pieces::Pieces;
use super::scan::{self, Scan};
use super::squares;
use crate::attack::Position;
use crate::board::Square;
use crate::error::{Result, TextCause};
use crate::format::read::printed::{self, Candidate, Shape};
use crate::format::read::stated::fen;
use crate::format::read::stated::fields::Field;
use crate::format::read::stated::keys::Vocabulary;
use crate::format::read::stated::link::Link;
use crate::format::read::text::{At, Line, OPENERS, Parsed, before, integer_in, is_comment};

const VOCABULARY: Vocabulary = Vocabulary {
    is_known: |field| name(field).is_some(),
    slips: &[("blockers", "block blocked blocks obstacles"), ("king", ""), ("queens", "")],
};

/// The name by which a position knows a field.
fn name(field: &Field) -> Option<&'static str> {
    match &*field.name {
        "queens" | "queen" | "皇后" => Some("queens"),
        "king" | "国王" => Some("king"),
        "blockers" => Some("blockers"),
        "n" | "size" => Some("n"),
        _ => None,
    }
}

/// Whether any field has one of these known names.
fn names(fields: &[Field], wanted: &[&str]) -> bool {
    fields.iter().filter_map(name).any(|name| wanted.contains(&name))
}

/// Reads the next position, or all those that start in one line.
pub fn next<'a>(scan: &mut Scan<'_, 'a>) -> Parsed<'a, Vec<Position>> {
    let mut pieces = Pieces::default();
    while let Some(line) = scan.line() {
        let text = line.text.trim();
        let (mut fields, starts_answer) = scan::fields(line);
        let names_pieces = names(&fields, &["queens", "king", "blockers"]);
        let fens = if names_pieces { Vec::new() } else { Vec::from_iter(fen::placements(text)) };
        if !fens.is_empty() {
            scan.take(1);
            let options = scan.options;
            let position =
                |(word, grid): (_, Parsed<'a, _>)| pieces.drawn(grid?, true, options).at(word);
            let positions = fens.into_iter().map(position).collect::<Parsed<_>>()?;
            scan.pass_until(starts_position);
            return Ok(positions);
        } else if let Some(link) = Link::of(text) {
            scan.take(1);
            return Ok(vec![linked(&link).at(text)?]);
        } else if line.object.is_some() && pieces.has_lists()
            || names(&fields, &["queens"]) && pieces.queens.is_some() && !is_comment(text)
        {
            break;
        } else if integer_in(text).is_some() {
            fields = vec![Field::of_size(text)];
        }

        let is_named =
            fields.iter().any(VOCABULARY.is_known) || line.object.is_some() || starts_answer;
        if !is_named && scan.drawing(printed::POSITIONS).is_some_and(is_position) {
            let position = |drawing: Candidate<'a>, options| match drawing.shape {
                Shape::Grid(grid) => pieces.drawn(grid, false, options).at(drawing.text),
                Shape::Broken(flaw) => Err(flaw),
                _ => unreachable!("positions are drawn only as grids"),
            };
            return scan.take_drawings().into_iter().map(|it| position(it, scan.options)).collect();
        } else if is_comment(text) {
            scan.at += 1;
        } else if is_named || pieces.is_whole() && !fields.is_empty() {
            for field in scan.take_known(fields, &VOCABULARY)? {
                pieces.start.get_or_insert(text);
                pieces.add(name(&field).unwrap_or_default(), &field)?;
            }
            if line.object.is_some() {
                return Ok(vec![pieces.listed(text, scan.options)?]);
            } else if starts_answer {
                scan.pass_until(starts_position);
                if pieces.has_lists() {
                    break;
                }
            }
        } else if !take_unnamed(scan, line, &mut pieces) {
            break;
        }
    }
    match pieces.start.filter(|_| pieces.has_lists()) {
        Some(start) => Ok(vec![pieces.listed(start, scan.options)?]),
        None => Ok(Vec::new()),
    }
}

/// Whether a line is surely no move of a game, and no part of an answer.
fn starts_position(line: &Line) -> bool {
    line.object.is_some()
        || fen::placements(line.text).next().is_some()
        || Link::of(line.text).is_some()
        || names(&scan::fields(line).0, &["queens", "king"])
}

/// Whether a drawing is meant as a position. A lone glyph is one only if it is the king.
fn is_position(drawing: &Candidate) -> bool {
    !matches!(&drawing.shape, Shape::Grid(grid) if grid.size < 2 && !grid.glyphs.contains_key(&'K'))
}

/// Takes the squares of a line that names no piece, unless they start the next position. A list of
/// queens and a single square are told apart by their brackets.
fn take_unnamed<'a>(scan: &mut Scan<'_, 'a>, line: &Line<'a>, pieces: &mut Pieces<'a>) -> bool {
    let mut is_taken = false;
    for list in scan::lists(line) {
        let lead =
            before(line.text, list.text).chars().rev().take_while(|it| " \n\"'[({".contains(*it));
        let brackets = lead.filter(|it| OPENERS.contains(it)).count();
        let Some(set) = squares::of_list(list) else { continue };
        pieces.has_marks |= brackets > 0 || set.is_chess;
        // A pair has a bracket of its own, and a chess name has none.
        let is_in_list = brackets > usize::from(!set.is_chess) || set.list.is_empty();
        if !is_in_list || pieces.queens.is_some() && is_taken {
            pieces.loose.push(set);
        } else if pieces.queens.is_some() {
            return false;
        } else {
            pieces.queens = Some(set);
        }
        pieces.start.get_or_insert(line.text.trim());
        is_taken = true;
    }
    if is_taken {
        scan.take(1)
    } else {
        scan.at += 1
    }
    true
}

fn linked(link: &Link) -> Result<Position> {
    if link.get("view") != Some("king") || link.get("king").or(link.get("queens")).is_none() {
        return Err(TextCause::LinkLacks { wanted: "position" }.into());
    }
    let king = link.squares("king")?.first().copied().unwrap_or(Square::new(0, 0));
    Position::new(link.size()?, king, link.squares("queens")?)
}
