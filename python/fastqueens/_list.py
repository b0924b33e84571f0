"""Every solution, lazily or as an array."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from . import _native
from ._board import Board, BoardLike, Solution
from ._puzzle import PuzzleLike, as_puzzle
from ._types import Method, Progress, Squares, Turn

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

    `puzzle` is a board size, a `Puzzle` or the path of a puzzle file, and `queens`, `blocked`,
    `sums` and `diffs` add to it. `limit` ends the list early, and `skip` starts it after so many
    solutions, which are counted and not visited. `unique` keeps the least of each class under
    rotation and reflection, and `symmetry` those that a "half" or a "quarter" turn leaves
    unchanged. Every `method` and `backend` gives the same list.

    >>> list(solutions(7, queens=[(0, 1), (3, 6)]))
    [(1, 3, 0, 6, 4, 2, 5), (1, 5, 2, 6, 3, 0, 4)]
    >>> next(solutions(10))
    (0, 2, 5, 7, 9, 4, 8, 1, 3, 6)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs)
    run = _native.Run(threads, timeout, progress)
    return _each(_native.Solutions(puzzle, limit, skip, unique, symmetry, method, backend, run))


def _each(search: _native.Solutions) -> Iterator[Solution]:
    most = 1
    while True:
        start = time.monotonic()
        batch = search.batch(most)
        if not batch:
            return
        most = min(2 * most, _LARGEST_BATCH) if time.monotonic() - start < _QUICK_SECONDS else 1
        yield from map(Solution, batch)


def solutions_array(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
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
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs)
    run = _native.Run(threads, timeout, progress)
    found, columns = _native.Solutions(
        puzzle, limit, skip, unique, symmetry, method, backend, run
    ).rest()
    return columns.reshape(found, puzzle.size)


def rank(
    solution: BoardLike,
    *,
    puzzle: PuzzleLike | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> int:
    """How many solutions come before this one in `solutions`, found by counting.

    `solution` is anything that `Board` takes, and `puzzle` is by default its open board.

    >>> rank(next(solutions(14, skip=300_000)))
    300000
    """
    board = solution if isinstance(solution, Board) else Board(solution)
    puzzle = as_puzzle(board.size if puzzle is None else puzzle)
    return _native.rank(puzzle, board._board, _native.Run(threads, timeout, progress))
