//! One run of one program.

use std::ffi::OsString;
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use crate::Result;

/// A named command line.
#[derive(Clone, Debug)]
pub struct Rival {
    /// What the table calls it.
    pub name: String,
    words: Vec<OsString>,
    exit_code: i32,
    discard_output: bool,
}

/// What one run cost and printed.
#[derive(Clone, Debug)]
pub struct Measure {
    /// Seconds by the clock.
    pub wall: f64,
    /// User and system seconds, over all threads.
    pub cpu: f64,
    /// The most resident memory, in megabytes.
    pub peak_mb: f64,
    /// Standard output, trimmed.
    pub output: String,
}

/// The program under test: `$QUEENS`, or the `queens` that was built beside this benchmark.
pub fn queens_program() -> Result<PathBuf> {
    let program = match std::env::var_os("QUEENS") {
        Some(path) => PathBuf::from(path),
        None => std::env::current_exe()?.with_file_name("queens"),
    };
    if !program.is_file() {
        return Err(format!("{} is missing: run `cargo build --release`", program.display()).into());
    }
    Ok(program)
}

impl Rival {
    /// A program and its arguments.
    pub fn new(name: &str, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let words = words.into_iter().map(Into::into).collect();
        Self { name: name.to_owned(), words, exit_code: 0, discard_output: false }
    }

    /// The program under test, with these space-separated arguments.
    pub fn queens(name: &str, args: &str) -> Result<Self> {
        let args = args.split_whitespace().map(OsString::from);
        Ok(Self::new(name, std::iter::once(queens_program()?.into()).chain(args)))
    }

    /// A command line for `sh`, such as a user gives.
    pub fn shell(name: &str, line: &str) -> Self {
        Self::new(name, ["sh", "-c", line])
    }

    /// Expects this exit code in place of 0.
    #[must_use]
    pub fn with_exit_code(self, exit_code: i32) -> Self {
        Self { exit_code, ..self }
    }

    /// Sends the output to /dev/null. Check it in a run of its own.
    #[must_use]
    pub fn discarding_output(self) -> Self {
        Self { discard_output: true, ..self }
    }

    /// The command, for a run that needs its own plumbing.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(Stdio::null());
        command
    }

    /// Runs the command once. An unexpected exit code is an error.
    pub fn measure(&self) -> Result<Measure> {
        let stdout = if self.discard_output { Stdio::null() } else { Stdio::piped() };
        let start = Instant::now();
        let started = self.command().stdout(stdout).spawn();
        let mut child = started.map_err(|error| format!("cannot start {}: {error}", self.name))?;
        let mut output = String::new();
        if let Some(mut pipe) = child.stdout.take() {
            pipe.read_to_string(&mut output)?;
        }
        let (status, usage) = wait_with_usage(child)?;
        let wall = start.elapsed().as_secs_f64();
        if status.code() != Some(self.exit_code) {
            return Err(format!("{} ended with {status}", self.name).into());
        }
        let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
        let bytes_in_unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
        Ok(Measure {
            wall,
            cpu: seconds(usage.ru_utime) + seconds(usage.ru_stime),
            peak_mb: usage.ru_maxrss as f64 * bytes_in_unit / 1e6,
            output: output.trim().to_owned(),
        })
    }
}

#[allow(unsafe_code, reason = "the standard library does not report what a child used")]
fn wait_with_usage(child: Child) -> io::Result<(ExitStatus, libc::rusage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid. `wait4` writes only to the two
    // live variables, and nothing else waits for this child, which we own.
    let (reaped, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage), usage)
    };
    match reaped {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok((ExitStatus::from_raw(status), usage)),
    }
}
