//! The sweep on several threads, with the results in order.
//!
//! A worker takes a batch and, in the same step, a place in a short queue. The caller empties the
//! queue from its head. So the order holds, and when the caller waits, the workers soon do too.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::{Columns, Listing};
use crate::control::lock;
use crate::error::Result;

/// More threads would make text faster than the caller can write it, and each holds a few batches
/// in memory.
const MAX_THREADS: usize = 32;

/// Places in the queue for each thread, so that one long batch does not idle the others.
const PLACES: usize = 3;

/// A list that ends within this many batches is done before a thread could help.
const SOLO_BATCHES: usize = 8;

impl Listing {
    /// Passes the remaining solutions to `prepare` in batches of about `target`, on any thread, and
    /// passes what that makes of them to `take`, in order, on this one, until `take` breaks.
    pub(crate) fn in_order<T: Send>(
        mut self,
        target: usize,
        prepare: impl Fn(&[Columns]) -> T + Sync,
        mut take: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        self.worker.target = target;
        let mut flow = take(prepare(&self.worker.solutions[self.taken..]))?;
        let mut batches = 0;
        while flow.is_continue()
            && let Some(batch) = self.roots.next(self.worker.batch_size)?
        {
            flow = take(prepare(self.worker.run(&batch)))?;
            batches += 1;
            if flow.is_continue() && batches == SOLO_BATCHES && self.roots.control.threads() > 1 {
                flow = self.in_parallel(&prepare, &mut take)?;
            }
        }
        Ok(())
    }

    /// Processes the remaining roots on worker threads, until `take` breaks. If no thread can be
    /// started, it returns `Continue` with the roots untouched.
    fn in_parallel<T: Send>(
        &mut self,
        prepare: impl Fn(&[Columns]) -> T + Sync,
        mut take: impl FnMut(T) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        let threads = self.roots.control.threads().min(MAX_THREADS);
        let roots = Mutex::new(&mut self.roots);
        // This ends when the roots do, or when the queue is dropped.
        let serve = |queue: SyncSender<Receiver<Result<T>>>| -> Option<()> {
            let mut worker = self.worker.clone();
            loop {
                let (result, place) = mpsc::sync_channel(1);
                let mut roots = lock(&roots);
                let batch = roots.next(worker.batch_size).transpose()?;
                queue.send(place).ok()?;
                drop(roots);
                result.send(batch.map(|batch| prepare(worker.run(&batch)))).ok()?;
            }
        };
        thread::scope(|scope| {
            let (queue, places) = mpsc::sync_channel(PLACES * threads);
            for queue in std::iter::repeat_n(queue, threads) {
                // If the system refuses a thread, the others share its work.
                thread::Builder::new().spawn_scoped(scope, || serve(queue)).ok();
            }
            for place in places {
                // A place stays empty only if its worker panicked, which the scope passes on.
                let Ok(result) = place.recv() else { return Ok(ControlFlow::Break(())) };
                if take(result?)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}
