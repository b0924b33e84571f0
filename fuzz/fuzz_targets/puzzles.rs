//! Every puzzle form: what is read must read the same from its JSON.

#![no_main]

use queens::format::{ReadOptions, puzzle_json, read_puzzles};
use queens_fuzz::{assert_clear, options_and_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((options, text)) = options_and_text(data) else { return };
    match read_puzzles(text, &options) {
        Ok(file) => {
            let lines = Vec::from_iter(file.puzzles.iter().map(puzzle_json)).join("\n");
            let again = read_puzzles(lines.as_bytes(), &ReadOptions::new()).unwrap();
            assert_eq!(again.puzzles, file.puzzles);
        }
        Err(error) => assert_clear(&error),
    }
});
