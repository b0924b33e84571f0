//! Threads, progress, cancellation and deadline: one way for every engine.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Cause, Result};

const STEPS_PER_POLL: usize = 1 << 16;

/// The number of cores. It is cached, since asking the system takes longer than a small count.
static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));

/// The threads that work may use, its deadline, and a way to follow or cancel it. None of these
/// changes an answer.
///
/// Clones share their stop signal, so one thread can cancel the work of another.
///
/// ```
/// use queens::{Control, ErrorKind};
///
/// let control = Control::new().with_threads(2);
/// control.clone().cancel();
/// assert_eq!(control.poll().unwrap_err().kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    cancelled: Arc<AtomicBool>,
    deadline: Option<Instant>,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    watcher: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// The progress of a long computation. The steps have no fixed unit: only `done / total` has a
/// meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps that are finished.
    pub done: u64,
    /// The steps in all.
    pub total: u64,
}

impl Control {
    /// The most threads that any work uses.
    pub const MAX_THREADS: usize = 4096;

    /// Every core, no deadline and no reports.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads; 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Gives up this long from now, with [`GaveUp`](crate::ErrorKind::GaveUp).
    ///
    /// This reads the system clock, which a browser does not have.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(timeout), ..self }
    }

    /// Calls `report` as work advances, from any thread and perhaps very often.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    /// Asks `should_cancel` at every [`poll`](Self::poll). Any working thread may ask, and the one
    /// that called the verb does so every few milliseconds, even while it waits for the others.
    #[must_use]
    pub fn with_watcher(self, should_cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(should_cancel)), ..self }
    }

    /// Stops the work of this control and of its clones, with [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Fails if work should stop now. Engines call it every few milliseconds.
    pub fn poll(&self) -> Result<()> {
        if self.watcher.as_ref().is_some_and(|should_cancel| should_cancel()) {
            self.cancel();
        }
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Cause::Cancelled.into());
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Cause::TimedOut.into());
        }
        Ok(())
    }

    /// [`poll`](Self::poll) for a loop whose steps cost less than reading the clock.
    #[inline]
    pub(crate) fn poll_now_and_then(&self, step: usize) -> Result<()> {
        if (step + 1).is_multiple_of(STEPS_PER_POLL) { self.poll() } else { Ok(()) }
    }

    /// The number of threads that work may use: always 1 without the `threads` feature.
    pub fn threads(&self) -> usize {
        match self.threads {
            _ if cfg!(not(feature = "threads")) => 1,
            0 => *CORES,
            threads => threads.min(Self::MAX_THREADS),
        }
    }

    /// The same control with no more threads than can run at once, for work that gives each thread
    /// much memory.
    pub(crate) fn on_cores(&self) -> Self {
        match self.threads {
            0 | 1 => self.clone(),
            threads => self.clone().with_threads(threads.min(Self::new().threads())),
        }
    }

    pub(crate) fn report(&self, done: u64, total: u64) {
        if let Some(report) = &self.on_progress {
            report(Progress { done, total });
        }
    }

    /// Reports that this fraction of the work is done.
    pub(crate) fn report_share(&self, share: f64) {
        const WHOLE: u64 = 1 << 48;
        self.report((share.min(1.0) * WHOLE as f64) as u64, WHOLE);
    }

    /// The same control without progress reports, for a subtask whose progress is not that of the
    /// whole work.
    pub(crate) fn silent(&self) -> Self {
        Self { on_progress: None, ..self.clone() }
    }
}

/// Locks a mutex, even if a thread panicked while it held it: that panic is passed on anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds up the steps that several threads finish, and reports them.
pub(crate) struct Meter<'a> {
    control: &'a Control,
    steps: u64,
    /// Reports go out under the lock, so that they never run backward.
    done: Mutex<u64>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(control: &'a Control, steps: u64) -> Self {
        let meter = Self { control, steps, done: Mutex::new(0) };
        meter.advance(0);
        meter
    }

    pub(crate) fn advance(&self, steps: u64) {
        let mut done = lock(&self.done);
        *done += steps;
        match self.steps {
            0 => self.control.report(1, 1),
            total => self.control.report(total.min(*done), total),
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .field("cancelled", &self.cancelled)
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}
