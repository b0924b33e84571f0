//! The part of an object in braces that holds its boards.

use crate::format::read::stated::fields::Field;
use crate::format::read::text::{Parsed, is_among};

/// The keys under which an object holds its boards, whatever else it holds.
const BOARD_KEYS: &str = "board boards columns grid matrix queens solution solutions";

pub struct Contents<'a> {
    /// The text to find the boards in.
    pub text: &'a str,
    pub size: Option<u32>,
    /// Whether that text is one board, so that `[]` has no queens and pairs are squares.
    pub is_one_board: bool,
}

/// Whether an object holds a list or a string of rows, which `{"row":0,"col":1}` does not.
pub fn has_contents(object: &str) -> bool {
    object[1..].contains(['[', '(', '{', '\\'])
}

pub fn contents(object: &str) -> Parsed<'_, Contents<'_>> {
    let fields = Field::of_object(object);
    let size = fields.iter().find(|it| is_among(&it.name, "n size") && !it.is_null());
    let boards =
        fields.iter().find(|it| it.value.starts_with('[') && is_among(&it.name, BOARD_KEYS));
    Ok(Contents {
        text: boards.map_or(&object[1..object.len() - 1], |it| it.value),
        size: size.map(Field::size).transpose()?,
        is_one_board: boards.is_some_and(|it| it.name == "queens"),
    })
}

#[cfg(test)]
#[test]
fn a_known_key_hides_the_other_lists() {
    let found = |text| contents(text).map(|it| (it.text, it.size)).unwrap();
    assert_eq!(found(r#"{"seen":[0,1],"columns":[1,0],"n":2}"#), ("[1,0]", Some(2)));
    assert_eq!(found("{best: [1,0]}"), ("best: [1,0]", None));
    assert!(!has_contents(r#"{"row":0,"col":1}"#));
}
