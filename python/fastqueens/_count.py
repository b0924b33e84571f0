"""Counting: in this process, with a checkpoint, in shards, or spread over an executor."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from . import _native
from ._ledger import open_ledger
from ._puzzle import PuzzleLike, as_puzzle
from ._types import Method, Path, Progress, Rules, Scheme, Squares, Turn

if TYPE_CHECKING:
    from concurrent.futures import Executor


def count(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    unique: bool = False,
    symmetry: Turn | None = None,
    method: Method | Literal["mrv"] = "auto",
    backend: str | None = None,
    scheme: Scheme | None = None,
    checkpoint: Path | None = None,
    executor: Executor | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> int:
    """The exact number of solutions. Up to 32 rows may lack a fixed queen.

    `puzzle` is a board size, a `Puzzle` or a puzzle file, and `queens`, `blocked`, `sums`, `diffs`
    and `rules` add to it. `unique` counts classes under rotation and reflection. Every
    `method`, `backend` and `scheme` gives the same number. `symmetry` counts only the solutions
    that a "half" or a "quarter" turn leaves unchanged, on a side of up to 64.

    `checkpoint` names a ledger, which records work as it is finished. Whatever ends the count,
    the same call or `queens count --checkpoint` resumes it, and `merge` reads it. A ledger
    that exists keeps its own scheme.

    `executor` is any `concurrent.futures.Executor`, such as a Dask client's `get_executor()`.
    Its workers need this package, but no access to the ledger. Each piece of the work then uses
    `threads` threads, by default one.

    >>> count(8), count(8, unique=True), count(8, queens=[(0, 0)])
    (92, 12, 4)
    >>> from concurrent.futures import ThreadPoolExecutor
    >>> with ThreadPoolExecutor(2) as executor:
    ...     count(12, executor=executor)
    14200
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    run = _native.Run(threads, timeout, progress)
    if checkpoint is None and executor is None:
        return _native.count(puzzle, unique, symmetry, method, backend, scheme, run)

    if symmetry is not None:
        raise ValueError("a checkpoint or an executor is for all solutions, not for a symmetry")
    if method != "auto":
        raise ValueError('a checkpoint or an executor needs method="auto"')
    if executor is not None and backend is not None:
        raise ValueError("each worker of an executor chooses its own back end")

    with open_ledger(puzzle, checkpoint, unique=unique, backend=backend, scheme=scheme) as ledger:
        if executor is None:
            ledger.run(run)
        else:
            # Imported late: its own imports would slow down every `import fastqueens`.
            from ._spread import spread

            spread(puzzle, ledger, executor, threads or 1, run, progress)
        total = ledger.total(run)
    if total is None:
        raise RuntimeError("the count ended with work still pending")
    solutions, classes = total
    return classes if unique and classes is not None else solutions


def count_shard(
    puzzle: PuzzleLike,
    shard: tuple[int, int],
    checkpoint: Path,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    backend: str | None = None,
    scheme: Scheme | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> None:
    """Does share I of K of a `count`, for `shard` (I, K) with I from 0, into its own ledger.

    Whatever ends it, the same call or `queens count --shard` resumes it. It returns no subtotal,
    which could pass for the total: `merge` adds up the ledgers.
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    run, path = _native.Run(threads, timeout, progress), os.fspath(checkpoint)
    with open_ledger(puzzle, path, shard=shard, backend=backend, scheme=scheme) as ledger:
        ledger.run(run)
