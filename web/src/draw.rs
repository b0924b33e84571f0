//! A board, puzzle or position as an SVG file.

use queens::draw;
use serde_json::Value;

use crate::values::{Outcome, read_base, read_board, read_position, read_puzzle};

pub(crate) fn draw(request: &Value) -> Outcome {
    let base = read_base(request, "base")?.unwrap_or_default();
    let picture = if let Some(board) = request.get("board") {
        draw::board(&read_board(board)?, base)
    } else if let Some(puzzle) = request.get("puzzle") {
        draw::puzzle(&read_puzzle(puzzle)?, base)
    } else {
        draw::position(&read_position(&request["position"])?, base)
    };
    Ok(picture?.into())
}
