//! The text of every square of a small board, made once, so that a solution is a few copies.

use super::encoder::Encoder;

/// The longest phrase that is copied as one word. The word's last byte holds its length.
const SHORT: usize = 7;

/// For each square, the text of a row that has its queen there, with the punctuation around it.
#[derive(Debug)]
pub(super) struct Phrasebook {
    size: usize,
    phrases: Vec<Vec<u8>>,
    /// The same as words, if every phrase is short.
    words: Option<Vec<[[u8; SHORT + 1]; Self::MAX_SIZE]>>,
    /// The most bytes that a solution takes.
    pub longest: usize,
}

impl Phrasebook {
    pub const MAX_SIZE: usize = crate::list::MAX_SIZE;

    /// Every solution starts with the text that goes between boards.
    pub fn new(encoder: Encoder, size: usize) -> Self {
        let marks = encoder.punctuation();
        let phrase = |square: usize| {
            let (row, column) = (square / size, square % size);
            let mut text = match row {
                0 => [marks.between_boards, marks.before_board].concat().into_bytes(),
                _ => marks.between_rows.into(),
            };
            encoder.row(&mut text, size as u32, row as u32, &[column as u32]);
            if row + 1 == size {
                text.extend(marks.after_board.bytes());
            }
            text
        };
        let phrases = Vec::from_iter((0..size * size).map(phrase));
        let widest = phrases.iter().map(Vec::len).max().unwrap_or(0);
        let word = |phrase: Option<&Vec<u8>>| {
            let phrase = phrase.map_or(&[][..], Vec::as_slice);
            let mut word = [phrase.len() as u8; SHORT + 1];
            word[..phrase.len()].copy_from_slice(phrase);
            word
        };
        let row = |row: &[Vec<u8>]| std::array::from_fn(|column| word(row.get(column)));
        let words = (widest <= SHORT).then(|| phrases.chunks(size).map(row).collect());
        Self { size, phrases, words, longest: widest * size }
    }

    /// Appends solutions, each given by its columns.
    #[inline]
    pub fn spell<'a, C: Copy + Into<u32> + 'a>(
        &self,
        solutions: impl ExactSizeIterator<Item = &'a [C]>,
        text: &mut Vec<u8>,
    ) {
        let Some(words) = &self.words else {
            text.reserve(solutions.len() * self.longest);
            for columns in solutions {
                for (phrases, &column) in self.phrases.chunks_exact(self.size).zip(columns) {
                    text.extend_from_slice(&phrases[column.into() as usize]);
                }
            }
            return;
        };
        let mut end = text.len();
        text.resize(end + solutions.len() * self.longest + SHORT + 1, 0);
        let room = text.as_mut_slice();
        for columns in solutions {
            for (words, &column) in words.iter().zip(columns) {
                // The next word overwrites what this one has past its phrase.
                let word = &words[column.into() as usize % Self::MAX_SIZE];
                room[end..end + word.len()].copy_from_slice(word);
                end += usize::from(word[SHORT]);
            }
        }
        text.truncate(end);
    }
}
