"""Texts and files, as the engine's readers take them.

Both take a `pathlib.Path` and an open file. They differ in a `str`, which is the text itself to
`open_text` and a path to `open_file`.
"""

from __future__ import annotations

import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from ._cause import Cause
from ._types import File, Readable, Text

if TYPE_CHECKING:
    from typing_extensions import TypeIs

_FILE_NAME = re.compile(r"[^\n]{1,1000}\.[a-zA-Z]\w{1,7}")
_NO_SUCH_PATH = (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL)
_OURS = (f"{__package__}.", "contextlib")


def is_file(value: object) -> TypeIs[File]:
    return isinstance(value, str | os.PathLike) or hasattr(value, "read")


def is_text(value: object) -> TypeIs[Text]:
    return isinstance(value, bytes) or is_file(value)


@contextmanager
def open_text(text: Text) -> Iterator[Readable]:
    """Bytes may be in any encoding that the command line reads."""
    if isinstance(text, bytes):
        yield io.BytesIO(text)
    elif isinstance(text, str):
        advice = "a str is the text itself here: for a file, give a pathlib.Path or an open file"
        try:
            yield io.BytesIO(text.encode())
        except ValueError as error:
            if _FILE_NAME.fullmatch(text) or os.path.isfile(text):
                error.args = (f"{error} ({advice})",)
            raise
        if _FILE_NAME.fullmatch(text) and os.path.isfile(text):
            warn([f"{text} was not opened, since {advice}"])
    else:
        with open_file(text) as file:
            yield file


@contextmanager
def open_file(file: File) -> Iterator[Readable]:
    """Puts the file's name in any error about what it holds. An open file is left open."""
    if isinstance(file, str | bytes | os.PathLike):
        with _open(file) as opened, open_file(opened):
            yield opened
        return
    if not hasattr(file, "read"):
        raise TypeError(f"expected a path or an open file, not {type(file).__name__}")
    try:
        yield file
    except ValueError as error:
        if isinstance(name := getattr(file, "name", None), str) and (cause := Cause.of(error)):
            error.args = (f"{name}: {error}",)
            vars(error)["cause"] = replace(cause, file=name)
        raise


def _open(path: str | bytes | os.PathLike[str]) -> io.BufferedReader:
    try:
        return open(os.fspath(path), "rb")
    except OSError as error:
        if (
            error.errno in _NO_SUCH_PATH
            and isinstance(path, str)
            and not _FILE_NAME.fullmatch(path)
        ):
            advice = "a str is a path here: for a text, give io.StringIO(text)"
            error.strerror = f"{error.strerror} ({advice})"
        raise


def warn(messages: Iterable[str]) -> None:
    """Issues warnings from the line of the user's code that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(_OURS):
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, stacklevel=level)
