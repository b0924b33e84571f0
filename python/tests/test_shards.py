"""Shards and their merging."""

import pytest

import fastqueens as fq


def test_shards_of_either_side_add_up(queens, tmp_path):
    paths = [tmp_path / f"{index}.ledger" for index in range(3)]
    assert fq.count_shard(13, (0, 3), paths[0]) is None
    queens("count", 13, "--shard", "2/3", "--checkpoint", paths[2])
    partial = fq.merge(tmp_path)
    assert not partial and (partial.count, partial.unique) == (None, None)
    assert partial.missing == ((1, 3),) and 0 < partial.units_done < partial.units

    fq.count_shard(partial.puzzle, partial.missing[0], str(paths[1]), scheme=partial.scheme)
    whole = fq.merge(iter(paths), audit=2, seed=1)
    assert whole and (whole.count, whole.unique, whole.audited) == (73712, 9233, 2)
    assert (whole.missing, whole.units_done) == ((), whole.units)
    assert queens("merge", *paths) == "73712\n"


def test_a_ledger_keeps_its_rules(tmp_path):
    for index in range(2):
        fq.count_shard(13, (index, 2), tmp_path / f"{index}.ledger", rules="toroidal")
    merged = fq.merge(str(tmp_path))
    assert (merged.puzzle.rules, merged.count, merged.unique) == ("toroidal", 4524, None)


def test_a_count_of_zero_is_complete(tmp_path):
    fq.count(6, queens=[(0, 0)], checkpoint=tmp_path / "ledger")
    merged = fq.merge(tmp_path / "ledger")
    assert merged and merged.count == 0


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda path: fq.count_shard(8, (2, 2), path), ValueError, "shard"),
        (lambda path: fq.count_shard(8, "0/2", path), TypeError, r"a pair \(I, K\)"),
        (lambda path: fq.count_shard(8, (0, 2), None), TypeError, "NoneType"),
        (lambda path: fq.merge(path), FileNotFoundError, "ledger"),
        (lambda path: fq.merge([]), ValueError, "ledger"),
        (lambda path: fq.merge(path, seed=1), ValueError, "audit"),
    ],
)
def test_bad_input_names_its_cause(call, error, words, tmp_path):
    with pytest.raises(error, match=words):
        call(tmp_path / "0.ledger")
