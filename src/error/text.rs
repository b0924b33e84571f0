//! Why a text cannot be read.

use std::fmt::Display;

use super::Error;
use super::table::causes;

causes! {
    /// Why a text cannot be read. [`Error::location`](super::Error::location) says where.
    pub enum TextCause {
        /// The text makes no sense.
        Unreadable { message: String } = Input "unreadable" { "{message}" }
        /// A warning: this many `lines` were passed over. The first is `line`, which reads `text`.
        PassedOver { lines: u64, line: u64, text: String } = Input "passed_over" {
            if *lines == 1 => "passed over line {line}: `{text}`";
            if *lines != 1 => "passed over {lines} lines, the first at line {line}: `{text}`";
        }
        /// The text is past a limit.
        Oversized { message: String } = Limit "oversized" { "{message}" }
    }
}

impl Error {
    pub(crate) fn input(message: impl Display) -> Self {
        TextCause::Unreadable { message: message.to_string() }.into()
    }

    pub(crate) fn limit(message: impl Display) -> Self {
        TextCause::Oversized { message: message.to_string() }.into()
    }
}
