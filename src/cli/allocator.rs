//! An allocator that handles running out of memory: it prints a one-line error, removes any
//! unfinished output file, and exits.
//!
//! The library checks its large allocations in advance. This catches all the others, at which Rust
//! would abort.

#![allow(unsafe_code, reason = "an allocator has no safe form")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use queens::error::Cause;

use crate::cli::exit::Exit;
use crate::cli::output;

static IS_ARMED: AtomicBool = AtomicBool::new(false);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The `#[global_allocator]` for a program that calls [`main`](super::main). Until then it is
/// just the system's.
pub struct Allocator;

pub(super) fn arm() {
    IS_ARMED.store(true, SeqCst);
}

#[inline]
fn checked(memory: *mut u8, bytes: usize) -> *mut u8 {
    if memory.is_null() && IS_ARMED.load(SeqCst) {
        give_up(bytes);
    }
    memory
}

#[cold]
fn give_up(bytes: usize) {
    if HAS_FAILED.swap(true, SeqCst) {
        // Another thread is ending the program.
        return thread::sleep(Duration::from_secs(5));
    }
    writeln!(io::stderr(), "queens: {}", Cause::OutOfMemory { bytes: bytes as u64 }).ok();
    output::discard_and_exit(Exit::Refused)
}

// SAFETY: each call goes to `System` unchanged, its result comes back unchanged, and nothing
// here unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { System.realloc(memory, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(memory, layout) }
    }
}
