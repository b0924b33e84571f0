//! The WebAssembly front.
