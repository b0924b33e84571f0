"""Solutions and other boards: built from values, read from text and written as text."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sized
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO, TypeAlias

from . import _native
from ._sources import named_file, text_file, warn
from ._types import Format, Path, Square

BoardLike: TypeAlias = "Board | str | bytes | os.PathLike[str] | Iterable[Any]"


class Solution(tuple[int, ...]):
    """The column of the queen in each row: a tuple that draws itself in Jupyter.

    >>> solution = solve(4)
    >>> solution == (1, 3, 0, 2), solution.size, solution.queens[0]
    (True, 4, (0, 1))
    """

    __slots__ = ()

    @property
    def size(self) -> int:
        """The side of the board."""
        return len(self)

    @property
    def queens(self) -> tuple[Square, ...]:
        """The queens' squares, from the top."""
        return tuple(enumerate(self))

    def _repr_svg_(self) -> str | None:
        return Board(self)._repr_svg_()


class Board:
    """Any queens on a board: somebody's answer. Jupyter draws it with its conflicts marked.

    `board` is a list or array of columns, of (row, column) pairs or of a grid's rows; a dict from
    row to column; a text in any format that `queens check` reads; or a `pathlib.Path` to such a
    text. `size` is needed only where the queens do not reach the edge, and `base=1` reads numbers
    that start from 1. `format` and `strict` are for a text, as in `read_boards`.

    >>> Board([".Q..", "...Q", "Q...", "..Q."]) == Board("b4 d3 a2 c1") == Board([1, 3, 0, 2])
    True
    >>> Board([(1, 1), (3, 2)], size=4, base=1)
    Board([(0, 0), (2, 1)], size=4)
    """

    __slots__ = ("_board",)

    def __init__(
        self,
        board: BoardLike,
        *,
        size: int | None = None,
        base: int | None = None,
        format: str | None = None,
        strict: bool = False,
    ) -> None:
        if isinstance(board, str | bytes | os.PathLike):
            self._board = _only(_read_text_or_file(board, size, base, format, strict))
        elif format is not None or strict:
            raise TypeError("format and strict are for a text or a file")
        else:
            self._board = native_board(board, size, base)

    @property
    def size(self) -> int:
        """The side of the board."""
        return self._board.size()

    @property
    def queens(self) -> tuple[Square, ...]:
        """The queens' squares, sorted."""
        return tuple(self._board.queens())

    @property
    def columns(self) -> tuple[int, ...] | None:
        """The column of the queen in each row, if every row has exactly one."""
        columns = self._board.columns()
        return None if columns is None else tuple(columns)

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._board)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Board, size=self.size), (self.queens,)

    def __repr__(self) -> str:
        if self.size > 1000:
            return f"<Board of size {self.size}>"
        columns = self._board.columns()
        if columns is None:
            return f"Board({self._board.queens()}, size={self.size})"
        return f"Board({columns})"

    def _repr_svg_(self) -> str | None:
        return self._board.svg()


def read_boards(
    path: Path,
    *,
    format: str | None = None,
    size: int | None = None,
    base: int | None = None,
    strict: bool = False,
) -> Iterator[Board]:
    """Reads the boards of a file lazily, in any format that `queens check` reads.

    `format`, `size` and `base` settle what the text leaves open. Lines that hold no board are
    passed over with a warning, or with `strict` are an error.
    """
    with named_file(path) as file:
        for native in _read(file, format, size, base, strict):
            board = Board.__new__(Board)
            board._board = native
            yield board


class _Picture(str):
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def show(
    boards: BoardLike,
    format: Format = "grid",
    *,
    base: int | None = None,
    to_base: int | None = None,
) -> str:
    """Writes one board or many as text. Jupyter draws an "svg".

    `base` numbers what is read and written, and `to_base` what is written alone. A `Solution` or
    a `Board` is already read, so for it the two are the same.

    >>> print(show([1, 3, 0, 2]), end="")
    .Q..
    ...Q
    Q...
    ..Q.
    >>> print(show(solutions(4), "fen"), end="")
    1Q2/3Q/Q3/2Q1
    2Q1/Q3/3Q/1Q2
    """
    written_base = base if to_base is None else to_base
    text = _native.show(native_boards(boards, base), format, written_base)
    return _Picture(text) if format.lower() == "svg" else text


def native_board(board: BoardLike, size: int | None, base: int | None) -> _native.Board:
    """One board, from whatever describes it."""
    if isinstance(board, Board):
        return board._board if size is None else _native.Board.from_squares(board.queens, size, 0)
    if isinstance(board, str | bytes | os.PathLike):
        return _only(_read_text_or_file(board, size, base))
    if not isinstance(board, Iterable):
        raise TypeError(f"board: expected columns, squares or a text, not {type(board).__name__}")
    if isinstance(board, Mapping):
        board = board.items()
    rows: Any = board if isinstance(board, Sized) else list(board)
    first = next(iter(rows), 0)
    if not isinstance(first, Collection):
        return _native.Board.from_columns(rows, size, 0 if isinstance(rows, Solution) else base)
    if len(first) == 2 and not any(isinstance(part, str) for part in first):
        return _native.Board.from_squares(rows, size, base)
    # The reader knows every way to write the rows of a grid.
    grid = [row if isinstance(row, str) else list(map(_cell, row)) for row in rows]
    return _only(_read(text_file(json.dumps(grid, ensure_ascii=False)), None, size, base))


def _cell(cell: str | float) -> str | int:
    """A grid's cell as the reader knows it, from NumPy's numbers and from booleans too."""
    if isinstance(cell, str):
        return cell
    if cell not in (0, 1):
        raise ValueError("this takes exactly one board: use check_all for a list of them")
    return int(cell)


def native_boards(boards: BoardLike, base: int | None) -> Iterator[_native.Board]:
    """The boards of a text, a file or an iterable. A board alone is a list of one."""
    if isinstance(boards, str | bytes | os.PathLike):
        return _read_text_or_file(boards, None, base)
    return (native_board(board, None, base) for board in each_board(boards))


def each_board(boards: Board | Iterable[Any]) -> Iterator[BoardLike]:
    """What describes each board of an iterable. A board alone is a list of one."""
    if isinstance(boards, Board | Solution | Mapping):
        return iter([boards])
    items = iter(boards)
    head = list(islice(items, 1))
    if head and not isinstance(head[0], Iterable | Board | os.PathLike):
        return iter([boards if isinstance(boards, Sized) else chain(head, items)])
    return chain(head, items)


def _read_text_or_file(
    source: str | bytes | os.PathLike[str],
    size: int | None,
    base: int | None,
    format: str | None = None,
    strict: bool = False,
) -> Iterator[_native.Board]:
    if isinstance(source, os.PathLike):
        boards = read_boards(source, format=format, size=size, base=base, strict=strict)
        return (board._board for board in boards)
    return _read(text_file(source), format, size, base, strict)


def _read(
    file: BinaryIO, format: str | None, size: int | None, base: int | None, strict: bool = False
) -> Iterator[_native.Board]:
    reader = _native.BoardReader(file, format, size, base, strict)
    yield from iter(reader.next_board, None)
    warn(reader.warnings())


def _only(boards: Iterator[_native.Board]) -> _native.Board:
    first = list(islice(boards, 2))
    if len(first) != 1:
        raise ValueError("this takes exactly one board: use check_all or read_boards for a list")
    return first[0]
