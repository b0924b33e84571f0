"""Puzzles: built from keywords or read from text."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import BinaryIO, SupportsIndex, TypeAlias

from . import _native
from ._sources import named_file, text_file, warn
from ._types import Path, Square, Squares

_CONSTRAINTS = ("queens", "blocked", "sums", "diffs")


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A board to fill with queens, perhaps with constraints. It draws itself in Jupyter.

    `queens` are fixed, and no queen may stand on a `blocked` square, on a diagonal whose
    row + column is in `sums`, or on one whose row - column is in `diffs`. Blocked squares do not
    stop attacks.

    >>> Puzzle(8, queens=[(0, 3)], blocked=[[2, 2], [1, 1]])
    Puzzle(8, queens=((0, 3),), blocked=((1, 1), (2, 2)))
    """

    size: int
    queens: tuple[Square, ...]
    blocked: tuple[Square, ...]
    sums: tuple[int, ...]
    diffs: tuple[int, ...]

    def __init__(
        self,
        size: SupportsIndex,
        *,
        queens: Squares = (),
        blocked: Squares = (),
        sums: Iterable[int] = (),
        diffs: Iterable[int] = (),
    ) -> None:
        given = SimpleNamespace(size=size, queens=queens, blocked=blocked, sums=sums, diffs=diffs)
        for name, value in zip(vars(given), _native.normalize_puzzle(given), strict=True):
            object.__setattr__(self, name, tuple(value) if isinstance(value, list) else value)

    @staticmethod
    def parse(text: str | bytes, *, diagonals: int | None = None) -> Puzzle:
        r"""Reads one puzzle from a text in any form that `read_puzzles` reads.

        >>> Puzzle.parse(".Q.\n...\n..x")
        Puzzle(3, queens=((0, 1),), blocked=((2, 2),))
        """
        return _only(_read(text_file(text), diagonals))

    def to_dimacs(self) -> str:
        """The puzzle for a SAT solver. Variable r * size + c + 1 is a queen on (r, c)."""
        return _native.puzzle_model(self, lp=False)

    def to_lp(self) -> str:
        """The puzzle for a MIP solver, in CPLEX's LP format. `q_R_C` is a queen on (R, C)."""
        return _native.puzzle_model(self, lp=True)

    def __repr__(self) -> str:
        given = (f"{name}={getattr(self, name)}" for name in _CONSTRAINTS if getattr(self, name))
        return f"Puzzle({', '.join([str(self.size), *given])})"

    def _repr_svg_(self) -> str | None:
        return _native.puzzle_svg(self)


PuzzleLike: TypeAlias = SupportsIndex | Puzzle | Path


def read_puzzles(path: Path, *, diagonals: int | None = None) -> list[Puzzle]:
    """Reads the puzzles of a file: a grid, JSON, JSON Lines or one of CSPLib's three forms.

    `diagonals` bans only the first so many diagonals of a CSPLib diagonals file.
    """
    with named_file(path) as file:
        return _read(file, diagonals)


def as_puzzle(
    puzzle: PuzzleLike,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
) -> Puzzle:
    """The puzzle that a verb's first argument names, with the verb's constraints added."""
    if isinstance(puzzle, str | os.PathLike):
        puzzle = _only(read_puzzles(puzzle))
    if not isinstance(puzzle, Puzzle):
        return Puzzle(puzzle, queens=queens, blocked=blocked, sums=sums, diffs=diffs)
    return Puzzle(
        puzzle.size,
        queens=[*puzzle.queens, *queens],
        blocked=[*puzzle.blocked, *blocked],
        sums=[*puzzle.sums, *sums],
        diffs=[*puzzle.diffs, *diffs],
    )


def _read(file: BinaryIO, diagonals: int | None) -> list[Puzzle]:
    puzzles, warnings = _native.read_puzzles(file, diagonals)
    warn(warnings)
    return [
        Puzzle(size, queens=queens, blocked=blocked, sums=sums, diffs=diffs)
        for size, queens, blocked, sums, diffs in puzzles
    ]


def _only(puzzles: list[Puzzle]) -> Puzzle:
    if len(puzzles) != 1:
        raise ValueError(f"there are {len(puzzles)} puzzles, and this takes one: use read_puzzles")
    return puzzles[0]
