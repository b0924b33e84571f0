//! Runs numbered tasks on several threads.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Control, Result};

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
    let worker = || {
        let mut state = start();
        loop {
            let task = next.fetch_add(1, Ordering::Relaxed);
            if task >= tasks {
                return Ok(state);
            }
            let outcome = control.poll().and_then(|()| work(&mut state, task));
            outcome.inspect_err(|_| next.store(tasks, Ordering::Relaxed))?;
        }
    };
    if tasks <= 1 || control.threads() == 1 {
        return Ok(vec![worker()?]);
    }
    std::thread::scope(|scope| {
        // If the system refuses a thread, those that did start share its tasks.
        let helpers: Vec<_> = (1..tasks.min(control.threads() as u64))
            .map_while(|_| std::thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let own = worker();
        let others = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(others).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Error, ErrorKind};

    #[test]
    fn every_task_runs_once_on_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let control = Control::new().with_threads(threads);
            let note = |seen: &mut Vec<u64>, task| {
                seen.push(task);
                Ok(())
            };
            let mut seen = run(&control, 100, Vec::new, note).unwrap().concat();
            seen.sort_unstable();
            assert_eq!(seen, Vec::from_iter(0..100));
        }
    }

    #[test]
    fn a_failure_ends_the_run() {
        let control = Control::new().with_threads(3);
        let fail = |(): &mut (), task| if task == 5 { Err(Error::fault("five")) } else { Ok(()) };
        assert_eq!(run(&control, 1 << 60, || (), fail).unwrap_err().kind(), ErrorKind::Fault);
    }
}
