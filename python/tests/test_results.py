"""Results take their fields from the library's structs, and make nothing before it is asked for."""

import json
import pickle
from typing import get_args

import pytest

import fastqueens as fq
from fastqueens import _types
from fastqueens._record import Record

LEVEL = fq.Puzzle(4, regions=["AABB", "AABB", "CCBB", "CDDD"])

RESULTS = {
    "verdict": lambda: fq.check([0, 0, 2, 2], rules="superqueens"),
    "verdict of a text": lambda: fq.check("2 4 3 1\nTotal: 2"),
    "unreadable verdict": lambda: fq.check(None, errors="report"),
    "list": lambda: fq.check_all([[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3]]),
    "attackers": lambda: fq.check_attackers([(0, 4)], fq.Position([(0, 1), (0, 4)], (0, 0))),
    "hint": lambda: fq.hint(LEVEL),
    "rating": lambda: fq.rate(LEVEL),
    "step": lambda: next(fq.explain(4)),
    "comparison": lambda: fq.compare(6, ["hill", "mrv"], trials=20),
    "vegas table": lambda: fq.vegas_table(6, trials=20),
    "by square": lambda: fq.count_by_square(5),
    "estimate": lambda: fq.estimate(8),
    "approximation": lambda: fq.count_approximate(3),
}
each_result = pytest.mark.parametrize("make", RESULTS.values(), ids=RESULTS)


@each_result
def test_a_result_is_a_value(make):
    result = make()
    copy = pickle.loads(pickle.dumps(result))
    assert {copy} == {result} and copy.to_dict() == result.to_dict()
    assert (str(copy), repr(copy)) == (str(result), repr(result))
    assert copy._repr_svg_() == result._repr_svg_()
    with pytest.raises(AttributeError, match="cannot be changed"):
        result.size = 1
    with pytest.raises(AttributeError, match="no field 'sise'"):
        _ = result.sise


@each_result
def test_no_picture_is_drawn_for_the_fields_or_the_text(make):
    result = make()
    result.to_dict(), str(result), repr(result)
    assert not any(isinstance(it, str) and "<svg" in it for it in vars(result).values())


def test_every_key_of_the_json_is_a_field_even_without_an_annotation(queens):
    report = json.loads(queens("count", 8, "--estimate", "-f", "json"))
    found = fq.estimate(8)
    assert "backend" not in fq.Estimate.__annotations__ and "backend" in dir(found)
    assert all(hasattr(found, key) for key in report)
    assert (found.backend, found.count, found.estimated_count) == (report["backend"], 92, 92)


# The keys that are knowingly left without an annotation.
UNTYPED = {
    fq.Approximation: "approximate n unique",
    fq.AttackVerdict: "base",
    fq.CountVerdict: "classes",
    fq.Estimate: "backend estimate n shard unique",
    fq.Hint: "focus",
    fq.ListVerdict: "stated_total status",
    fq.Merge: "complete n",
    fq.Score: "solved_interval",
    fq.SquareCounts: "n unique",
    fq.Step: "columns safe",
    fq.VegasTable: "exact",
    fq.Verdict: "base boards duplicate_places invalid invalid_places likely_causes passed_over "
    "stated_total status unreadable_places",
}


def records_in(value):
    if isinstance(value, Record):
        yield value
        yield from records_in(tuple(getattr(value, name) for name in value._declared))
    elif isinstance(value, fq.Findings):
        yield from records_in(value.first)
    elif isinstance(value, tuple):
        for item in value:
            yield from records_in(item)


def test_a_field_that_the_library_gains_needs_a_type(tmp_path):
    fq.count_shard(8, (0, 1), tmp_path / "8.ledger")
    results = [make() for make in RESULTS.values()]
    results += [fq.merge(tmp_path), fq.solve_with_stats(8), *fq.show_lines("1 3 0 2")]
    untyped = {}
    for record in records_in(tuple(results)):
        untyped.setdefault(type(record), set()).update(record._undeclared())
    exported = [getattr(fq, name) for name in fq.__all__]
    kinds = [it for it in exported if isinstance(it, type) and issubclass(it, Record)]
    assert untyped == {kind: set(UNTYPED.get(kind, "").split()) for kind in kinds}


def test_a_named_tuple_has_every_field_of_the_library():
    verdict = fq.check([0, 0, 1, 3], rules="superqueens")._values
    assert tuple(verdict["attacking_pairs"]["first"][0]) == fq.Conflict._fields
    assert tuple(verdict["other_pairs"]["first"][0]) == fq.OtherPair._fields
    cost = fq.vegas_table(4, trials=3)._values["costs"][0]
    assert tuple(key for key in cost if not key.endswith("_interval")) == fq.Cost._fields


@pytest.mark.parametrize(
    ("names", "call"),
    [
        (_types.Method, lambda: fq.solve(4, method="?")),
        (_types.Rules, lambda: fq.count(4, rules="?")),
        (_types.Turn, lambda: fq.count(4, symmetry="?")),
        (_types.Scheme, lambda: fq.count(4, scheme="?")),
        (_types.Difficulty, lambda: fq.generate(4, difficulty="?")),
    ],
)
def test_a_type_of_names_has_those_of_the_library(names, call):
    with pytest.raises(ValueError) as refusal:
        call()
    assert set(get_args(names)) == set(fq.Cause.of(refusal.value).facts["choices"])


def test_named_tuples_unpack():
    first, second, (kind, value) = fq.check([0, 0]).attacking_pairs.first[0]
    assert (first, second, kind, value) == ((0, 0), (1, 0), "column", 0)
    stop, p, s, e, t = fq.vegas_table(4).costs[1]
    assert (stop, p, s, e, t) == (1, 0.5, 5, 5, 10)
