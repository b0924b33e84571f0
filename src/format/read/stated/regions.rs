//! The fields of a level: the labels of its regions, and their colors.

use std::collections::BTreeMap;

use super::fields::Field;
use crate::board::{Regions, Rgb};
use crate::error::Result;
use crate::format::read::text::{At, CLOSERS, OPENERS, Parsed, integer_in, words};

/// The regions of a value, if it is a list of rows: in JSON a string or a list of strings for each,
/// and otherwise any labels, with or without quotes.
pub fn regions(value: &str) -> Option<Result<Regions>> {
    let inside = value.strip_prefix(OPENERS)?;
    let rows: Vec<Vec<String>> = match serde_json::from_str::<Vec<String>>(value) {
        Ok(rows) => {
            rows.iter().map(|row| labels_of(&row.replace(['\u{FE0E}', '\u{FE0F}'], ""))).collect()
        }
        Err(_) if !inside.contains(OPENERS) => words(inside).map(labels_of).collect(),
        Err(_) => serde_json::from_str(value).unwrap_or_else(|_| {
            let rows = inside.split(CLOSERS).map(|row| Vec::from_iter(words(row).map(label)));
            rows.filter(|row| !row.is_empty()).collect()
        }),
    };
    Some(Regions::new(rows))
}

/// A spreadsheet or NumPy may write the label 1 as `1.0` or `1E+00`.
fn label(word: &str) -> String {
    integer_in(word)
        .filter(|_| word.contains(['.', '+']))
        .map_or_else(|| word.into(), |it| it.to_string())
}

/// The labels of a row: its words, or the characters of its only word.
pub fn labels_of(row: &str) -> Vec<String> {
    let is_gap = |it: char| it.is_whitespace() || ",;|[]\"'".contains(it);
    match Vec::from_iter(row.split(is_gap).filter(|word| !word.is_empty()))[..] {
        [word] => word.chars().map(String::from).collect(),
        ref words => words.iter().map(|word| label(word)).collect(),
    }
}

/// `colors` maps each label to its color. As a list, it has them in the order of the labels.
pub fn colored<'a>(regions: Regions, field: &Field<'a>) -> Parsed<'a, Regions> {
    let json = field.value.replace('\'', "\"");
    let listed = || {
        serde_json::from_str::<Vec<String>>(&json)
            .map(|it| regions.labels().iter().cloned().zip(it).collect())
    };
    let named: BTreeMap<String, String> =
        serde_json::from_str(&json).or_else(|_| listed()).map_err(|_| field.misshapen())?;
    let colors = named.into_iter().map(|(label, color)| Ok((label, color.parse::<Rgb>()?)));
    colors.collect::<Result<Vec<_>>>().and_then(|it| regions.with_colors(it)).at(field.value)
}
