//! The engine's front for the playground. It turns JSON into the library's values and back.
//!
//! The shape of every request and reply is written down in page/engine/protocol.ts.

#[cfg(target_arch = "wasm32")]
mod abi;
mod check;
mod draw;
mod king;
mod play;
mod solve;
mod values;
mod watch;

use queens::Control;
use serde_json::{Value, json};

use values::{Failure, Outcome, field};

/// Answers `{"verb": .., "request": ..}` with `{"reply": ..}` or `{"error": ..}`.
pub fn respond(question: &[u8], control: &Control) -> String {
    match dispatch(question, control) {
        Ok(reply) => json!({ "reply": reply }),
        Err(failure) => json!({ "error": failure.into_json() }),
    }
    .to_string()
}

fn dispatch(question: &[u8], control: &Control) -> Outcome {
    let question: Value = serde_json::from_slice(question).map_err(Failure::broken)?;
    let request = &question["request"];
    match field::<String>(&question, "verb")?.as_str() {
        "frame" => watch::frame(request),
        "costs" => watch::costs(request, control),
        "survey" => solve::survey(request),
        "solve" => solve::solve(request, control),
        "list" => solve::list(request, control),
        "count" => solve::count(request, control),
        "attack" => king::attack(request),
        "check" => check::check(request, control),
        "generate" => play::generate(request, control),
        "read" => play::read(request),
        "palette" => play::palette(request),
        "rate" => play::rate(request, control),
        "judge" => play::judge(request, control),
        "hint" => play::hint(request, control),
        "draw" => draw::draw(request),
        verb => Err(Failure::broken(format_args!("unknown verb {verb:?}"))),
    }
}
