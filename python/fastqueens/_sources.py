"""Texts and files, as the engine's readers take them."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import BinaryIO

from ._cause import Cause
from ._types import Path


def text_file(text: str | bytes) -> BinaryIO:
    """A text as a binary file. Bytes may be in any encoding that the command line reads."""
    return io.BytesIO(text.encode() if isinstance(text, str) else text)


@contextmanager
def named_file(path: Path) -> Iterator[BinaryIO]:
    """Opens a file, and puts its name in any error about what it holds."""
    with open(os.fspath(path), "rb") as file:
        try:
            yield file
        except ValueError as error:
            named = ValueError(f"{file.name}: {error}")
            if cause := Cause.of(error):
                vars(named)["cause"] = replace(cause, file=file.name)
            raise named from None


def warn(messages: Iterable[str]) -> None:
    """Issues warnings from the line of the user's code that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, stacklevel=level)
