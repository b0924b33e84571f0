//! The readers of the library: what they accept, what they refuse, and that nothing is misread.

mod boards;
mod encodings;
mod pages;
mod positions;
mod printed;
mod puzzles;
mod refusals;
mod round_trip;
mod shapes;

use queens::format::{BoardReader, ReadOptions};
use queens::{Board, Result};

fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Board>> {
    BoardReader::new(text.as_ref(), options).collect()
}

fn read(text: impl AsRef<[u8]>) -> Result<Vec<Board>> {
    read_with(text, &ReadOptions::new())
}

fn board(columns: &[u32]) -> Board {
    Board::from_columns(columns).unwrap()
}

/// Checks every text before it fails, so that one run shows all that are wrong.
#[track_caller]
fn assert_all<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    check: impl Fn(&str) -> Option<String>,
) {
    let wrong = texts.into_iter().filter_map(|text| Some(format!("{text:?}: {}", check(text)?)));
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[track_caller]
fn assert_boards(texts: &[&str], expected: &[Board]) {
    assert_all(texts.iter().copied(), |text| match read(text) {
        Ok(boards) => (boards != expected).then(|| format!("read as {boards:?}")),
        Err(error) => Some(error.to_string()),
    });
}

/// Each case is a text and the start of its error.
#[track_caller]
fn assert_refused<T: std::fmt::Debug>(cases: &[(&str, &str)], read: impl Fn(&str) -> Result<T>) {
    assert_all(cases.iter().map(|case| case.0), |text| {
        let wanted = cases.iter().find(|case| case.0 == text)?.1;
        match read(text) {
            Err(error) => Some(error.to_string()).filter(|error| !error.starts_with(wanted)),
            Ok(value) => Some(format!("read as {value:?}")),
        }
    });
}
