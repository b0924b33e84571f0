"""Questions about all solutions."""

import pytest

import fastqueens as fq


def test_a_skip_and_a_rank_undo_each_other():
    everything = list(fq.solutions(9, blocked=[(0, 2)]))
    puzzle = fq.Puzzle(9, blocked=[(0, 2)])
    assert list(fq.solutions(puzzle, skip=200)) == everything[200:]
    assert fq.solutions_array(puzzle, skip=200, limit=1).tolist() == [list(everything[200])]
    assert fq.rank(everything[200], puzzle=puzzle) == 200
    assert list(fq.solutions(9, skip=2**128 - 1)) == []


@pytest.mark.parametrize("skip", [-1, 2**128])
def test_a_skip_out_of_range_is_refused(skip):
    with pytest.raises(ValueError, match=r"skip.*out of range"):
        fq.solutions(9, skip=skip)


@pytest.mark.parametrize("board", [[0, 1, 2, 3], [2, 0, 3, 1], [(0, 1)]])
def test_only_a_solution_of_the_puzzle_has_a_rank(board):
    with pytest.raises(ValueError):
        fq.rank(board, puzzle=fq.Puzzle(4, queens=[(0, 1)]))


def test_symmetric_solutions_are_counted_and_listed():
    assert (
        fq.count(20, symmetry="quarter") == len(fq.solutions_array(20, symmetry="quarter")) == 480
    )
    assert list(fq.solutions(5, symmetry="half")) == [(1, 4, 2, 0, 3), (3, 0, 2, 4, 1)]
    with pytest.raises(ValueError, match="not for a symmetry"):
        fq.count(8, symmetry="half", checkpoint="unused.ledger")


def test_samples_are_those_of_the_command_line(queens, tmp_path):
    printed = queens("sample", 11, "--block", "0,0", "--count", 20, "--seed", 3, "-f", "columns")
    expected = [tuple(map(int, line.split())) for line in printed.splitlines()]
    for checkpoint in [None, tmp_path / "ledger", tmp_path / "ledger"]:
        assert fq.sample(11, 20, blocked=[(0, 0)], seed=3, checkpoint=checkpoint) == expected
    assert fq.sample(12, 5) != fq.sample(12, 5)
    assert (fq.sample(0, 2), fq.sample(8, 0), fq.sample_array(2)) == ([(), ()], [], None)
    with pytest.raises(ValueError, match="at most 2"):
        fq.sample(26, 10**9)


def test_counts_by_square_are_those_of_the_list_and_draw_themselves(queens):
    counts, everything = (
        fq.count_by_square(9, queens=[(2, 2)]),
        fq.solutions_array(9, queens=[(2, 2)]),
    )
    assert counts.total == len(everything)
    assert counts.rows == tuple(
        tuple((everything[:, r] == c).sum() for c in range(9)) for r in range(9)
    )
    assert counts._repr_svg_() == queens("count", 9, "--queen", "2,2", "--by-square", "-f", "svg")


def test_an_approximate_count_has_an_error_and_warns_when_it_is_hasty():
    found = fq.count_approximate(12, queens=[(0, 0)], seed=1, timeout=0.5)
    assert found.reliable and abs(10**found.log10 / 500 - 1) < 5 * found.relative_error
    with pytest.warns(UserWarning, match="2 runs are too few"):
        assert "e117 ± " in str(fq.count_approximate(100, seed=1, timeout=0))
    with pytest.raises(ValueError, match="at most 10000"):
        fq.count_approximate(10_001)
