//! Sizes and squares that stand alone.

#![no_main]

use queens::format::{Base, read_size, read_square};
use queens_fuzz::assert_clear;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read_size(text) {
        Ok(size) => assert!(text.parse::<u32>().ok().is_none_or(|plain| plain == size)),
        Err(error) => assert_clear(&error),
    }
    match read_square(text, Base::One) {
        Ok(square) => assert_eq!(read_square(text, Base::Zero).unwrap(), Base::One.square(square)),
        Err(error) => assert_clear(&error),
    }
});
