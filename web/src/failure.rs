//! Why a verb has no result.

use std::fmt::Display;

use queens::ErrorKind;
use queens::error::{Advice, Cause};
use serde::Serialize;
use serde_json::{Map, Value};

pub(crate) type Outcome<T> = Result<T, Box<Failure>>;

/// An error or a warning of the engine.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Failure {
    /// The broad cause.
    kind: FailureKind,
    /// The name of the exact cause, which never changes.
    code: &'static str,
    /// What the cause is about, such as a size and its limit.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, unknown>"))]
    facts: Map<String, Value>,
    /// The line and column, both from 1, where text could not be read.
    location: Option<(u64, u64)>,
    /// In English, with the location, and with options as JavaScript spells them.
    message: String,
    /// The cause alone, as the command line words it.
    text: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum FailureKind {
    Argument,
    Input,
    Limit,
    GaveUp,
    Fault,
}

impl Failure {
    /// An argument of the wrong type, or an unknown option.
    pub(crate) fn argument(message: impl Display) -> Box<Self> {
        let message = message.to_string();
        let (kind, text) = (FailureKind::Argument, message.clone());
        Box::new(Self { kind, code: "argument", facts: Map::new(), location: None, message, text })
    }

    pub(crate) fn of(error: &queens::Error) -> Self {
        let cause = error.cause();
        Self {
            kind: match error.kind() {
                ErrorKind::Input => FailureKind::Input,
                ErrorKind::Limit => FailureKind::Limit,
                ErrorKind::GaveUp | ErrorKind::Cancelled => FailureKind::GaveUp,
                _ => FailureKind::Fault,
            },
            code: cause.name(),
            facts: facts(cause),
            location: error.location(),
            message: error.message(spell),
            text: cause.to_string(),
        }
    }

    /// The same failure without its location, for a text that the caller did not write.
    pub(crate) fn unlocated(error: &queens::Error) -> Box<Self> {
        let mut failure = Self::of(error);
        if failure.location.take().is_some()
            && let Some((_, cause)) = failure.message.split_once(": ")
        {
            failure.message = cause.to_owned();
        }
        Box::new(failure)
    }
}

impl From<queens::Error> for Box<Failure> {
    fn from(error: queens::Error) -> Self {
        Box::new(Failure::of(&error))
    }
}

impl From<serde_json::Error> for Box<Failure> {
    fn from(error: serde_json::Error) -> Self {
        Failure::argument(error)
    }
}

/// What has no counterpart in JavaScript keeps the spelling of the command line.
fn spell(advice: Advice) -> String {
    match advice {
        Advice::From(Some(value)) | Advice::Rules(value) => {
            format!("{{ {}: \"{value}\" }}", advice.name())
        }
        Advice::Format(name) => format!("the format \"{name}\""),
        Advice::Size | Advice::From(None) | Advice::Last | Advice::Puzzle => {
            format!("the option `{}`", advice.name())
        }
        Advice::Solve => "solve()".into(),
        Advice::SolveSeeded(size) => format!("solve({size}, {{ seed: 1 }})"),
        _ => advice.to_string(),
    }
}

fn facts(cause: &Cause) -> Map<String, Value> {
    let Ok(Value::Object(mut facts)) = serde_json::to_value(cause) else { return Map::new() };
    for fact in facts.values_mut() {
        // JavaScript would round a larger number.
        if fact.as_f64().is_some_and(|number| number.abs() >= (1u64 << 53) as f64) {
            *fact = fact.to_string().into();
        }
    }
    facts
}
