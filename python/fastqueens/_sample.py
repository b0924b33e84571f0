"""Solutions drawn at random, each exactly uniform."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _native
from ._board import Solution, solution_maker
from ._ledger import open_ledger
from ._puzzle import Puzzle, PuzzleLike, as_puzzle
from ._seed import seed_or_new
from ._types import Path, Progress, Rules, Squares

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def sample(
    puzzle: PuzzleLike,
    count: int = 1,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    seed: int | None = None,
    checkpoint: Path | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> list[Solution] | None:
    """`count` independent solutions, each exactly uniform, or `None` if there is no solution.

    The puzzle is as for the function `count`, and is counted first, unless `checkpoint` names its
    finished ledger. `progress` runs once for the counting and once for the drawing. A `seed` gives
    the same solutions as `queens sample --seed`; without one each call differs.

    >>> len(sample(12, 1000)), sample(3)
    (1000, None)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    array = _draw(puzzle, count, seed, checkpoint, _native.Run(threads, timeout, progress))
    return None if array is None else list(map(solution_maker(puzzle), array.tolist()))


def sample_array(
    puzzle: PuzzleLike,
    count: int = 1,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    seed: int | None = None,
    checkpoint: Path | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> NDArray[np.int32] | None:
    """`sample` as a NumPy array with a solution in each row, of at most 2^31 numbers in all.

    >>> sample_array(14, 5000).shape
    (5000, 14)
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    return _draw(puzzle, count, seed, checkpoint, _native.Run(threads, timeout, progress))


def _draw(
    puzzle: Puzzle, count: int, seed: int | None, checkpoint: Path | None, run: _native.Run
) -> NDArray[np.int32] | None:
    seed = seed_or_new(seed)
    if checkpoint is None:
        columns = _native.sample(puzzle, count, seed, None, run)
    else:
        with open_ledger(puzzle, checkpoint) as ledger:
            ledger.run(run)
            columns = _native.sample(puzzle, count, seed, ledger, run)
    return None if columns is None else columns.reshape(count, puzzle.size)
