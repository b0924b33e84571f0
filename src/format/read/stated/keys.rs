//! What to do about a name that has no meaning: refuse it if it could change the answer.

use super::fields::Field;
use crate::board::Rules;
use crate::error::TextCause;
use crate::format::read::text::{OPENERS, Parsed, excerpt, is_among, refuse, words};

/// Names that need no warning, and names that hold an answer, which changes no question.
const LABELS: &str = "name id difficulty";
const ANSWERS: &str = "solution solutions answer answers expected output attackers bounds";

/// The names that mean something in a puzzle, or in a position.
pub struct Vocabulary {
    pub is_known: fn(&Field) -> bool,
    /// Some known names, each with what people write in its place.
    pub slips: &'static [(&'static str, &'static str)],
}

impl Vocabulary {
    /// Refuses an unknown field if it is a slip for a known one, asks for more than one star, or
    /// holds squares or rows. Otherwise says whether ignoring it needs a warning.
    pub fn ignore<'a>(&self, field: &Field<'a>) -> Parsed<'a, bool> {
        if is_among(&field.name, LABELS) {
            return Ok(false);
        } else if let Some(stars) = stars(field).filter(|&stars| stars != 1) {
            return refuse(field.key, TextCause::SeveralStars { stars });
        }
        let meant = self.meant(field);
        if meant.is_some() || holds_squares(field.value) && !is_answer(field) {
            return refuse(field.key, TextCause::UnknownKey { key: name(field.key), meant });
        }
        Ok(field.is_member)
    }

    /// The known name that a field seems to stand for.
    fn meant(&self, field: &Field) -> Option<&'static str> {
        // A line such as `Rule: one queen in each row` is prose.
        let is_data = field.is_member
            || field.value.starts_with(|it: char| OPENERS.contains(&it) || it.is_ascii_digit());
        let name = field.name.trim();
        let is_slip = |&&(known, others): &&(&str, &str)| {
            is_among(name, others)
                || known.len() > 3 && name.len() < 12 && strsim::osa_distance(name, known) < 2
        };
        let names_rules = name.parse::<Rules>().is_ok() && field.value != "false";
        let slip = self.slips.iter().find(is_slip).map(|(known, _)| *known);
        slip.or(names_rules.then_some("rules")).filter(|_| is_data)
    }
}

/// The number of a field such as `stars` or `queensPerRow`.
fn stars(Field { name, value, .. }: &Field) -> Option<u32> {
    let names_stars = name.contains("star") && !name.contains("start")
        || name.contains("per") && name.contains("queen");
    value.parse().ok().filter(|_| names_stars)
}

pub fn is_answer(field: &Field) -> bool {
    is_among(&field.name, ANSWERS)
}

/// A key as a message quotes it.
pub fn name(key: &str) -> String {
    excerpt(key.trim_matches(['"', '\'']))
}

/// Whether a value has a list of numbers or chess names, or of as many strings as each is long.
fn holds_squares(value: &str) -> bool {
    let list = match value.find('[') {
        // Python writes tuples, and sets of them, without square brackets.
        _ if value.trim_start_matches('{').starts_with('(') => value,
        Some(start) if !value.starts_with(['"', '\'']) => &value[start..],
        _ => return false,
    };
    let is_coordinate = |word: &str| {
        word.len() < 10 && word.trim_start_matches(char::is_alphabetic).parse::<i64>().is_ok()
    };
    let count = words(list).count();
    let is_nested = count > 0 && list.matches('[').nth(1).is_some();
    let is_square = count > 1 && words(list).all(|word| word.chars().count() == count);
    is_nested || is_square || words(list).any(is_coordinate)
}
