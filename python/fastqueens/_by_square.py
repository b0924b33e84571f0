"""Where the queens of all solutions stand."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _native
from ._puzzle import PuzzleLike, as_puzzle
from ._types import Progress, Rules, Squares


@dataclass(frozen=True)
class SquareCounts:
    """`rows[r][c]` of the `total` solutions have a queen on (r, c). Jupyter draws a heat map."""

    total: int
    rows: tuple[tuple[int, ...], ...]
    _picture: str | None = field(repr=False, compare=False)

    def _repr_svg_(self) -> str | None:
        return self._picture


def count_by_square(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    backend: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> SquareCounts:
    """For each square, the exact number of solutions with a queen on it.

    The puzzle is as for `count`, with a side of at most 1,000.

    >>> count_by_square(8).rows[0]
    (4, 8, 16, 18, 18, 16, 8, 4)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    run = _native.Run(threads, timeout, progress)
    total, rows, picture = _native.count_by_square(puzzle, backend, run)
    return SquareCounts(total, tuple(map(tuple, rows)), picture)
