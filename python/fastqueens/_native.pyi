"""The compiled engine. Only this package calls it; python/src has the details."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

from ._attack import Position
from ._puzzle import Puzzle as PublicPuzzle
from ._types import Difficulty, Path, Progress, Readable, Square, Squares, Textbook

__all__ = [
    "VERSION",
    "Board",
    "BoardReader",
    "Grading",
    "Hints",
    "Ledger",
    "Listing",
    "Puzzle",
    "Run",
    "Solutions",
    "Solving",
    "Trace",
    "attackers",
    "check",
    "compare",
    "count",
    "count_approximate",
    "count_by_square",
    "count_piece",
    "estimate",
    "generate",
    "is_random",
    "merge",
    "position_svg",
    "rank",
    "read_position",
    "read_puzzles",
    "run_program",
    "sample",
    "show",
    "show_puzzles",
    "vegas",
    "vegas_table",
]

_Figure: TypeAlias = tuple[float, tuple[float, float] | None]
_Score: TypeAlias = tuple[Textbook, int, _Figure, float | None, float | None, float]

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
    def columns(self) -> tuple[int, ...] | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Puzzle:
    def __new__(
        cls, size: SupportsIndex, regions: Iterable[Iterable[str | int]] | None
    ) -> Self: ...
    @staticmethod
    def of(puzzle: PublicPuzzle) -> Puzzle: ...
    def adding(
        self,
        queens: Squares,
        blocked: Squares,
        sums: Iterable[int],
        diffs: Iterable[int],
        rules: str | None,
    ) -> Puzzle: ...
    def fields(self) -> dict[str, Any]: ...

@final
class Hints:
    def __new__(cls, puzzle: PublicPuzzle, queens: Squares, blocked: Squares, run: Run) -> Self: ...
    def next_hint(self) -> tuple[str, str, Puzzle] | None: ...

@final
class BoardReader:
    def __new__(
        cls, file: Readable, format: str | None, size: int | None, base: int | None, strict: bool
    ) -> Self: ...
    def next_board(self) -> Board | None: ...
    def warnings(self) -> list[str]: ...

@final
class Grading:
    def __new__(
        cls, puzzle: PublicPuzzle | None, rules: str | None, unique: bool, reports: bool, run: Run
    ) -> Self: ...
    def of_text(
        self, file: Readable, format: str | None, size: int | None, base: int | None, strict: bool
    ) -> dict[str, Any]: ...
    def of_values(
        self, boards: Iterable[Board | str] | NDArray[np.integer[Any]], base: int | None
    ) -> dict[str, Any]: ...

@final
class Listing:
    def __new__(
        cls,
        puzzle: PublicPuzzle,
        limit: int | None,
        skip: int,
        unique: bool,
        symmetry: str | None,
        method: str,
        backend: str | None,
    ) -> Self: ...
    def start(self, run: Run) -> Solutions: ...
    def array(self, run: Run) -> tuple[int, NDArray[np.int32]]: ...

@final
class Solutions:
    def batch(self, most: int) -> list[tuple[int, ...]]: ...

@final
class Solving:
    def __new__(
        cls, puzzle: PublicPuzzle, method: str, seed: int | None, attempts: int | None
    ) -> Self: ...
    def solution(self, run: Run) -> tuple[tuple[int, ...] | None, str, int]: ...
    def array(self, run: Run) -> NDArray[np.int32] | None: ...

@final
class Trace:
    def __new__(
        cls,
        puzzle: PublicPuzzle,
        method: str,
        all: bool,
        stop: int | None,
        seed: int | None,
        attempts: int | None,
    ) -> Self: ...
    def next_step(self) -> tuple[str, str, list[Square], list[int]] | None: ...
    def totals(self, run: Run) -> list[int]: ...
    def svg(self) -> str | None: ...

@final
class Ledger:
    def __new__(
        cls,
        puzzle: PublicPuzzle,
        path: Path | None,
        shard: tuple[int, int],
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

def run_program(arguments: list[str]) -> int: ...
def read_puzzles(
    file: Readable, diagonals: int | None, rules: str | None
) -> tuple[list[Puzzle], list[str]]: ...
def show_puzzles(puzzles: Iterable[object], format: str, base: int | None) -> str: ...
def show(
    boards: Iterable[tuple[Board, PublicPuzzle | None]], format: str, base: int | None
) -> str: ...
def generate(
    size: int, count: int, rules: str | None, difficulty: str | None, seed: int, run: Run
) -> list[tuple[Puzzle, list[int], Difficulty]]: ...
def merge(paths: Sequence[Path], audit: int, seed: int, run: Run) -> dict[str, Any]: ...
def check(board: Board, puzzle: PublicPuzzle | None, run: Run) -> dict[str, Any]: ...
def count(
    puzzle: PublicPuzzle,
    unique: bool,
    symmetry: str | None,
    method: str,
    backend: str | None,
    scheme: str | None,
    run: Run,
) -> int: ...
def count_approximate(
    puzzle: PublicPuzzle, seed: int, budget: float | None, run: Run
) -> tuple[float, float, bool, int, str]: ...
def count_by_square(
    puzzle: PublicPuzzle, backend: str | None, run: Run
) -> tuple[int, list[list[int]], str | None]: ...
def sample(
    puzzle: PublicPuzzle, count: int, seed: int, ledger: Ledger | None, run: Run
) -> NDArray[np.int32] | None: ...
def rank(puzzle: PublicPuzzle, board: Board, run: Run) -> int: ...
def estimate(
    puzzle: PublicPuzzle,
    shard: tuple[int, int],
    backend: str | None,
    scheme: str | None,
    budget: float | None,
    run: Run,
) -> tuple[float, float, float, int, float, float, int, int, int]: ...
def count_piece(puzzle: PublicPuzzle, scheme: str, units: list[int], run: Run) -> list[int]: ...
def is_random(method: str) -> bool: ...
def compare(
    size: int, methods: Sequence[str], trials: int, seed: int, run: Run
) -> tuple[list[_Score], str, str]: ...
def attackers(position: Position) -> list[Square]: ...
def read_position(
    file: Readable, king: Sequence[int] | None, size: int | None
) -> tuple[tuple[list[Square], Square, int, list[Square]], list[str]]: ...
def position_svg(position: Position) -> str | None: ...
def vegas(
    size: int, stop: int | None, seed: int, attempts: int | None, run: Run
) -> list[int] | None: ...
def vegas_table(
    size: int, trials: int | None, stop: int | None, seed: int, run: Run
) -> tuple[list[tuple[int, list[_Figure | None]]], int | None, str, str]: ...
