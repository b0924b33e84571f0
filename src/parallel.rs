//! Runs numbered tasks on several threads.

use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use crate::control::{Control, lock};
use crate::error::Result;

/// How often the calling thread polls the control while it waits for the other threads.
const POLL_WHILE_WAITING: Duration = Duration::from_millis(10);

/// Runs tasks `0..tasks`, started in that order, and returns the state of each thread.
///
/// A thread makes its state with `start` and keeps it from task to task. The threads share
/// nothing but one counter, and the first failure stops them taking more tasks.
pub(crate) fn run<State: Send>(
    control: &Control,
    tasks: u64,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, u64) -> Result<()> + Sync,
) -> Result<Vec<State>> {
    let next = AtomicU64::new(0);
    let take = |_| Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&task| task < tasks);
    run_threads(control, threads_for(tasks, control), take, start, work)
}

/// Like [`run`], for tasks that are faster when one thread runs consecutive ones.
///
/// Each thread works through its own range of tasks. When that is empty, it steals the upper half
/// of the longest range that another thread has left.
pub(crate) fn run_in_stretches<State: Send>(
    control: &Control,
    tasks: u64,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, u64) -> Result<()> + Sync,
) -> Result<Vec<State>> {
    let threads = threads_for(tasks, control);
    let bound = |thread| (u128::from(tasks) * thread as u128 / threads as u128) as u64;
    let stretches: Vec<Mutex<Range<u64>>> =
        (0..threads).map(|thread| Mutex::new(bound(thread)..bound(thread + 1))).collect();
    let stretch = |thread: usize| lock(&stretches[thread]);
    let length = |stretch: &Range<u64>| stretch.end - stretch.start;
    let take = |thread| loop {
        if let Some(task) = stretch(thread).next() {
            return Some(task);
        }
        let (_, longest) = (0..threads)
            .map(|other| (length(&stretch(other)), other))
            .max()
            .filter(|&(left, _)| left > 0)?;
        let mut theirs = stretch(longest);
        let taken = theirs.start + length(&theirs) / 2..theirs.end;
        theirs.end = taken.start;
        drop(theirs);
        *stretch(thread) = taken;
    };
    run_threads(control, threads, take, start, work)
}

fn threads_for(tasks: u64, control: &Control) -> usize {
    if tasks <= 1 { 1 } else { tasks.min(control.threads() as u64) as usize }
}

/// Like [`run`], where each thread does the tasks that `take` gives for its number, until it gives
/// none.
pub(crate) fn run_threads<State: Send, Task>(
    control: &Control,
    threads: usize,
    take: impl Fn(usize) -> Option<Task> + Sync,
    start: impl Fn() -> State + Sync,
    work: impl Fn(&mut State, Task) -> Result<()> + Sync,
) -> Result<Vec<State>> {
    let (stopped, first_error) = (AtomicBool::new(false), OnceLock::new());
    let worker = &|thread| {
        let (_alarm, mut state) = (StopOnPanic(&stopped), start());
        while !stopped.load(Ordering::Relaxed)
            && let Some(task) = take(thread)
        {
            if let Err(error) = control.poll().and_then(|()| work(&mut state, task)) {
                first_error.get_or_init(|| error);
                stopped.store(true, Ordering::Relaxed);
            }
        }
        state
    };
    let states = match threads {
        1 => vec![worker(0)],
        _ => std::thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread drops its sender.
            let (is_working, all_ended) = mpsc::channel::<()>();
            let spawn = move |thread| {
                let is_working = is_working.clone();
                std::thread::Builder::new().spawn_scoped(scope, move || {
                    let _is_working = is_working;
                    worker(thread)
                })
            };
            // If the system refuses a thread, those that did start share its tasks.
            let spawned: Vec<_> = (1..threads).map(spawn).map_while(Result::ok).collect();
            let own = worker(0);
            while all_ended.recv_timeout(POLL_WHILE_WAITING) == Err(RecvTimeoutError::Timeout) {
                // This lets a watcher cancel. The other threads then fail by themselves.
                control.poll().ok();
            }
            let others = spawned
                .into_iter()
                .map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            std::iter::once(own).chain(others).collect()
        }),
    };
    first_error.into_inner().map_or(Ok(states), Err)
}

/// Keeps the other threads from working on, perhaps for days, after one has panicked.
struct StopOnPanic<'a>(&'a AtomicBool);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        self.0.fetch_or(std::thread::panicking(), Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use super::*;
    use crate::error::{Error, ErrorKind};

    #[test]
    fn every_task_runs_once_on_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let control = Control::new().with_threads(threads);
            let note = |seen: &mut Vec<u64>, task| {
                seen.push(task);
                Ok(())
            };
            for tasks in [0, 1, 5, 1000] {
                let in_order = run(&control, tasks, Vec::new, note);
                for threads in [in_order, run_in_stretches(&control, tasks, Vec::new, note)] {
                    let mut seen = threads.unwrap().concat();
                    seen.sort_unstable();
                    assert_eq!(seen, Vec::from_iter(0..tasks));
                }
            }
        }
    }

    #[test]
    fn the_calling_thread_asks_its_watcher_while_it_waits_for_the_others() {
        let caller = std::thread::current().id();
        let is_caller = move || std::thread::current().id() == caller;
        let (both_began, is_waiting) = (Barrier::new(2), Arc::new(AtomicBool::new(false)));
        let may_cancel = Arc::clone(&is_waiting);
        let watcher = move || is_caller() && may_cancel.load(Ordering::Relaxed);
        let control = Control::new().with_threads(2).with_watcher(watcher);
        let work = |(): &mut (), _| {
            both_began.wait();
            is_waiting.fetch_or(is_caller(), Ordering::Relaxed);
            while !is_caller() {
                control.poll()?;
            }
            Ok(())
        };
        assert_eq!(run(&control, 2, || (), work).unwrap_err().kind(), ErrorKind::Cancelled);
    }

    #[test]
    fn a_failure_ends_the_run() {
        let control = Control::new().with_threads(3);
        let fail = |(): &mut (), task| if task == 5 { Err(Error::fault("five")) } else { Ok(()) };
        assert_eq!(run(&control, 1 << 60, || (), fail).unwrap_err().kind(), ErrorKind::Fault);
    }

    #[test]
    #[should_panic = "five"]
    fn so_does_a_panic() {
        let fail = |(): &mut (), task| if task == 5 { panic!("five") } else { Ok(()) };
        run_in_stretches(&Control::new().with_threads(3), 1 << 60, || (), fail).unwrap();
    }
}
