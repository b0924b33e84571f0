//! Many short answers in one text, a line each, as a benchmark of language models has them.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::{CheckCause, Error, Result};

/// A line such as `{"id":7,"answer":[1,3,0,2]}`, or one that `queens solve` writes as `jsonl`.
#[derive(Default, Deserialize)]
struct Record<'a> {
    /// `Some` even if it is `null`.
    #[serde(borrow, default, deserialize_with = "present")]
    answer: Option<&'a RawValue>,
    #[serde(default)]
    status: Value,
    #[serde(default)]
    id: Value,
    #[serde(default)]
    name: Value,
}

fn present<'a, D: Deserializer<'a>>(from: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

impl<'a> Record<'a> {
    /// A line that is no JSON object has none of the keys.
    fn of(line: &'a str) -> Self {
        let object = Some(line).filter(|line| line.trim_start().starts_with('{'));
        object.and_then(|object| serde_json::from_str(object).ok()).unwrap_or_default()
    }

    /// Its name and its id, as strings.
    fn labels(&self) -> Vec<String> {
        let given = [&self.name, &self.id].into_iter().filter(|label| !label.is_null());
        given.map(|label| label.as_str().map_or_else(|| label.to_string(), Into::into)).collect()
    }

    /// Its answer, if that is not the whole line.
    fn answer(&self) -> Option<&'a str> {
        match (self.answer.map(RawValue::get), self.status.as_str()) {
            // A solver that gave no answer has not claimed that there is no solution.
            (Some("null"), _) | (None, Some("unknown")) => Some(""),
            (None, Some("none")) => Some("no solution"),
            (answer, _) => answer,
        }
    }
}

/// The answer on each line of a text, to the puzzles that have these `names` or none. A line is an
/// answer as it stands, a JSON string that holds one, or a JSON object with either under `answer`.
///
/// Fails unless there is a line for each puzzle, since one too few would pair each later answer
/// with the wrong puzzle. It also fails if the `id` or `name` on a line is that of another line's
/// puzzle, as when replies are saved in the order of their arrival.
///
/// ```
/// let text = r#"1 3 0 2
/// {"id": 2, "answer": "I place them at\n2 0 3 1"}"#;
/// let answers = queens::grade::answers(text, &[None, Some("2".into())])?;
/// assert_eq!(answers, ["1 3 0 2", "I place them at\n2 0 3 1"]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn answers<'a>(text: &'a str, names: &[Option<String>]) -> Result<Vec<Cow<'a, str>>> {
    let lines = lines(text, names.len());
    if lines.len() != names.len() {
        return Err(CheckCause::UnevenBatch { answers: lines.len(), expected: names.len() }.into());
    }
    let known: HashSet<&String> = names.iter().flatten().collect();
    let mut answers = Vec::with_capacity(lines.len());
    for ((number, line), own) in (1..).zip(lines).zip(names) {
        let record = Record::of(line);
        let labels = record.labels();
        if !own.as_ref().is_some_and(|own| labels.contains(own))
            && let Some(id) = labels.into_iter().find(|label| known.contains(label))
        {
            return Err(Error::new(CheckCause::MisplacedAnswer { id }).at(number, 1));
        }
        let text = record.answer().unwrap_or(line);
        answers.push(serde_json::from_str(text).map_or(Cow::Borrowed(text), Cow::Owned));
    }
    Ok(answers)
}

/// The lines of a text, or the items of a JSON array that is all of it. An empty line is an empty
/// answer, unless there are more lines than `expected`.
fn lines(text: &str, expected: usize) -> Vec<&str> {
    if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
        let is_list = items.iter().all(|item| item.get().starts_with(['{', '[', '"']));
        if is_list && items.len() == expected {
            return items.into_iter().map(RawValue::get).collect();
        }
    }
    let mut lines = Vec::from_iter(text.lines().flat_map(|line| line.split('\r')));
    while lines.len() > expected && lines.pop_if(|line| line.trim().is_empty()).is_some() {}
    // Among JSON Lines, a title, a comment or a fence cannot be taken for an answer.
    let is_json = |line: &&str| line.trim_start().starts_with(['{', '"']);
    if lines.len() > expected && lines.iter().copied().filter(is_json).count() == expected {
        lines.retain(is_json);
    }
    lines
}
