"""The names that several signatures share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

Square: TypeAlias = tuple[int, int]
Squares: TypeAlias = Iterable[Sequence[int]]
Path: TypeAlias = str | os.PathLike[str]
Progress: TypeAlias = Callable[[int, int], object]
Method: TypeAlias = Literal["auto", "scan", "sets", "bitmask"]
Turn: TypeAlias = Literal["half", "quarter"]
Scheme: TypeAlias = Literal["colors-1", "colors-2", "rows-1"]
Format: TypeAlias = Literal["grid", "columns", "json", "leetcode", "chess", "fen", "svg"]
