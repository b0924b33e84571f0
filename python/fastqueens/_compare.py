"""The textbook methods, side by side."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _native
from ._seed import seed_or_new
from ._table import Figure, PlottedTable, figure_of
from ._types import Progress, Textbook


@dataclass(frozen=True)
class Score:
    """How a `method` did in so many `trials`, of which it `solved` this share.

    The others are means for a trial, or `None` if none ended that way. A step is a queen placed
    or, in a local search, a move tried or a generation bred.
    """

    method: Textbook
    trials: int
    solved: Figure
    steps_to_success: float | None
    steps_to_failure: float | None
    squares_tested: float


@dataclass(frozen=True, repr=False)
class Comparison(PlottedTable):
    """The `scores` of some methods, in their order. It prints as a table, and Jupyter plots it."""

    size: int
    seed: int
    scores: tuple[Score, ...]
    _text: str = field(compare=False)
    _plot: str = field(compare=False)


def compare(
    size: int,
    methods: Textbook | Iterable[Textbook] = (),
    *,
    trials: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Runs `methods` on an open board: by default all, or above a side of 24 the random ones.

    A trial is one start, with no restart. A random method makes so many `trials`, and the others
    one. A `seed` gives the figures of `queens compare --seed`; without one each call differs.

    >>> hill, sideways = compare(8, ["hill", "sideways"], trials=200, seed=1).scores
    >>> hill.solved < 0.25 and sideways.solved > 0.85
    True
    """
    names, seed = [methods] if isinstance(methods, str) else list(methods), seed_or_new(seed)
    run = _native.Run(threads, timeout, progress)
    rows, text, plot = _native.compare(size, names, trials, seed, run)
    scores = (Score(row[0], row[1], figure_of(*row[2]), *row[3:]) for row in rows)
    return Comparison(size, seed, tuple(scores), text, plot)
