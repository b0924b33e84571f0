"""Boards and puzzles as text or as a picture."""

from __future__ import annotations

from itertools import repeat

from . import _native
from ._board import BoardLike, each_board, native_board, own_puzzle, read_text
from ._puzzle import Puzzle
from ._sources import is_text
from ._types import Format


class _Picture(str):
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def show(
    boards: BoardLike | Puzzle,
    format: Format = "grid",
    *,
    base: int | None = None,
    to_base: int | None = None,
) -> str:
    """Writes one board or many as text, or one `Puzzle` or many. Jupyter draws an "svg".

    `base` numbers what is read and written, and `to_base` what is written alone. A `Solution` or
    a `Board` is already read, so for it the two are the same.

    Puzzles are written as "grid", "json" or "svg". One alone is also written as "dimacs" for a SAT
    solver, where variable r * size + c + 1 is a queen on (r, c), or as "lp" for a MIP solver.

    >>> print(show([1, 3, 0, 2]), end="")
    .Q..
    ...Q
    Q...
    ..Q.
    >>> print(show(solutions(4), "fen"), end="")
    1Q2/3Q/Q3/2Q1
    2Q1/Q3/3Q/1Q2
    >>> print(show(Puzzle(5, queens=[(0, 0)], rules="toroidal"), "json"), end="")
    {"n":5,"rules":"toroidal","queens":[[0,0]]}
    """
    text = _write(boards, format, base, base if to_base is None else to_base)
    return _Picture(text) if format.lower() == "svg" else text


def _write(
    boards: BoardLike | Puzzle, format: Format, base: int | None, to_base: int | None
) -> str:
    if is_text(boards):
        return _native.show(zip(read_text(boards, None, base), repeat(None)), format, to_base)
    first, items = each_board(boards)
    if isinstance(first, Puzzle):
        return _native.show_puzzles(items, format, to_base)
    pairs = ((native_board(board, None, base), own_puzzle(board)) for board in items)
    return _native.show(pairs, format, to_base)
