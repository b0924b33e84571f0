//! Makes pasted text plain: one kind of line end, no color codes, and ASCII for look-alikes.

use crate::error::{Result, TextCause};

/// Where in a line end or a color code the text so far has stopped.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Cleaner {
    #[default]
    Plain,
    AfterReturn,
    AfterEscape,
    /// Inside a terminal's code, such as the color `ESC[31m`.
    InCode,
}

impl Cleaner {
    /// Appends the plain form of `source`, up to a character that no text has.
    pub fn append(&mut self, source: &str, text: &mut String) -> Result<()> {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        // Without an early exit, the test is vectorized.
        if *self == Self::Plain && source.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            text.push_str(source);
            return Ok(());
        }
        for symbol in source.chars() {
            match (std::mem::take(self), symbol) {
                (_, '\x1B') => *self = Self::AfterEscape,
                (Self::AfterEscape, '[' | '(') | (Self::InCode, ' '..='?') => *self = Self::InCode,
                (Self::AfterEscape | Self::InCode, ' '..='~') | (Self::AfterReturn, '\n') => {}
                (_, '\r') => {
                    *self = Self::AfterReturn;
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
