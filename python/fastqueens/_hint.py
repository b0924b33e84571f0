"""The next step of a puzzle, as a person would reason it out."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import starmap
from typing import Literal

from . import _native
from ._puzzle import Puzzle, PuzzleLike, as_puzzle, puzzle_of
from ._types import Difficulty, Rules, Square, Squares


@dataclass(frozen=True, repr=False)
class Hint:
    """An `action` on some `squares`, and its `reason`. It prints as its `text`; Jupyter draws it.

    The `reason` is a name that `queens hint` gives, such as "last_square", and has a `difficulty`
    if it is a deduction. It rests on `groups`, such as ("row", 3) or ("region", "A"), which may be
    confined `within` others. A what-if has its `forced` queens. `puzzle` is the state before the
    step, with the queens so far fixed and the marks blocked.
    """

    reason: str
    action: Literal["place", "rule_out", "take_back", "none"]
    squares: tuple[Square, ...]
    groups: tuple[tuple[str, int | str], ...]
    within: tuple[tuple[str, int | str], ...]
    forced: tuple[Square, ...]
    difficulty: Difficulty | None
    text: str
    puzzle: Puzzle
    _picture: str = field(compare=False)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Hint {self.text}>"

    def _repr_svg_(self) -> str:
        return self._picture


def hint(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Hint:
    """The simplest next step of a puzzle, whose side is at most 64.

    Here `queens` and `blocked` are a player's moves, so a wrong one is pointed out.

    >>> level = Puzzle(4, regions=["AABB", "AABB", "CCBB", "CDDD"])
    >>> print(hint(level))
    Region D lies within row 3, so rule out (3,0).
    >>> hint(level, queens=[(0, 0)]).reason
    'misplaced_queen'
    """
    puzzle = as_puzzle(puzzle, (), (), sums, diffs, rules)
    return next(hints(puzzle, queens=queens, blocked=blocked, threads=threads, timeout=timeout))


def hints(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> Iterator[Hint]:
    """Every `hint` in turn, lazily. The last says that there is one solution, several or none.

    >>> [step.reason for step in hints(4, queens=[(0, 1)])]
    ['last_square', 'last_square', 'last_square', 'solved']
    """
    puzzle = as_puzzle(puzzle, (), (), sums, diffs, rules)
    steps = _native.Hints(puzzle, queens, blocked, _native.Run(threads, timeout, None))
    return starmap(_hint, iter(steps.next_hint, None))


def _hint(text: str, picture: str, puzzle: _native.Puzzle) -> Hint:
    fields = json.loads(text)
    for name in ("squares", "forced"):
        fields[name] = tuple(map(tuple, fields[name]))
    for name in ("groups", "within"):
        fields[name] = tuple(group.popitem() for group in fields[name])
    return Hint(puzzle=puzzle_of(puzzle), _picture=picture, **fields)
