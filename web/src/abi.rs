//! The whole boundary with JavaScript: a request goes in as JSON, and its answer comes out as JSON.
//! The other side is page/engine/worker.ts.

// Rust counts the naming of imports and exports as unsafe. No pointer is followed here, and the
// only memory that JavaScript writes is `REQUEST`, between two calls, when nothing borrows it.
#![allow(unsafe_code)]

use std::cell::RefCell;

use queens::Control;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies an answer out of memory before it returns.
    safe fn reply(start: *const u8, length: usize);
    safe fn progress(fraction: f64);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request that was written, through `reply`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let control =
        Control::new().with_progress(|at| progress(at.done as f64 / at.total.max(1) as f64));
    let answer = crate::respond(&REQUEST.take(), &control);
    reply(answer.as_ptr(), answer.len());
}
