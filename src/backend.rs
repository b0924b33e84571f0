//! The vector instructions that fast paths use, chosen at run time.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fearless_simd::Level;

use crate::error::{Error, Result};

/// A set of vector instructions that this CPU has. Every back end gives the same answers.
///
/// ```
/// use queens::Backend;
///
/// assert_eq!(Backend::available().last(), Some(&Backend::best()));
/// assert_eq!("portable".parse::<Backend>()?, Backend::portable());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    /// A `Level` can be made only on a CPU that has its instructions, so using them is safe.
    pub(crate) level: Level,
}

impl Backend {
    /// Plain code that runs on any CPU.
    pub fn portable() -> Self {
        Self { name: "portable", level: Level::fallback() }
    }

    /// The fastest back end that this CPU has.
    pub fn best() -> Self {
        static BEST: OnceLock<Backend> = OnceLock::new();
        *BEST.get_or_init(|| Self::available().pop().unwrap_or_else(Self::portable))
    }

    /// Every back end that this CPU has, slowest first.
    pub fn available() -> Vec<Self> {
        let levels: &[(&str, Option<Level>)] = &[
            ("portable", Some(Level::fallback())),
            #[cfg(target_arch = "x86_64")]
            ("sse4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("avx512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("neon", Level::new().as_neon().map(Level::Neon)),
        ];
        levels.iter().filter_map(|&(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// One of `portable`, `sse4.2`, `avx2`, `avx512` and `neon`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

/// Compiles `$body` once for each back end, and runs the copy for `$backend`.
///
/// Only code that is inlined into the body gets the back end's instructions.
macro_rules! vectorized {
    ($backend:expr, $simd:ident => $body:expr) => {
        match $backend.level {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Sse4_2($simd) => $crate::backend::vectorized!(@ $simd, $body),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2($simd) => $crate::backend::vectorized!(@ $simd, $body),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512($simd) => $crate::backend::vectorized!(@ $simd, $body),
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon($simd) => $crate::backend::vectorized!(@ $simd, $body),
            _ => {
                let $simd = $crate::backend::baseline();
                $crate::backend::vectorized!(@ $simd, $body)
            }
        }
    };
    (@ $simd:ident, $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}
pub(crate) use vectorized;

/// What the portable back end runs on.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) fn baseline() -> fearless_simd::Fallback {
    fearless_simd::Fallback::new()
}

/// WebAssembly cannot choose at run time: a build with vectors always has them.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) fn baseline() -> fearless_simd::WasmSimd128 {
    Level::baseline().as_wasm_simd128().expect("the build has simd128")
}

impl Default for Backend {
    fn default() -> Self {
        Self::best()
    }
}

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Backend {}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl serde::Serialize for Backend {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.serialize_str(self.name)
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::error::choose("back end for this CPU", name, &Self::available(), Self::name)
    }
}
