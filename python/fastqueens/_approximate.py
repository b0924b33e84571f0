"""A Monte Carlo estimate of a count that is too large to make."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _native
from ._puzzle import PuzzleLike, as_puzzle
from ._seed import seed_or_new
from ._sources import warn
from ._types import Progress, Rules, Squares


@dataclass(frozen=True)
class Approximation:
    """About 10 ** `log10` solutions, with one standard error of `relative_error` times that.

    Unless it is `reliable`, the `runs` were too few for that error to be trusted. `log10` is minus
    infinity if no solution was met, which is a proof only if it is `reliable`.
    """

    log10: float
    relative_error: float
    reliable: bool
    runs: int
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


def count_approximate(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Approximation:
    """An unbiased estimate of the number of solutions, for a side of up to 10,000.

    The puzzle is as for `count`. Here `timeout` is the time to spend, by default 10 seconds, and a
    warning says if that was too short. Without a `seed` each call is independent of the others.

    >>> round(count_approximate(20, timeout=0.5).log10)
    11
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    run = _native.Run(threads, None, progress)
    found = Approximation(*_native.count_approximate(puzzle, seed_or_new(seed), timeout, run))
    if not found.reliable:
        warn([f"{found.runs} runs are too few for this estimate to be trusted: raise timeout"])
    return found
