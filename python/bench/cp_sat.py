"""Lists every solution with fastqueens and with OR-Tools CP-SAT, and compares the times.

    pip install . ortools
    python python/bench/cp_sat.py 12

Both run on one thread, because CP-SAT enumerates with one worker, and both end with an array that
has a solution in each row. The arrays must hold the same solutions.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from ortools.sat.python import cp_model

import fastqueens

T = TypeVar("T")


def cp_sat(size: int) -> NDArray[np.int32]:
    """The usual model: a column for each row, and three all-different constraints."""
    model = cp_model.CpModel()
    columns = [model.new_int_var(0, size - 1, f"row {row}") for row in range(size)]
    for slope in (-1, 0, 1):
        model.add_all_different(column + slope * row for row, column in enumerate(columns))
    return np.array(enumerate_solutions(model, columns), dtype=np.int32).reshape(-1, size)


def enumerate_solutions(
    model: cp_model.CpModel, variables: list[cp_model.IntVar], limit: int | None = None
) -> list[list[int]]:
    """The values of these variables in each solution, up to a limit."""
    found: list[list[int]] = []

    class Collector(cp_model.CpSolverSolutionCallback):  # type: ignore[misc]
        def on_solution_callback(self) -> None:
            found.append([self.value(variable) for variable in variables])
            if len(found) == limit:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, Collector())
    return found


def timed(work: Callable[[], T], runs: int) -> tuple[T, float]:
    """The answer, and the median of the seconds that it took."""
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        answer = work()
        seconds.append(time.perf_counter() - start)
    return answer, statistics.median(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description="List all solutions, beside OR-Tools CP-SAT.")
    parser.add_argument("size", type=int, nargs="?", default=12, choices=range(1, 15))
    size = parser.parse_args().size

    array, array_seconds = timed(lambda: fastqueens.solutions_array(size, threads=1), runs=21)
    tuples, tuple_seconds = timed(lambda: list(fastqueens.solutions(size, threads=1)), runs=21)
    theirs, their_seconds = timed(lambda: cp_sat(size), runs=1)
    if not array.tolist() == list(map(list, tuples)) == sorted(theirs.tolist()):
        raise SystemExit("the lists of solutions differ")

    print(f"n = {size}: {len(array)} solutions, on one thread\n")
    print("| program | seconds | times faster |\n| --- | --: | --: |")
    for name, seconds in [
        (f"OR-Tools CP-SAT {version('ortools')}, one run", their_seconds),
        ("`list(fastqueens.solutions(n))`, median of 21", tuple_seconds),
        ("`fastqueens.solutions_array(n)`, median of 21", array_seconds),
    ]:
        print(f"| {name} | {seconds:.4g} | {their_seconds / seconds:,.0f} |")


if __name__ == "__main__":
    main()
