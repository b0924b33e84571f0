"""Decides whether color-region puzzles are unique, with fastqueens and with OR-Tools CP-SAT.

    pip install . ortools
    python python/bench/regions.py LEVELS

LEVELS has a puzzle on each line, as JSON with `regions` and its number of `solutions`. Every number
is checked first. Then both sides look for two solutions of each puzzle, on one thread. Neither is
timed while it starts up, reads the puzzle or builds its model.
"""

from __future__ import annotations

import argparse
import json
import statistics
from functools import partial
from importlib.metadata import version
from itertools import product
from pathlib import Path

from cp_sat import enumerate_solutions, timed
from ortools.sat.python import cp_model

import fastqueens


def model_of(regions: list[str]) -> cp_model.CpModel:
    """A Boolean for each square: one in each row, column and region, at most one in each 2 by 2."""
    model, size = cp_model.CpModel(), len(regions)
    queen = {square: model.new_bool_var("") for square in product(range(size), repeat=2)}
    groups: dict[tuple[str, object], list[cp_model.IntVar]] = {}
    for (row, column), variable in queen.items():
        for group in (("row", row), ("column", column), ("region", regions[row][column])):
            groups.setdefault(group, []).append(variable)
    for variables in groups.values():
        model.add_exactly_one(variables)
    for row, column in product(range(size - 1), repeat=2):
        model.add_at_most_one(queen[it] for it in product((row, row + 1), (column, column + 1)))
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description="Decide uniqueness, beside OR-Tools CP-SAT.")
    parser.add_argument("levels", type=Path, help="a file of JSON Lines")
    lines = parser.parse_args().levels.read_text(encoding="utf-8").splitlines()
    levels = [json.loads(line) for line in lines if line.strip()]
    puzzles = [fastqueens.Puzzle(len(it["regions"]), regions=it["regions"]) for it in levels]

    for number, (level, puzzle) in enumerate(zip(levels, puzzles, strict=True), 1):
        if (count := fastqueens.count(puzzle)) != level["solutions"]:
            raise SystemExit(f"puzzle {number} has {count} solutions, not {level['solutions']}")
    print(f"All {len(levels)} puzzles have their stated counts.\n", flush=True)

    seconds: dict[str, list[tuple[float, float]]] = {"unique": [], "not unique": []}
    for number, (level, puzzle) in enumerate(zip(levels, puzzles, strict=True), 1):
        model = model_of(level["regions"])
        ours = timed(partial(fastqueens.solutions_array, puzzle, limit=2, threads=1), runs=3)
        theirs = timed(partial(enumerate_solutions, model, [], limit=2), runs=3)
        if not len(ours[0]) == len(theirs[0]) == min(level["solutions"], 2):
            raise SystemExit(f"the solvers disagree on puzzle {number}")
        seconds["unique" if level["solutions"] == 1 else "not unique"].append((ours[1], theirs[1]))

    print(f"Milliseconds beside CP-SAT {version('ortools')}; each puzzle's median of 3 runs.\n")
    print(
        "| puzzles | fastqueens, in all | CP-SAT, in all | times faster | median puzzle's ratio |"
    )
    print("| --- | --: | --: | --: | --: |")
    for name, pairs in seconds.items():
        if pairs:
            own, other = (1000 * sum(side) for side in zip(*pairs, strict=True))
            ratio = statistics.median(slow / fast for fast, slow in pairs)
            cells = f"{own:,.2f} | {other:,.0f} | {other / own:,.0f} | {ratio:,.0f}"
            print(f"| {len(pairs)} {name} | {cells} |")


if __name__ == "__main__":
    main()
