//! Notices that a pipe has lost its reader. A search may go for hours without a write to tell it.

use std::ffi::{c_int, c_short, c_ulong};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileTypeExt;

/// What Linux reports for the writing end of a pipe that has no reader.
const POLLERR: c_short = 8;
const FOREVER: c_int = -1;

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

/// If `file` is a pipe, calls `react` on another thread once its reader has gone.
pub fn on_close(file: &File, react: fn()) {
    let is_pipe = file.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo());
    if let (true, Ok(pipe)) = (is_pipe, file.try_clone()) {
        // Without this thread, the next write still finds out.
        std::thread::Builder::new().spawn(move || wait_for_close(&pipe).then(react)).ok();
    }
}

#[allow(unsafe_code, reason = "the standard library has no `poll`")]
fn wait_for_close(pipe: &File) -> bool {
    unsafe extern "C" {
        fn poll(entries: *mut PollFd, count: c_ulong, timeout: c_int) -> c_int;
    }
    let mut entry = PollFd { fd: pipe.as_raw_fd(), events: 0, revents: 0 };
    // SAFETY: `poll` gets one live entry, laid out as C's `struct pollfd`, and writes nowhere else.
    unsafe { poll(&mut entry, 1, FOREVER) };
    entry.revents & POLLERR != 0
}
