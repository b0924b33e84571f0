//! Bytes to text, a chunk at a time, in any usual encoding.

use std::io::{BufRead, BufReader, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Result, TextCause};

/// The most bytes that are read at once.
const CHUNK: usize = 1 << 16;

pub struct Decoder<R> {
    pub reader: BufReader<R>,
    /// `None` for as long as no encoding is given and every byte has been ASCII.
    decoder: Option<encoding_rs::Decoder>,
    is_given: bool,
    pub has_started: bool,
    pub has_ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R, encoding: Option<&'static Encoding>) -> Self {
        Self {
            reader: BufReader::with_capacity(CHUNK, reader),
            decoder: encoding.filter(|_| !cfg!(queens_utf8_only)).map(Encoding::new_decoder),
            is_given: encoding.is_some(),
            has_started: false,
            has_ended: false,
        }
    }

    /// The name of the encoding, if it is a guess that could be wrong.
    pub fn guess(&self) -> Option<&'static str> {
        let encoding = self.decoder.as_ref().filter(|_| !self.is_given)?.encoding();
        (![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding)).then(|| encoding.name())
    }

    /// The bytes that have arrived. It waits only if there are none, so a pipe may be slow.
    pub fn peek(&mut self) -> Result<&[u8]> {
        while !self.has_ended && self.reader.buffer().is_empty() {
            match self.reader.fill_buf() {
                Ok(bytes) => self.has_ended = bytes.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(self.reader.buffer())
    }

    /// Hands `take` the text of the next chunk. An error lies just after that text.
    pub fn read(&mut self, take: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
        // The playground's text is always UTF-8, so it does without the tables of other encodings.
        if cfg!(queens_utf8_only) {
            self.has_ended = true;
            return take(&std::io::read_to_string(&mut self.reader)?);
        }
        let length = self.peek()?.len();
        let (bytes, is_start) = (self.reader.buffer(), !self.has_started);
        self.has_started = true;
        if self.decoder.is_none() && bytes.is_ascii() && !(is_start && bytes.contains(&0)) {
            take(str::from_utf8(bytes).expect("ASCII is UTF-8"))?;
            self.reader.consume(length);
            return Ok(());
        }

        // Half a line is too little to guess an encoding by, so the rest of it is read too.
        let mut bytes = bytes.to_vec();
        self.reader.consume(length);
        if self.decoder.is_none() && !bytes.ends_with(b"\n") {
            let added = self.reader.by_ref().take(CHUNK as u64).read_until(b'\n', &mut bytes)?;
            self.has_ended = added < CHUNK && !bytes.ends_with(b"\n");
        }
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            none => none.insert(detect(&bytes, is_start, self.has_ended)?.new_decoder()),
        };
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let (result, _) =
            decoder.decode_to_string_without_replacement(&bytes, &mut text, self.has_ended);
        take(&text)?;
        match result {
            DecoderResult::InputEmpty => Ok(()),
            _ => Err(TextCause::Undecodable { encoding: decoder.encoding().name() }.into()),
        }
    }
}

/// The likely encoding of some bytes. A byte-order mark overrules it when they are decoded.
fn detect(bytes: &[u8], is_start: bool, is_end: bool) -> Result<&'static Encoding> {
    // The detector knows neither UTF-32 nor UTF-16 without a mark. Both show in their zeros.
    let units = bytes.as_chunks::<2>().0;
    let is_mostly_ascii = |high: usize| {
        2 * units.iter().filter(|it| it[high] == 0 && it[1 - high] != 0).count() > units.len()
    };
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] if is_start => Err(TextCause::Utf32.into()),
        _ if is_start && is_mostly_ascii(0) => Ok(UTF_16BE),
        _ if is_start && is_mostly_ascii(1) => Ok(UTF_16LE),
        _ => {
            // A word or two fit many encodings, so the detector is told to expect Chinese. It would
            // then fall back on GBK even for bytes that cannot be GBK.
            let (_, is_no_gbk) = GBK.decode_without_bom_handling(bytes);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, is_end);
            Ok(detector.guess((!is_no_gbk).then_some(b"cn"), Utf8Detection::Allow))
        }
    }
}
