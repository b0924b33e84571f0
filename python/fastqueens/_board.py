"""Solutions and other boards: built from values or read from text."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sized
from functools import partial
from itertools import chain, islice
from typing import Any, TypeAlias

from . import _native
from ._puzzle import Puzzle, PuzzleLike, as_puzzle
from ._sources import is_text, open_file, open_text, warn
from ._types import File, Readable, Rules, Square, Text

BoardLike: TypeAlias = "Board | Text | Iterable[Any]"


class Solution(tuple[int, ...]):
    """The column of the queen in each row: a tuple that draws itself in Jupyter.

    One that was found under other rules, or among regions, keeps them. It is drawn, checked and
    ranked by them unless a call names a puzzle or rules.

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
        return picture(Board(self), own_puzzle(self))


class _RuledSolution(Solution):
    """A solution under other rules. Its puzzle has just those, and any regions."""

    _puzzle: Puzzle


def solution_maker(puzzle: Puzzle) -> Callable[[Iterable[int]], Solution]:
    """What turns columns into a solution of this puzzle."""
    if puzzle.rules == "queens":
        return Solution
    bare = Puzzle(puzzle.size, rules=puzzle.rules, regions=puzzle.regions)

    def make(columns: Iterable[int]) -> Solution:
        solution = _RuledSolution(columns)
        solution._puzzle = bare
        return solution

    return make


def own_puzzle(board: object) -> Puzzle | None:
    """The rules and regions that a solution has kept."""
    return board._puzzle if isinstance(board, _RuledSolution) else None


def puzzle_for(
    board: object, size: int | None, puzzle: PuzzleLike | None, rules: Rules | None
) -> Puzzle | None:
    """What a board is held to: the puzzle, else its own rules, else the open board of `size`."""
    if puzzle is None:
        own = own_puzzle(board)
        puzzle = own if own is not None and rules in (None, own.rules) else size
    return None if puzzle is None else as_puzzle(puzzle, rules=rules)


class Board:
    """Any queens on a board: somebody's answer. Jupyter draws it with its conflicts marked.

    `board` is a list or array of columns, of (row, column) pairs or of a grid's rows; a dict from
    row to column; a text in any format that `queens check` reads; or such a file, open or as a
    `pathlib.Path`. `size` is needed only where the queens do not reach the edge, and `base=1` reads
    numbers that start from 1. `format` and `strict` are for a text, as in `read_boards`.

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
        if is_text(board):
            self._board = _only(read_text(board, size, base, format, strict))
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
        return self._board.columns()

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
        return f"Board({list(columns)})"

    def _repr_svg_(self) -> str | None:
        return picture(self, None)


def picture(board: Board, puzzle: Puzzle | None) -> str | None:
    """The board under the puzzle's rules, or `None` if it is too large to draw."""
    try:
        return _native.show([(board._board, puzzle)], "svg", None)
    except ValueError:
        return None


def read_boards(
    path: File,
    *,
    format: str | None = None,
    size: int | None = None,
    base: int | None = None,
    strict: bool = False,
) -> Iterator[Board]:
    """Reads the boards of a file lazily, in any format that `queens check` reads.

    `path` may also be an open file. `format`, `size` and `base` settle what the text leaves open.
    Lines that hold no board are passed over with a warning, or with `strict` are an error.
    """
    with open_file(path) as file:
        for native in _read(file, format, size, base, strict):
            board = Board.__new__(Board)
            board._board = native
            yield board


def native_board(board: object, size: int | None, base: int | None) -> _native.Board:
    """One board, from whatever describes it."""
    if isinstance(board, Board):
        return board._board if size is None else _native.Board.from_squares(board.queens, size, 0)
    if is_text(board):
        return _only(read_text(board, size, base))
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
    return _only(_read(io.StringIO(json.dumps(grid, ensure_ascii=False)), None, size, base))


def _cell(cell: str | float) -> str | int:
    """A grid's cell as the reader knows it, from NumPy's numbers and from booleans too."""
    if isinstance(cell, str):
        return cell
    if cell not in (0, 1):
        raise ValueError("this takes exactly one board: use check_all for a list of them")
    return int(cell)


def each_board(boards: object) -> tuple[object, Iterator[Any]]:
    """The first item of an iterable or `None`, and all its items. One alone is a list of one."""
    if isinstance(boards, Board | Solution | Mapping | Puzzle):
        return boards, iter([boards])
    if not isinstance(boards, Iterable):
        raise TypeError(f"boards: expected a list or a text, not {type(boards).__name__}")
    items = iter(boards)
    head = list(islice(items, 1))
    if head and not (isinstance(head[0], Iterable | Board | Puzzle) or is_text(head[0])):
        return boards, iter([boards if isinstance(boards, Sized) else chain(head, items)])
    return next(iter(head), None), chain(head, items)


def read_text(
    text: Text, size: int | None, base: int | None, format: str | None = None, strict: bool = False
) -> Iterator[_native.Board]:
    with open_text(text) as file:
        yield from _read(file, format, size, base, strict)


def _read(
    file: Readable, format: str | None, size: int | None, base: int | None, strict: bool = False
) -> Iterator[_native.Board]:
    reader = _native.BoardReader(file, format, size, base, strict)
    yield from iter(reader.next_board, None)
    warn(reader.warnings())


def _only(boards: Iterator[_native.Board]) -> _native.Board:
    first = list(islice(boards, 2))
    if len(first) != 1:
        raise ValueError("this takes exactly one board: use check_all or read_boards for a list")
    return first[0]
