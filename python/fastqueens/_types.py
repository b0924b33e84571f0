"""The names that several signatures share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, Protocol, TypeAlias


class Readable(Protocol):
    """An open file, of text or of bytes."""

    def read(self, size: int, /) -> str | bytes: ...


Square: TypeAlias = tuple[int, int]
Squares: TypeAlias = Iterable[Sequence[int]]
Path: TypeAlias = str | os.PathLike[str]
File: TypeAlias = Path | Readable
Text: TypeAlias = str | bytes | os.PathLike[str] | Readable
Progress: TypeAlias = Callable[[int, int], object]
Rules: TypeAlias = Literal["queens", "toroidal", "superqueens", "regions"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Method: TypeAlias = Literal["auto", "scan", "sets", "bitmask", "forward"]
Textbook: TypeAlias = Literal[
    "scan",
    "sets",
    "bitmask",
    "forward",
    "mrv",
    "vegas",
    "hill",
    "sideways",
    "anneal",
    "genetic",
    "min-conflicts",
]
Turn: TypeAlias = Literal["half", "quarter"]
Scheme: TypeAlias = Literal["colors-1", "colors-2", "rows-1"]
Format: TypeAlias = Literal[
    "grid", "columns", "digits", "json", "leetcode", "chess", "fen", "svg", "dimacs", "lp"
]
