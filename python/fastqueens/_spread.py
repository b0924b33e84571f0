"""Hands a ledger's pending pieces to an executor, and records what comes back.

Only this process writes the ledger. A piece is a pure function of plain values, so a scheduler may
run it again after losing a worker, and the total stays exact.
"""

from __future__ import annotations

import time
from concurrent.futures import Executor, Future
from queue import Empty, SimpleQueue
from threading import Thread

from . import _native
from ._puzzle import Puzzle
from ._types import Progress

# Enough to keep a large cluster busy, without a future for each of millions of pieces.
_MOST_PENDING = 8192
_GLANCE_SECONDS = 0.05

# The threads that may still be cancelling the pieces of earlier counts.
_withdrawals: set[Thread] = set()


def count_piece(puzzle: Puzzle, scheme: str, units: list[int], threads: int) -> list[int]:
    """What a worker runs."""
    return _native.count_piece(puzzle, scheme, units, _native.Run(threads, None, None))


def spread(
    puzzle: Puzzle,
    ledger: _native.Ledger,
    executor: Executor,
    threads: int,
    run: _native.Run,
    progress: Progress | None,
) -> None:
    """Returns when every piece is recorded. On any exception it withdraws the others."""
    # Dask takes equal calls for one task, so a late cancellation would hit this count's piece.
    for withdrawal in list(_withdrawals):
        while withdrawal.is_alive():
            run.poll()
            withdrawal.join(_GLANCE_SECONDS)
        _withdrawals.discard(withdrawal)
    scheme, pieces = ledger.scheme(), iter(ledger.next_piece, None)
    pending: dict[Future[list[int]], list[int]] = {}
    finished: SimpleQueue[Future[list[int]]] = SimpleQueue()
    try:
        while True:
            run.poll()
            # One piece at a time, so that results are saved while the queue is still filling.
            units = next(pieces, None) if len(pending) < _MOST_PENDING else None
            if units is not None:
                future = executor.submit(count_piece, puzzle, scheme, units, threads)
                pending[future] = units
                future.add_done_callback(finished.put)
            elif not pending:
                return
            try:
                future = finished.get(block=units is None, timeout=_GLANCE_SECONDS)
            except Empty:
                continue
            ledger.record(pending.pop(future), future.result())
            if progress is not None:
                progress(*ledger.progress())
    finally:
        _withdraw(list(pending))


def _withdraw(futures: list[Future[list[int]]]) -> None:
    """Cancels futures, in order. After a moment it leaves the rest to a thread of its own, since
    Dask needs a trip to its scheduler for each."""
    rest, deadline = iter(futures), time.monotonic() + 2 * _GLANCE_SECONDS

    def cancel_the_rest() -> None:
        for future in rest:
            future.cancel()

    for future in rest:
        future.cancel()
        if time.monotonic() > deadline:
            withdrawal = Thread(target=cancel_the_rest, daemon=True)
            withdrawal.start()
            _withdrawals.add(withdrawal)
            return
