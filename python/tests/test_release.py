"""Holds the package to the names and keywords of release 0.1.0. They may only be added to."""

import dataclasses
import inspect
from functools import reduce

import pytest

import fastqueens as fq

PUZZLE = "puzzle, *, queens=(), blocked=(), sums=(), diffs=()"
RUN = "threads=None, timeout=None, progress=None"
SEARCH = "unique=False, method='auto', backend=None"

PARAMETERS = {
    "Board": "board, *, size=None, base=None",
    "Findings": "count, first",
    "Position": "queens, king, *, size=8, blockers=()",
    "Position.parse": "text, *, king=None, size=None",
    "Puzzle": "size, *, queens=(), blocked=(), sums=(), diffs=()",
    "Puzzle.parse": "text, *, diagonals=None",
    "Verdict.reasons": "self, base=0",
    "attackers": "queens, king=None, *, size=None",
    "check": "board, *, puzzle=None, size=None, base=None",
    "check_all": f"boards, *, puzzle=None, unique=False, base=None, {RUN}",
    "count": f"{PUZZLE}, {SEARCH}, checkpoint=None, executor=None, {RUN}",
    "read_boards": "path, *, format=None, size=None, base=None",
    "read_puzzles": "path, *, diagonals=None",
    "show": "boards, format='grid', *, base=None, to_base=None",
    "solutions": f"{PUZZLE}, limit=None, {SEARCH}, {RUN}",
    "solutions_array": f"{PUZZLE}, limit=None, {SEARCH}, {RUN}",
    "solve": f"{PUZZLE}, seed=None, {RUN}",
    "solve_array": f"{PUZZLE}, seed=None, {RUN}",
    "vegas": "size, *, stop=None, seed=None, attempts=None, timeout=None, progress=None",
    "vegas_table": f"size, *, trials=None, stop=None, seed=None, {RUN}",
}

ATTRIBUTES = {
    "Board": "size queens columns _repr_svg_",
    "Figure": "interval is_integer",
    "Findings": "count first __bool__",
    "ListVerdict": "is_valid is_complete size boards found total invalid duplicates missing",
    "Position": "queens king size blockers _repr_svg_",
    "Puzzle": "size queens blocked sums diffs _repr_svg_",
    "Solution": "size queens index _repr_svg_",
    "VegasTable": "size trials seed costs best _repr_svg_",
    "Verdict": "board is_valid size expected_size attacking_pairs empty_rows missing_queens "
    "forbidden_queens __bool__ _repr_svg_",
}

# Programs unpack these, so they cannot gain a field.
TUPLES = {"Conflict": "first second line", "Cost": "stop p s e t", "Line": "kind value"}


def test_every_name_is_still_exported():
    names = {name.split(".")[0] for name in [*PARAMETERS, *ATTRIBUTES, *TUPLES]}
    assert len(names) == 25
    assert names <= set(fq.__all__)
    assert isinstance(fq.__version__, str)


@pytest.mark.parametrize("name", PARAMETERS)
def test_released_calls_still_bind(name):
    released = inspect.signature(eval(f"lambda {PARAMETERS[name]}: None")).parameters
    current = inspect.signature(reduce(getattr, name.split("."), fq)).parameters
    for old in released.values():
        assert (current[old.name].kind, current[old.name].default) == (old.kind, old.default)
    positional = [old.name for old in released.values() if old.kind != old.KEYWORD_ONLY]
    assert list(current)[: len(positional)] == positional
    assert all(new.name in released or new.default is not new.empty for new in current.values())


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_classes_keep_their_attributes(name):
    kind = getattr(fq, name)
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    assert set(ATTRIBUTES[name].split()) <= {*dir(kind), *(field.name for field in fields)}


@pytest.mark.parametrize("name", TUPLES)
def test_tuples_keep_their_fields(name):
    assert getattr(fq, name)._fields == tuple(TUPLES[name].split())
