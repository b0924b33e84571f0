//! A checked board as an SVG file.

use serde_json::Value;

use crate::values::{Outcome, read_base, read_board};

pub(crate) fn draw(request: &Value) -> Outcome {
    let base = read_base(request, "base")?.unwrap_or_default();
    Ok(queens::draw::board(&read_board(request)?, base)?.into())
}
