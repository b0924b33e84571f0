//! Bytes to plain text: any usual encoding, one kind of line end, and ASCII for look-alikes.

use std::io::{self, Read};

use encoding_rs::{DecoderResult, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

const CHUNK: u64 = 1 << 16;

/// Decodes a stream a chunk at a time.
#[derive(Default)]
pub(super) struct Decoder {
    /// `None` for as long as every byte has been ASCII.
    decoder: Option<encoding_rs::Decoder>,
    bytes: Vec<u8>,
    decoded: String,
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
    /// Inside a terminal's color code, such as `ESC[31m`.
    InColor,
}

impl Decoder {
    /// Appends some text, and says whether more may follow. An error lies just after that text.
    pub(super) fn read(&mut self, input: &mut dyn Read, text: &mut String) -> Result<bool> {
        self.bytes.clear();
        let mut more = self.read_chunk(input)?;
        if !std::mem::replace(&mut self.started, true) {
            self.decoder = announced_encoding(&self.bytes)?.map(Encoding::new_decoder);
        }
        if self.decoder.is_none() && !self.bytes.is_ascii() {
            // The first foreign byte may be the last of its chunk, and too little to go by.
            more = more && self.read_chunk(input)?;
            let encoding = guess_encoding(&self.bytes, more);
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        let Some(decoder) = &mut self.decoder else {
            let ascii = str::from_utf8(&self.bytes).map_err(Error::fault)?;
            return append_plain(ascii, &mut self.state, text).map(|()| more);
        };
        self.decoded.clear();
        self.decoded.reserve(3 * self.bytes.len() + 16);
        let (result, _) =
            decoder.decode_to_string_without_replacement(&self.bytes, &mut self.decoded, !more);
        append_plain(&self.decoded, &mut self.state, text)?;
        match result {
            DecoderResult::InputEmpty => Ok(more),
            _ => Err(Error::input(format!(
                "this is not text: the bytes here are not {}",
                decoder.encoding().name()
            ))),
        }
    }

    fn read_chunk(&mut self, input: &mut dyn Read) -> io::Result<bool> {
        Ok(input.take(CHUNK).read_to_end(&mut self.bytes)? as u64 == CHUNK)
    }
}

/// The encoding that a byte-order mark shows, or the zero bytes of ASCII in UTF-16.
fn announced_encoding(start: &[u8]) -> Result<Option<&'static Encoding>> {
    if start.starts_with(b"\xFF\xFE\0\0") || start.starts_with(b"\0\0\xFE\xFF") {
        return Err(Error::input("this is UTF-32, which is not read: save the file as UTF-8"));
    }
    let units = start.as_chunks::<2>().0;
    let mostly_ascii = |high: usize| {
        2 * units.iter().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count() > units.len()
    };
    Ok(match Encoding::for_bom(start) {
        Some((encoding, _)) => Some(encoding),
        None if mostly_ascii(1) => Some(UTF_16LE),
        None if mostly_ascii(0) => Some(UTF_16BE),
        None => None,
    })
}

/// UTF-8 if it fits, else the Chinese or the Western code page of Windows.
fn guess_encoding(bytes: &[u8], more: bool) -> &'static Encoding {
    match str::from_utf8(bytes) {
        Ok(_) => return UTF_8,
        Err(error) if more && error.error_len().is_none() => return UTF_8,
        Err(_) => {}
    }
    // Everyday Chinese takes two bytes from A1 up, where Western letters and quotes come singly.
    let runs = bytes.split(|&byte| byte < 0xA1);
    let paired: usize = runs.map(|run| run.len() / 2 * 2).sum();
    let foreign = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    if 2 * paired > foreign { GB18030 } else { WINDOWS_1252 }
}

fn append_plain(source: &str, state: &mut State, text: &mut String) -> Result<()> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    // Without an early exit, the test is vectorized.
    if *state == State::Plain && source.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        text.push_str(source);
        return Ok(());
    }
    for symbol in source.chars() {
        let before = std::mem::take(state);
        match symbol {
            '[' if before == State::AfterEscape => *state = State::InColor,
            '0'..='9' | ';' if before == State::InColor => *state = State::InColor,
            'm' | 'K' if before == State::InColor => {}
            _ if matches!(before, State::AfterEscape | State::InColor) => {
                return Err(Error::input("this is not text: it holds a terminal's control code"));
            }
            '\x1B' => *state = State::AfterEscape,
            '\r' => {
                *state = State::AfterReturn;
                text.push('\n');
            }
            ' '..='~' | '\t' => text.push(symbol),
            '\n' if before == State::AfterReturn => {}
            '\n' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            // The end-of-file mark of DOS, and what has no width.
            '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
            '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => {}
            '\0'..' ' => {
                let code = symbol as u32;
                return Err(Error::input(format!("this is not text: it holds byte {code:#04x}")));
            }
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
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}
