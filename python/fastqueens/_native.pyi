"""The compiled engine. Only this package calls it; python/src has the details."""

from collections.abc import Iterable, Sequence
from typing import Any, BinaryIO, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._attack import Position
from ._puzzle import Puzzle
from ._types import Path, Progress, Square, Squares

__all__ = [
    "VERSION",
    "Board",
    "BoardReader",
    "Grading",
    "Ledger",
    "Run",
    "Solutions",
    "attackers",
    "check",
    "count",
    "count_approximate",
    "count_by_square",
    "count_piece",
    "estimate",
    "normalize_puzzle",
    "position_svg",
    "puzzle_model",
    "puzzle_svg",
    "rank",
    "read_position",
    "read_puzzles",
    "sample",
    "show",
    "solve",
    "solve_array",
    "vegas",
    "vegas_table",
]

_PuzzleFields: TypeAlias = tuple[int, list[Square], list[Square], list[int], list[int]]
_Figure: TypeAlias = tuple[float, tuple[float, float] | None]

VERSION: str

@final
class Run:
    def __new__(
        cls, threads: int | None, timeout: float | None, progress: Progress | None
    ) -> Self: ...
    def poll(self) -> None: ...

@final
class Board:
    @staticmethod
    def from_columns(columns: Iterable[int], size: int | None, base: int | None) -> Board: ...
    @staticmethod
    def from_squares(queens: Squares, size: int | None, base: int | None) -> Board: ...
    def size(self) -> int: ...
    def queens(self) -> list[Square]: ...
    def columns(self) -> list[int] | None: ...
    def svg(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class BoardReader:
    def __new__(
        cls, file: BinaryIO, format: str | None, size: int | None, base: int | None, strict: bool
    ) -> Self: ...
    def next_board(self) -> Board | None: ...
    def warnings(self) -> list[str]: ...

@final
class Grading:
    def __new__(cls, puzzle: Puzzle | None, unique: bool, reports: bool, run: Run) -> Self: ...
    def of_text(
        self, file: BinaryIO, format: str | None, size: int | None, base: int | None, strict: bool
    ) -> dict[str, Any]: ...
    def of_values(
        self, boards: Iterable[Board | str] | NDArray[np.integer[Any]], base: int | None
    ) -> dict[str, Any]: ...

@final
class Solutions:
    def __new__(
        cls,
        puzzle: Puzzle,
        limit: int | None,
        skip: int,
        unique: bool,
        symmetry: str | None,
        method: str,
        backend: str | None,
        run: Run,
    ) -> Self: ...
    def batch(self, most: int) -> list[tuple[int, ...]]: ...
    def rest(self) -> tuple[int, NDArray[np.int32]]: ...

@final
class Ledger:
    def __new__(
        cls,
        puzzle: Puzzle,
        path: Path | None,
        unique: bool,
        backend: str | None,
        scheme: str | None,
    ) -> Self: ...
    def lock_descriptor(self) -> int | None: ...
    def warnings(self) -> list[str]: ...
    def scheme(self) -> str: ...
    def progress(self) -> tuple[int, int]: ...
    def next_piece(self) -> list[int] | None: ...
    def record(self, units: list[int], subtotals: list[int]) -> None: ...
    def run(self, run: Run) -> None: ...
    def total(self, run: Run) -> tuple[int, int | None] | None: ...
    def close(self) -> None: ...

def normalize_puzzle(puzzle: object) -> _PuzzleFields: ...
def read_puzzles(
    file: BinaryIO, diagonals: int | None
) -> tuple[list[_PuzzleFields], list[str]]: ...
def puzzle_model(puzzle: Puzzle, lp: bool) -> str: ...
def puzzle_svg(puzzle: Puzzle) -> str | None: ...
def show(boards: Iterable[Board], format: str, base: int | None) -> str: ...
def check(board: Board, puzzle: Puzzle | None, run: Run) -> dict[str, Any]: ...
def count(
    puzzle: Puzzle,
    unique: bool,
    symmetry: str | None,
    method: str,
    backend: str | None,
    scheme: str | None,
    run: Run,
) -> int: ...
def count_approximate(
    puzzle: Puzzle, seed: int, budget: float | None, run: Run
) -> tuple[float, float, bool, int, str]: ...
def count_by_square(
    puzzle: Puzzle, backend: str | None, run: Run
) -> tuple[int, list[list[int]], str | None]: ...
def sample(
    puzzle: Puzzle, count: int, seed: int, ledger: Ledger | None, run: Run
) -> NDArray[np.int32] | None: ...
def rank(puzzle: Puzzle, board: Board, run: Run) -> int: ...
def estimate(
    puzzle: Puzzle,
    shard: tuple[int, int],
    backend: str | None,
    scheme: str | None,
    budget: float | None,
    run: Run,
) -> tuple[float, float, float, int, float, float, int, int, int]: ...
def count_piece(puzzle: Puzzle, scheme: str, units: list[int], run: Run) -> list[int]: ...
def solve(
    puzzle: Puzzle, seed: int | None, run: Run
) -> tuple[tuple[int, ...] | None, str, int]: ...
def solve_array(puzzle: Puzzle, seed: int | None, run: Run) -> NDArray[np.int32] | None: ...
def attackers(position: Position) -> list[Square]: ...
def read_position(
    file: BinaryIO, king: Sequence[int] | None, size: int | None
) -> tuple[tuple[list[Square], Square, int, list[Square]], list[str]]: ...
def position_svg(position: Position) -> str | None: ...
def vegas(
    size: int, stop: int | None, seed: int, attempts: int | None, run: Run
) -> list[int] | None: ...
def vegas_table(
    size: int, trials: int | None, stop: int | None, seed: int, run: Run
) -> tuple[list[tuple[int, list[_Figure | None]]], int | None, str, str]: ...
