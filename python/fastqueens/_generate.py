"""New puzzles with exactly one solution."""

from __future__ import annotations

from dataclasses import dataclass

from . import _native
from ._board import Solution, solution_maker
from ._puzzle import Puzzle, puzzle_of
from ._seed import seed_or_new
from ._types import Difficulty, Rules


@dataclass(frozen=True)
class Level:
    """A `puzzle`, its only `solution`, and the `difficulty` of the hardest deduction it needs.

    Jupyter draws the puzzle.
    """

    puzzle: Puzzle
    solution: Solution
    difficulty: Difficulty

    def _repr_svg_(self) -> str | None:
        return self.puzzle._repr_svg_()


def generate(
    size: int,
    count: int = 1,
    *,
    rules: Rules | None = None,
    difficulty: Difficulty | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Level]:
    """`count` puzzles that have one solution and need no guess, no two alike under symmetry.

    The `rules` "regions" make regions, of a side from 5 to 16. The others make fixed queens, of
    which none can be spared, on a side from 4 to 32. A `seed` gives the same puzzles as
    `queens generate --seed`; without one each call differs. If a small side has too few, it gives
    up with `TimeoutError`.

    >>> [level] = generate(7, rules="regions", difficulty="medium")
    >>> list(solutions(level.puzzle)) == [level.solution]
    True
    """
    run = _native.Run(threads, timeout, None)
    levels = _native.generate(size, count, rules, difficulty, seed_or_new(seed), run)
    return [_level(*level) for level in levels]


def _level(native: _native.Puzzle, columns: list[int], difficulty: Difficulty) -> Level:
    puzzle = puzzle_of(native)
    return Level(puzzle, solution_maker(puzzle)(columns), difficulty)
