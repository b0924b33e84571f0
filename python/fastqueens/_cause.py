"""Why the engine raised an exception, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Cause:
    """The `cause` attribute of an exception that the engine raises.

    `name` never changes, and says which `facts` there are. `location` is the line and column, both
    from 1, where a text could not be read, and `file` is the file that the exception concerns.

    >>> try:
    ...     count(40)
    ... except ValueError as error:
    ...     cause = Cause.of(error)
    >>> cause.name, cause.facts
    ('row_limit', {'task': 'count', 'rows': 40, 'limit': 32})
    """

    name: str
    facts: Mapping[str, Any]
    location: tuple[int, int] | None = None
    file: str | None = None

    @staticmethod
    def of(error: BaseException) -> Cause | None:
        """The cause of any exception, or `None` if the engine did not raise it."""
        cause = getattr(error, "cause", None)
        return cause if isinstance(cause, Cause) else None
