"""Every solution, lazily or as an array."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from . import _native
from ._board import Board, BoardLike, Solution, puzzle_for, solution_maker
from ._puzzle import Puzzle, PuzzleLike, as_puzzle
from ._types import Method, Progress, Rules, Squares, Turn

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Batches grow only while they take less than this, so a slow search never runs far ahead.
_QUICK_SECONDS = 0.01
_LARGEST_BATCH = 4096


def solutions(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    limit: int | None = None,
    skip: int = 0,
    unique: bool = False,
    symmetry: Turn | None = None,
    method: Method = "auto",
    backend: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Iterator[Solution]:
    """Every solution, lazily, in lexicographic order. Up to 64 rows may lack a fixed queen.

    `puzzle` is a board size, a `Puzzle` or a puzzle file, and `queens`, `blocked`, `sums`, `diffs`
    and `rules` add to it. `limit` ends the list early, and `skip` starts it after so many
    solutions, which are counted and not visited. `unique` keeps the least of each class under
    rotation and reflection, and `symmetry` those that a "half" or a "quarter" turn leaves
    unchanged. Every `method` and `backend` gives the same list.

    >>> list(solutions(7, queens=[(0, 1), (3, 6)]))
    [(1, 3, 0, 6, 4, 2, 5), (1, 5, 2, 6, 3, 0, 4)]
    >>> next(solutions(10))
    (0, 2, 5, 7, 9, 4, 8, 1, 3, 6)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    listing = _native.Listing(puzzle, limit, skip, unique, symmetry, method, backend)
    return _each(listing.start(_native.Run(threads, timeout, progress)), solution_maker(puzzle))


def _each(
    search: _native.Solutions, make: Callable[[Iterable[int]], Solution]
) -> Iterator[Solution]:
    most = 1
    while True:
        start = time.monotonic()
        batch = search.batch(most)
        if not batch:
            return
        most = min(2 * most, _LARGEST_BATCH) if time.monotonic() - start < _QUICK_SECONDS else 1
        yield from map(make, batch)


def solutions_array(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    limit: int | None = None,
    skip: int = 0,
    unique: bool = False,
    symmetry: Turn | None = None,
    method: Method = "auto",
    backend: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> NDArray[np.int32]:
    """`solutions` as a NumPy array with a solution in each row, of at most 2^31 numbers in all.

    >>> solutions_array(12).shape
    (14200, 12)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    listing = _native.Listing(puzzle, limit, skip, unique, symmetry, method, backend)
    found, columns = listing.array(_native.Run(threads, timeout, progress))
    return columns.reshape(found, puzzle.size)


def rank(
    solution: BoardLike,
    *,
    puzzle: PuzzleLike | None = None,
    rules: Rules | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many solutions come before this one in `solutions`, found by counting.

    `solution` is anything that `Board` takes, and `puzzle` and `rules` are as for `check`.

    >>> rank(next(solutions(14, skip=300_000)))
    300000
    """
    board = solution if isinstance(solution, Board) else Board(solution)
    puzzle = puzzle_for(solution, None, puzzle, rules) or Puzzle(board.size, rules=rules)
    return _native.rank(puzzle, board._board, _native.Run(threads, timeout, progress))
