"""What a count would take and give, from a sample of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from . import _native
from ._puzzle import PuzzleLike, as_puzzle
from ._types import Progress, Rules, Scheme, Squares


@dataclass(frozen=True)
class Estimate:
    """A count would take about `seconds` on this machine with so many `threads`, and give about
    `count`. `seconds_error` and `standard_error` are the standard errors of those two.

    `core_hours` is the time of all cores together, and `memory_bytes` the peak. The work falls into
    `units`, and so many `samples` of them were timed.
    """

    seconds: float
    seconds_error: float
    core_hours: float
    memory_bytes: int
    count: float
    standard_error: float
    threads: int
    units: int
    samples: int


def estimate(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    shard: tuple[int, int] = (0, 1),
    backend: str | None = None,
    scheme: Scheme | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Estimate:
    """Estimates what `count` would take and give, with the same arguments.

    Here `timeout` is the time to spend, by default 30 seconds; the estimate of a short count stops
    sooner. With a `shard` (I, K), the time is that of `count_shard`, and the count is still that
    of the whole puzzle.

    >>> found = estimate(18, timeout=0.1)
    >>> abs(found.count - 666090624) < 6 * found.standard_error
    True
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    run = _native.Run(threads, None, progress)
    return Estimate(*_native.estimate(puzzle, shard, backend, scheme, timeout, run))
