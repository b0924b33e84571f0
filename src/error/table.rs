//! The macro that turns a table of causes into an enum.

use super::Advice;

/// How a front spells a piece of advice.
pub(super) type Spell<'a> = &'a mut dyn FnMut(Advice) -> String;

/// What can fill a `{}` of a sentence.
pub(super) trait Filler {
    fn fill(self, spell: Spell) -> String;
}

impl Filler for Advice {
    fn fill(self, spell: Spell) -> String {
        spell(self)
    }
}

impl Filler for String {
    fn fill(self, _: Spell) -> String {
        self
    }
}

/// Declares an enum of causes. A row has the variant, its facts, its [`ErrorKind`], its stable
/// name, and its English sentence in one or more parts:
///
/// ```text
/// OffBoard { column: u32, guessed: bool } = Input "off_board" {
///     "column {column} is off the board";
///     if *guessed => ": give {} if the board is larger", Advice::Size;
/// }
/// ```
///
/// Each `{}` takes a `String` or an [`Advice`]. The variants after `+` hold other tables.
macro_rules! causes {
    (
        $(#[$about:meta])*
        pub enum $table:ident {$(
            $(#[$doc:meta])*
            $variant:ident $({ $($fact:ident: $type:ty),+ $(,)? })? = $kind:ident $name:literal {
                $($(if $when:expr =>)? $text:literal $(, $filler:expr)*);+ $(;)?
            }
        )*}
        $(+ $(#[$area_doc:meta])* $area:ident($area_table:ty))*
    ) => {
        $(#[$about])*
        ///
        /// It serializes as its facts alone: a map of its fields, or `null` if it has none.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum $table {
            $(
                $(#[$doc])*
                #[doc = concat!("\n\nNamed `", $name, "`, of kind `", stringify!($kind), "`.")]
                #[allow(missing_docs, reason = "a variant's own line explains its facts")]
                #[non_exhaustive]
                $variant $({ $($fact: $type),+ })?,
            )*
            $($(#[$area_doc])* $area($area_table),)*
        }

        $(impl From<$area_table> for $table {
            fn from(cause: $area_table) -> Self {
                Self::$area(cause)
            }
        })*

        impl $table {
            pub(super) fn heading(&self) -> (super::ErrorKind, &'static str) {
                match self {
                    $(Self::$variant { .. } => (super::ErrorKind::$kind, $name),)*
                    $(Self::$area(cause) => cause.heading(),)*
                }
            }

            #[allow(unused_variables, reason = "a sentence need not use every fact")]
            pub(super) fn words(&self, spell: super::table::Spell) -> String {
                let mut words = String::new();
                match self {
                    $(Self::$variant $({ $($fact),+ })? => {$(
                        $(if $when)? {
                            words += &format!($text $(, super::table::Filler::fill($filler, spell))*);
                        }
                    )+})*
                    $(Self::$area(cause) => words = cause.words(spell),)*
                }
                words
            }
        }
    };
}

pub(super) use causes;
