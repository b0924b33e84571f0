//! Who attacks the king, and who is blocked.

use queens::Square;
use serde_json::{Value, json};

use crate::values::{Outcome, line, read_position, square};

pub(crate) fn attack(request: &Value) -> Outcome {
    let position = read_position(request)?;
    let king = position.king();
    let attackers = queens::attackers(&position);
    let attack = |&queen: &Square| json!({ "queen": square(queen), "line": queen.shared_line(king).map(line) });
    let blockade =
        |queen| json!({ "queen": square(queen), "by": position.shield(queen).map(square) });
    Ok(json!({
        "attackers": Value::from_iter(attackers.iter().map(attack)),
        "blocked": Value::from_iter(queens::blocked_attackers(&position).into_iter().map(blockade)),
    }))
}
