"""The DIMACS and LP files, as CaDiCaL and HiGHS read them."""

import random

import highspy
import pytest
from pysat.formula import CNF
from pysat.solvers import Cadical153

import fastqueens as fq


def random_puzzle(seed):
    luck = random.Random(seed)
    size = luck.randint(5, 8)

    def squares(most):
        return [(luck.randrange(size), luck.randrange(size)) for _ in range(luck.randint(0, most))]

    sums, diffs = [r + c for r, c in squares(1)], [r - c for r, c in squares(1)]
    return fq.Puzzle(size, queens=squares(2), blocked=squares(size), sums=sums, diffs=diffs)


PUZZLES = [
    *map(fq.Puzzle, range(1, 8)),
    fq.Puzzle(4, queens=[(0, 1)], blocked=[(0, 1)]),
    fq.Puzzle(10, queens=[(0, 0), (1, 2)]),
    *map(random_puzzle, range(30)),
]


def sat_models(text, size):
    formula = CNF(from_string=text)
    assert f"p cnf {size * size} {len(formula.clauses)}" in text.splitlines()
    with Cadical153(bootstrap_with=formula) as solver:
        return [[divmod(v - 1, size) for v in model if v > 0] for model in solver.enum_models()]


def mip_models(path):
    """Solves again and again, with a cut against each model that was found."""
    solver, models = highspy.Highs(), []
    solver.setOptionValue("output_flag", False)
    assert solver.readModel(str(path)) == highspy.HighsStatus.kOk
    names = solver.getLp().col_names_
    while True:
        solver.run()
        if solver.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
            return models
        assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
        chosen = [at for at, value in enumerate(solver.getSolution().col_value) if value > 0.5]
        models.append(sorted(tuple(map(int, names[at].split("_")[1:])) for at in chosen))
        solver.addRow(0, len(chosen) - 1, len(chosen), chosen, [1] * len(chosen))


def test_the_models_of_both_files_are_the_solutions(tmp_path):
    answers = []
    for puzzle in PUZZLES:
        expected = [list(solution.queens) for solution in fq.solutions(puzzle)]
        assert sorted(sat_models(fq.show(puzzle, "dimacs"), puzzle.size)) == expected, puzzle
        (tmp_path / "puzzle.lp").write_text(fq.show(puzzle, "lp"))
        assert sorted(mip_models(tmp_path / "puzzle.lp")) == expected, puzzle
        answers.append(bool(expected))
    assert answers.count(True) > 10 and answers.count(False) > 10


def test_the_command_line_writes_the_same_files(queens):
    puzzle, flags = fq.Puzzle(9, queens=[(0, 3)]), ["show", "--puzzle", 9, "--queen", "0,3", "-f"]
    assert (queens(*flags, "dimacs"), queens(*flags, "lp")) == (
        fq.show(puzzle, "dimacs"),
        fq.show(puzzle, "lp"),
    )


def test_a_file_past_its_limit_is_refused():
    with pytest.raises(ValueError, match="up to side 256"):
        fq.show(fq.Puzzle(257), "dimacs")
    with pytest.raises(ValueError, match="up to side 2000"):
        fq.show(fq.Puzzle(10**9), "lp")
