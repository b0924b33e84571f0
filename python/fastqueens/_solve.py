"""One solution, or a proof that there is none."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from . import _native
from ._board import Solution, solution_maker
from ._puzzle import PuzzleLike, as_puzzle
from ._seed import seed_for
from ._types import Progress, Rules, Squares, Textbook

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def solve(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    method: Textbook | Literal["auto"] = "auto",
    seed: int | None = None,
    attempts: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Solution | None:
    """A solution, or `None` if it is proved that there is none. The side is at most 10^8.

    `puzzle` is a board size, a `Puzzle` or a puzzle file, and `queens`, `blocked`, `sums`, `diffs`
    and `rules` add to it. A `seed` asks for a random solution, which it fixes.

    A textbook `method` takes the place of the fast engines. "vegas" and the local searches take an
    open board, and differ each time without a `seed`. They make up to `attempts` starts, for a
    local search 1000 by default, and then raise `TimeoutError`.

    >>> solve(4, blocked=[(0, 1)])
    (2, 0, 3, 1)
    >>> solve(6, queens=[(0, 0)]) is None
    True
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    solving = _native.Solving(puzzle, method, seed_for(method, seed), attempts)
    columns, _, _ = solving.solution(_native.Run(threads, timeout, progress))
    return None if columns is None else solution_maker(puzzle)(columns)


@dataclass(frozen=True)
class SolveStats:
    """The `step` that decided a puzzle, the `nodes` of the complete search, and the `seconds`."""

    step: str
    nodes: int
    seconds: float


def solve_with_stats(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    method: Textbook | Literal["auto"] = "auto",
    seed: int | None = None,
    attempts: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> tuple[Solution | None, SolveStats]:
    """`solve`, and what it took.

    >>> solution, stats = solve_with_stats(12, queens=[(0, 0)])
    >>> solution[0], stats.step, stats.nodes > 10
    (0, 'search', True)
    """
    puzzle, start = as_puzzle(puzzle, queens, blocked, sums, diffs, rules), time.perf_counter()
    solving = _native.Solving(puzzle, method, seed_for(method, seed), attempts)
    columns, step, nodes = solving.solution(_native.Run(threads, timeout, progress))
    stats = SolveStats(step, nodes, time.perf_counter() - start)
    return None if columns is None else solution_maker(puzzle)(columns), stats


def solve_array(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    method: Textbook | Literal["auto"] = "auto",
    seed: int | None = None,
    attempts: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> NDArray[np.int32] | None:
    """`solve` as a NumPy array of columns, with no Python object for each queen.

    >>> bool(check(solve_array(1_000_000)))
    True
    """
    puzzle = as_puzzle(puzzle, queens, blocked, sums, diffs, rules)
    solving = _native.Solving(puzzle, method, seed_for(method, seed), attempts)
    return solving.array(_native.Run(threads, timeout, progress))
