"""A search, one step at a time."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from . import _native
from ._puzzle import PuzzleLike, as_puzzle
from ._seed import seed_for
from ._types import Rules, Square, Squares, Textbook


@dataclass(frozen=True)
class Totals:
    """The work of a search.

    `tests` are safety tests, and `reads` the squares, sets or masks that they looked at. `moves`
    are those that a local search made or declined, or the generations that it bred.
    """

    tests: int
    reads: int
    placements: int
    backtracks: int
    restarts: int
    solutions: int
    moves: int


@dataclass(frozen=True, repr=False)
class Step:
    """An `event` of a search, such as "try", "place" or "move". It prints as its `text`.

    `square` is the one that it concerns, if any. The `queens`, the method's `state` and the
    `totals` are those just after it. `event`, `state` and the other `facts`, such as the "cause" of
    a "reject", have the names of `queens explain --format json`.
    """

    event: str
    square: Square | None
    facts: Mapping[str, Any]
    queens: tuple[Square, ...]
    state: Mapping[str, Any]
    totals: Totals
    text: str

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.text}>"


class Trace(Iterator[Step]):
    """What `explain` gives: an iterator of steps, each made when it is asked for.

    Jupyter draws the search from its start: the tree, or for a local search the attacking pairs
    over time. `seed` repeats a random search, and is `None` for the others.
    """

    def __init__(self, trace: _native.Trace, seed: int | None) -> None:
        self._trace, self.seed = trace, seed

    def __next__(self) -> Step:
        if (step := self._trace.next_step()) is None:
            raise StopIteration
        data, text, queens, totals = step
        facts = json.loads(data, object_hook=lambda it: {key: _frozen(it[key]) for key in it})
        event, square, state = facts.pop("event"), facts.pop("square", None), facts.pop("state")
        for name in ("columns", "queens"):
            facts.pop(name, None)
        return Step(event, square, facts, tuple(queens), state, Totals(*totals), text)

    def totals(self, *, timeout: float | None = None) -> Totals:
        """The work of the whole search, from its start, far sooner than by taking every step."""
        return Totals(*self._trace.totals(_native.Run(None, timeout, None)))

    def _repr_svg_(self) -> str | None:
        return self._trace.svg()


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def explain(
    puzzle: PuzzleLike,
    *,
    queens: Squares = (),
    blocked: Squares = (),
    sums: Iterable[int] = (),
    diffs: Iterable[int] = (),
    rules: Rules | None = None,
    method: Textbook = "scan",
    all: bool = False,
    stop: int | None = None,
    seed: int | None = None,
    attempts: int | None = None,
) -> Trace:
    """The steps of a textbook `method`, up to the first solution or with `all` to the end.

    They come from the code that `solve` runs, and `seed` and `attempts` are as for it. `stop` is as
    for `vegas`. If the attempts are spent, the last step is followed by `TimeoutError`.

    >>> [step.square for step in explain(4, method="forward") if step.event == "place"][-4:]
    [(0, 1), (1, 3), (2, 0), (3, 2)]
    >>> explain(8, method="sets", all=True).totals().tests
    15720
    """
    puzzle, seed = as_puzzle(puzzle, queens, blocked, sums, diffs, rules), seed_for(method, seed)
    return Trace(_native.Trace(puzzle, method, all, stop, seed, attempts), seed)
