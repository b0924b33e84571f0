"""Times `queens solve` beside HiGHS on tight completions, and compares their answers.

Usage: python python/bench/tight.py QUEENS [--cap SECONDS]
"""

import argparse
import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path

import highspy

# The side, and the columns of the queens in the top rows.
PUZZLES = {
    "15 rows of a first solution": (44, [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 7, 18, 6, 21, 9]),
    "12 queens in a corner": (40, [*range(1, 12, 2), *range(0, 12, 2)]),
    "14 queens in a corner": (46, [*range(1, 14, 2), 2, 0, 6, 8, 10, 12, 4]),
    "16 queens in a corner": (50, [0, 4, 11, 7, 10, 13, 5, 12, 15, 6, 2, 9, 14, 8, 3, 1]),
    "18 queens in a corner": (60, [*range(1, 18, 2), *range(0, 18, 2)]),
    "30 queens in a corner": (100, [*range(1, 30, 2), *range(0, 30, 2)]),
}


def by_queens(queens: str, puzzle: Path, cap: float) -> tuple[str, float]:
    """The answer and its CPU seconds, on one thread."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    words = [queens, "solve", str(puzzle), "--threads=1", f"--timeout={cap}"]
    code = subprocess.run(words, capture_output=True).returncode
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return {0: "solved", 1: "none", 3: "gave up"}[code], seconds


def by_highs(queens: str, puzzle: Path, cap: float) -> tuple[str, float]:
    """The same, without the time to write and read the model."""
    model = str(puzzle.with_suffix(".lp"))
    subprocess.run([queens, "show", "--puzzle", str(puzzle), "-f", "lp", "-o", model], check=True)
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("time_limit", cap)
    solver.readModel(model)
    before = time.process_time()
    solver.run()
    answers = {"kOptimal": "solved", "kInfeasible": "none", "kTimeLimit": "gave up"}
    return answers[solver.getModelStatus().name], time.process_time() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queens", help="the program")
    parser.add_argument(
        "--cap", type=float, default=20.0, help="seconds for each solver and puzzle"
    )
    args = parser.parse_args()
    print("| puzzle | side | queens | CPU s | HiGHS | CPU s |")
    print("| --- | --: | --- | --: | --- | --: |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzle.json")
        for name, (size, columns) in PUZZLES.items():
            path.write_text(json.dumps({"n": size, "queens": list(enumerate(columns))}))
            results = [solve(args.queens, path, args.cap) for solve in (by_queens, by_highs)]
            if {answer for answer, _ in results} == {"solved", "none"}:
                raise SystemExit(f"the solvers disagree on {name}")
            cells = " | ".join(f"{answer} | {seconds:.2f}" for answer, seconds in results)
            print(f"| {name} | {size} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
