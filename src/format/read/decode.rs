//! Bytes to plain text: any usual encoding, one kind of line end, and ASCII for look-alikes.

use std::io::{BufRead, ErrorKind};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_16BE, UTF_16LE};

use crate::error::{Result, TextCause};

pub const CHUNK: usize = 1 << 16;

/// Decodes a stream a chunk at a time.
#[derive(Default)]
pub struct Decoder {
    /// `None` for as long as every byte has been ASCII.
    decoder: Option<encoding_rs::Decoder>,
    bytes: Vec<u8>,
    started: bool,
    state: State,
}

/// What the last characters make of the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Plain,
    AfterReturn,
    AfterEscape,
    /// Inside a terminal's code, such as the color `ESC[31m`.
    InCode,
}

impl Decoder {
    /// Appends some text, and says whether more may follow. An error lies just after that text.
    pub fn read(&mut self, input: &mut dyn BufRead, text: &mut String) -> Result<bool> {
        self.bytes.clear();
        // The playground's text is always UTF-8, so it does without the tables of other encodings.
        if cfg!(queens_utf8_only) {
            let more = self.read_lines(input, usize::MAX)?;
            let lines = String::from_utf8_lossy(&self.bytes);
            return append_plain(&lines, &mut self.state, text).map(|()| more);
        }
        let mut more = self.read_lines(input, CHUNK)?;
        if !std::mem::replace(&mut self.started, true) {
            if matches!(self.bytes[..], [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..]) {
                return Err(TextCause::Utf32.into());
            }
            self.decoder = unmarked_utf16(&self.bytes).map(Encoding::new_decoder);
        }
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            // The first foreign byte may be the last of its chunk, and too little to go by.
            more = more && self.read_lines(input, 2 * CHUNK)?;
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&self.bytes, !more);
            // A byte-order mark overrules the guess.
            self.decoder = Some(detector.guess(None, Utf8Detection::Allow).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else {
            let ascii = str::from_utf8(&self.bytes).unwrap_or_default();
            return append_plain(ascii, &mut self.state, text).map(|()| more);
        };
        let mut decoded = String::with_capacity(3 * self.bytes.len() + 16);
        let (result, _) =
            decoder.decode_to_string_without_replacement(&self.bytes, &mut decoded, !more);
        append_plain(&decoded, &mut self.state, text)?;
        match result {
            DecoderResult::InputEmpty => Ok(more),
            _ => Err(TextCause::Undecodable { encoding: decoder.encoding().name() }.into()),
        }
    }

    /// Reads until there are `most` bytes or they end with a line, so that a slow pipe is not
    /// waited for. Says whether more may follow.
    fn read_lines(&mut self, input: &mut dyn BufRead, most: usize) -> Result<bool> {
        while self.bytes.len() < most && !self.bytes.ends_with(b"\n") {
            let ready = match input.fill_buf() {
                Ok([]) => return Ok(false),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                ready => ready?,
            };
            let length = ready.len().min(most - self.bytes.len());
            self.bytes.extend_from_slice(&ready[..length]);
            input.consume(length);
        }
        Ok(true)
    }
}

/// UTF-16 without a byte-order mark, which no library detects, by the zeros of its ASCII.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let units = start.as_chunks::<2>().0;
    let ascii = |high: usize| units.iter().filter(|it| it[high] == 0 && it[1 - high] != 0).count();
    (0..2).find(|&high| 2 * ascii(high) > units.len()).map(|high| [UTF_16BE, UTF_16LE][high])
}

fn append_plain(source: &str, state: &mut State, text: &mut String) -> Result<()> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Without an early exit, the test is vectorized.
    if *state == State::Plain && source.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        text.push_str(source);
        return Ok(());
    }
    for symbol in source.chars() {
        match (std::mem::take(state), symbol) {
            (_, '\x1B') => *state = State::AfterEscape,
            (State::AfterEscape, '[' | '(') | (State::InCode, ' '..='?') => *state = State::InCode,
            (State::AfterEscape | State::InCode, ' '..='~') | (State::AfterReturn, '\n') => {}
            (_, '\r') => {
                *state = State::AfterReturn;
                text.push('\n');
            }
            (_, ' '..='~' | '\t') => text.push(symbol),
            (_, '\n' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}') => text.push('\n'),
            // The bell, the end-of-file mark of DOS, and what has no width.
            (_, '\x07' | '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}') => {}
            (_, '\u{202A}'..='\u{202E}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}') => {}
            (_, '\0'..' ') => return Err(TextCause::ControlByte { byte: symbol.into() }.into()),
            _ => text.push(look_alike(symbol)),
        }
    }
    Ok(())
}

/// One character for one, so that the columns in messages stay true.
fn look_alike(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        // Never `"`, which would end a JSON string that holds one of these.
        '‘'..='‟' | '«' | '»' | '′' | '″' | '「' | '」' => '\'',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' => ',',
        '。' | '·' | '・' | '∙' | '⋅' => '.',
        '‐'..='―' | '−' => '-',
        '×' | '✕' | '✗' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => '=',
        _ if symbol.is_whitespace() => ' ',
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}
