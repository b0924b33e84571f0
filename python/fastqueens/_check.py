"""Judging other people's answers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from . import _native
from ._board import Board, BoardLike, Solution, each_board, picture, puzzle_for, solution_maker
from ._puzzle import Puzzle, PuzzleLike
from ._sources import is_text, open_text, warn
from ._types import Progress, Rules, Square

_T = TypeVar("_T")


class Line(NamedTuple):
    """A row, a column, or the diagonal with this `value` of row + column or row - column."""

    kind: Literal["row", "column", "sum", "diff"]
    value: int


class Conflict(NamedTuple):
    """Two queens that attack each other, and the line that they share."""

    first: Square
    second: Square
    line: Line


class OtherPair(NamedTuple):
    """Two queens that attack each other only under other rules, and how."""

    first: Square
    second: Square
    attack: Literal["wrapped_sum", "wrapped_diff", "knight_move", "touch", "region"]


@dataclass(frozen=True)
class Findings(Generic[_T]):
    """The faults of one kind: their `count`, and the `first` ten. It is true if there are any."""

    count: int
    first: tuple[_T, ...]

    def __bool__(self) -> bool:
        return self.count > 0


@dataclass(frozen=True, repr=False)
class Verdict:
    """Everything that keeps a board from being a solution. It is true if the board is valid.

    `attacking_pairs` counts two queens on a line even with a third between them, and `other_pairs`
    has the attacks that other rules add. Against a puzzle, `expected_size` is its size if the board
    has another, `missing_queens` are its fixed queens that the board lacks, and `forbidden_queens`
    stand where it allows none.
    """

    board: Board
    is_valid: bool
    size: int
    expected_size: int | None
    attacking_pairs: Findings[Conflict]
    empty_rows: Findings[int]
    missing_queens: Findings[Square]
    forbidden_queens: Findings[Square]
    _text: str
    _reasons: list[list[str]] = field(compare=False)
    other_pairs: Findings[OtherPair] = Findings(0, ())
    _puzzle: Puzzle | None = field(default=None, compare=False)

    def reasons(self, base: int = 0) -> list[str]:
        """A sentence for each named fault, with rows and columns numbered from `base`."""
        if base not in (0, 1):
            raise ValueError(f"base must be 0 or 1, not {base!r}")
        return list(self._reasons[base])

    def __bool__(self) -> bool:
        return self.is_valid

    def __str__(self) -> str:
        return "\n  ".join([self._text, *self.reasons()])

    def __repr__(self) -> str:
        return f"<Verdict {self._text}>"

    def _repr_svg_(self) -> str | None:
        # A picture of the board alone would not show how it fails a puzzle.
        fails_puzzle = (
            self.expected_size is not None or self.missing_queens or self.forbidden_queens
        )
        return None if fails_puzzle else picture(self.board, self._puzzle)


@dataclass(frozen=True)
class LikelyCause:
    """A mistake that the faults of a list point to. It prints as its `text`.

    `name` is the one that `queens check` gives it, such as "stops_early". It accounts for `boards`
    boards of the list, which is 0 if it is about missing solutions or the total.
    """

    name: str
    boards: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class ListVerdict:
    """Everything that keeps a list from being exactly the solutions. It is true if nothing does.

    Of `boards` boards, `found` are different solutions. `invalid` and `duplicates` hold places in
    the list, from 0. `total` is `None` if solutions are missing and counting them would take
    long; then `missing` holds only some, and its count is a lower bound.

    `unreadable` says for each such place among the invalid ones why its board could not be read.
    The boards were read as numbered from `base`. Of a text, `passed_over` lines hold no board, and
    `wrong_total` is the total that it states, if that is wrong.
    """

    is_valid: bool
    is_complete: bool
    size: int
    boards: int
    found: int
    total: int | None
    invalid: Findings[int]
    duplicates: Findings[int]
    missing: Findings[Solution]
    _text: str
    likely_causes: tuple[LikelyCause, ...]
    wrong_total: int | None
    unreadable: dict[int, str] = field(compare=False)
    base: int = field(compare=False)
    passed_over: int = field(compare=False)

    def __bool__(self) -> bool:
        return self.is_valid

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<ListVerdict {self._text}>"


def check(
    board: BoardLike,
    *,
    puzzle: PuzzleLike | None = None,
    rules: Rules | None = None,
    size: int | None = None,
    base: int | None = None,
    format: str | None = None,
    strict: bool = False,
) -> Verdict:
    """Says whether a board is a solution, and if not, why, in time linear in its queens.

    With a `puzzle` the board must answer it, and with `rules` obey them. The other arguments are as
    for `Board`.

    >>> bool(check([1, 3, 0, 2]))
    True
    >>> print(check("0 2 4 1 3 5"))
    invalid: 1 attacking pair
      (0,0) attacks (5,5) on the diagonal r-c = 0
    """
    read = Board(board, size=size, base=base, format=format, strict=strict)
    puzzle = puzzle_for(board, read.size, puzzle, rules)
    fields = _native.check(read._board, puzzle, _native.Run(None, None, None))
    _wrap(fields, "other_pairs", OtherPair._make)
    _wrap(fields, "attacking_pairs", lambda pair: Conflict(pair[0], pair[1], Line(*pair[2])))
    for name in ("empty_rows", "missing_queens", "forbidden_queens"):
        _wrap(fields, name)
    text, reasons = fields.pop("text"), fields.pop("reasons")
    return Verdict(board=read, _text=text, _reasons=reasons, _puzzle=puzzle, **fields)


def check_all(
    boards: BoardLike,
    *,
    puzzle: PuzzleLike | None = None,
    rules: Rules | None = None,
    unique: bool = False,
    errors: Literal["raise", "report"] = "raise",
    size: int | None = None,
    base: int | None = None,
    format: str | None = None,
    strict: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> ListVerdict:
    """Says whether a list holds every solution once, in any order, and nothing else.

    `boards` is an iterable of boards, an array with a board in each row, a text, an open file or a
    `pathlib.Path`. Without a `puzzle`, most boards give the size. `unique` expects one solution,
    any one, of each class under rotation and reflection. The other arguments are as for `check`.

    A board that cannot be read is an exception, or with `errors="report"` an invalid board. So is
    the rest of a text, from a crash message or anything else that ends its reading.

    >>> verdict = check_all([[1, 3, 0, 2], [1, 3, 0, 2]])
    >>> print(verdict)
    incomplete: 1 of 2 solutions, 1 missing, 1 duplicate
    >>> verdict.missing.first
    ((2, 0, 3, 1),)
    """
    if errors not in ("raise", "report"):
        raise ValueError(f"errors must be 'raise' or 'report', not {errors!r}")
    reports, run = errors == "report", _native.Run(threads, timeout, progress)
    first, items = (None, iter(())) if is_text(boards) else each_board(boards)
    puzzle = puzzle_for(first, size, puzzle, rules)
    grading = _native.Grading(puzzle, rules, unique, reports, run)

    def read(board: BoardLike) -> _native.Board | str:
        try:
            return Board(board, size=size, base=base, format=format, strict=strict)._board
        except (TypeError, ValueError) as error:
            if not reports:
                raise
            return str(error)

    array: Any = boards
    is_array = getattr(array, "ndim", None) == 2 and array.dtype.kind in "iu"
    if is_text(boards):
        with open_text(boards) as file:
            fields = grading.of_text(file, format, size, base, strict)
    elif is_array and size is None and format is None and not strict and not reports:
        fields = grading.of_values(array, base)
    else:
        fields = grading.of_values(map(read, items), base)

    warn(fields.pop("warnings"))
    _wrap(fields, "missing", solution_maker(puzzle or Puzzle(fields["size"], rules=rules)))
    for name in ("invalid", "duplicates"):
        _wrap(fields, name)
    fields["unreadable"] = dict(fields["unreadable"])
    fields["likely_causes"] = tuple(LikelyCause(*cause) for cause in fields["likely_causes"])
    return ListVerdict(_text=fields.pop("text"), **fields)


def _wrap(
    fields: dict[str, Any], name: str, item: Callable[[Any], object] = lambda same: same
) -> None:
    count, first = fields[name]
    fields[name] = Findings(count, tuple(map(item, first)))
