"""Puzzles: built from keywords or read from text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, SupportsIndex, TypeAlias

from . import _native
from ._sources import is_file, open_file, open_text, warn
from ._types import File, Readable, Rules, Square, Squares, Text


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A board to fill with queens, perhaps with constraints. It draws itself in Jupyter.

    `queens` are fixed, and no queen may stand on a `blocked` square, on a diagonal whose
    row + column is in `sums`, or on one whose row - column is in `diffs`. Blocked squares do not
    stop attacks.

    Under the `rules` "toroidal" diagonals wrap around the edges, and "superqueens" also move as
    knights. `regions[r][c]` labels the color of each square, and implies the rules "regions": one
    queen in each row, column and region, and no two touch.

    >>> Puzzle(8, queens=[(0, 3)], blocked=[[2, 2], [1, 1]])
    Puzzle(8, queens=((0, 3),), blocked=((1, 1), (2, 2)))
    >>> Puzzle(4, regions=["AABB", "AABB", "CCBB", "CDDD"]).rules
    'regions'
    """

    # The engine's copy has a slot, so that `vars` holds just the fields.
    __slots__ = ("__dict__", "__weakref__", "_puzzle")

    size: int
    queens: tuple[Square, ...]
    blocked: tuple[Square, ...]
    sums: tuple[int, ...]
    diffs: tuple[int, ...]
    rules: Rules
    regions: tuple[Sequence[str], ...] | None

    def __init__(
        self,
        size: SupportsIndex,
        *,
        queens: Squares = (),
        blocked: Squares = (),
        sums: Iterable[int] = (),
        diffs: Iterable[int] = (),
        rules: Rules | None = None,
        regions: Iterable[Iterable[str | int]] | None = None,
    ) -> None:
        if isinstance(regions, str):
            raise TypeError("regions: expected a list of rows; Puzzle.parse reads a text")
        _fill(self, _native.Puzzle(size, regions).adding(queens, blocked, sums, diffs, rules))

    @staticmethod
    def parse(text: Text, *, diagonals: int | None = None, rules: Rules | None = None) -> Puzzle:
        r"""Reads one puzzle from a text in any form that `read_puzzles` reads. `show` writes one.

        >>> Puzzle.parse(".Q.\n...\n..x")
        Puzzle(3, queens=((0, 1),), blocked=((2, 2),))
        """
        with open_text(text) as file:
            puzzles = _read(file, diagonals, rules)
        return _only(puzzles)

    def _keywords(self) -> dict[str, Any]:
        """The fields that do not go without saying."""
        unsaid = ("size", "rules") if self.rules in ("queens", "regions") else ("size",)
        given = {name: value for name, value in vars(self).items() if name not in unsaid}
        return {name: value for name, value in given.items() if value or name == self.rules}

    def __reduce__(self) -> tuple[Any, ...]:
        # As a call, which a worker whose release lacks the rules refuses.
        return partial(Puzzle, **self._keywords()), (self.size,)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """Takes a pickle of release 0.1.0."""
        Puzzle.__init__(self, **fields)

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in self._keywords().items())
        return f"Puzzle({', '.join([str(self.size), *given])})"

    def _repr_svg_(self) -> str | None:
        try:
            return _native.show_puzzles([self], "svg", None)
        except ValueError:
            return None


PuzzleLike: TypeAlias = SupportsIndex | Puzzle | File


def read_puzzles(
    path: File, *, diagonals: int | None = None, rules: Rules | None = None
) -> list[Puzzle]:
    """Reads the puzzles of a file: grids, regions, JSON, JSON Lines or CSPLib's three forms.

    `diagonals` bans only the first so many diagonals of a CSPLib diagonals file. `rules` are
    those of every puzzle, and "regions" settles that a doubtful grid is one of regions.
    """
    with open_file(path) as file:
        return _read(file, diagonals, rules)


def as_puzzle(
    puzzle: PuzzleLike,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
) -> Puzzle:
    """The puzzle that a verb's first argument names, with the verb's constraints added."""
    if is_file(puzzle):
        puzzle = _only(read_puzzles(puzzle, rules=rules))
    if not isinstance(puzzle, Puzzle):
        return Puzzle(puzzle, queens=queens, blocked=blocked, sums=sums, diffs=diffs, rules=rules)
    added = (queens, blocked, sums, diffs)
    if rules is None and all(isinstance(items, tuple) and not items for items in added):
        return puzzle
    return puzzle_of(_native.Puzzle.of(puzzle).adding(*added, rules))


def puzzle_of(native: _native.Puzzle) -> Puzzle:
    return _fill(Puzzle.__new__(Puzzle), native)


def _fill(puzzle: Puzzle, native: _native.Puzzle) -> Puzzle:
    object.__setattr__(puzzle, "_puzzle", native)
    vars(puzzle).update(native.fields())
    return puzzle


def _read(file: Readable, diagonals: int | None, rules: Rules | None) -> list[Puzzle]:
    puzzles, warnings = _native.read_puzzles(file, diagonals, rules)
    warn(warnings)
    return list(map(puzzle_of, puzzles))


def _only(puzzles: list[Puzzle]) -> Puzzle:
    if len(puzzles) != 1:
        raise ValueError(f"there are {len(puzzles)} puzzles, and this takes one: use read_puzzles")
    return puzzles[0]
