//! Long calls: the GIL released, Ctrl-C noticed and progress reported.
//!
//! Python handles signals only on its main thread, and the engine reports from any of its own. So
//! the work goes to a new thread, and the caller stays behind to do both jobs for it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use queens::{Control, ErrorKind, Progress};

use crate::convert::{Any, optional};
use crate::error::OrRaise;

/// How often the waiting caller looks for a signal and for progress.
const GLANCE: Duration = Duration::from_millis(50);
/// How long work may go on where nobody looks for those.
const MOMENT: Duration = Duration::from_millis(1);

/// The `threads`, `timeout` and `progress` of one call. The time runs from its creation.
#[pyclass(frozen, module = "fastqueens._native")]
pub struct Run {
    pub control: Control,
    progress: Option<Py<PyAny>>,
    unreported: Arc<Mutex<Option<Progress>>>,
}

#[pymethods]
impl Run {
    #[new]
    fn new(threads: &Any<'_>, timeout: Option<f64>, progress: Option<Any<'_>>) -> PyResult<Self> {
        let most = Control::MAX_THREADS;
        let mut control = match optional("threads", threads)? {
            None => Control::new(),
            Some(threads) if (1..=most).contains(&threads) => Control::new().with_threads(threads),
            Some(_) => return Err(PyValueError::new_err(format!("threads must be 1 to {most}"))),
        };
        if let Some(seconds) = timeout {
            control = control.with_timeout(duration(seconds)?);
        }
        let unreported = Arc::new(Mutex::new(None::<Progress>));
        if let Some(progress) = &progress {
            if !progress.is_callable() {
                return Err(PyTypeError::new_err("progress must be a function of (done, total)"));
            }
            let latest = Arc::clone(&unreported);
            control = control.with_progress(move |new| {
                let mut latest = lock(&latest);
                // Threads may report out of turn.
                if latest.is_none_or(|old| old.total != new.total || old.done < new.done) {
                    *latest = Some(new);
                }
            });
        }
        Ok(Self { control, progress: progress.map(Bound::unbind), unreported })
    }

    /// Raises `TimeoutError` once the time is up.
    fn poll(&self) -> PyResult<()> {
        self.control.poll().or_raise()
    }
}

impl Run {
    /// Does `work` while other Python threads go on. An exception from a signal handler or from
    /// the progress callback stops it.
    pub fn call<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Control) -> queens::Result<T> + Send,
    ) -> PyResult<T> {
        let outcome = py.detach(|| {
            thread::scope(|scope| {
                let (working, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _working = working;
                    work(&self.control)
                })?;
                while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                    // A daemon thread may get here while the interpreter shuts down.
                    let attended = Python::try_attach(|py| self.attend(py)).unwrap_or(Ok(()));
                    attended.inspect_err(|_| self.control.cancel())?;
                }
                PyResult::Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })?;
        self.attend(py)?;
        outcome.or_raise()
    }

    /// [`call`](Self::call) for work that can start over, and often ends sooner than a thread would
    /// start. It first gets a moment on this one.
    pub fn call_at_once<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Fn(&Control) -> queens::Result<T> + Sync,
    ) -> PyResult<T> {
        self.poll()?;
        match py.detach(|| work(&self.control.clone().with_timeout(MOMENT))) {
            Err(error) if error.kind() == ErrorKind::GaveUp => self.call(py, &work),
            outcome => self.attend(py).and_then(|()| outcome.or_raise()),
        }
    }

    fn attend(&self, py: Python<'_>) -> PyResult<()> {
        py.check_signals()?;
        let latest = lock(&self.unreported).take();
        if let (Some(callback), Some(progress)) = (&self.progress, latest) {
            callback.call1(py, (progress.done, progress.total))?;
        }
        Ok(())
    }
}

/// The value of a `timeout`.
pub fn duration(seconds: f64) -> PyResult<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(PyValueError::new_err("timeout must be 0 or more seconds"));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// A panic has become an exception already, so it need not be raised again by a poisoned lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
