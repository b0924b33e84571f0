//! Notices that a pipe has lost its reader. A search may go for hours without a write to tell it.

use std::fs::File;
use std::os::unix::fs::FileTypeExt;

use rustix::event::{PollFd, PollFlags, poll};

/// If `file` is a pipe, calls `react` on another thread once its reader has gone.
pub fn on_close(file: &File, react: fn()) {
    let is_pipe = file.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo());
    if let (true, Ok(pipe)) = (is_pipe, file.try_clone()) {
        // Without this thread, the next write still finds out.
        std::thread::Builder::new().spawn(move || wait_for_close(&pipe).then(react)).ok();
    }
}

fn wait_for_close(pipe: &File) -> bool {
    // Linux reports an error on the writing end of a pipe that has no reader.
    let mut watched = [PollFd::new(pipe, PollFlags::empty())];
    poll(&mut watched, None).is_ok() && watched[0].revents().contains(PollFlags::ERR)
}
