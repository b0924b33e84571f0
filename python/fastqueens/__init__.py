"""The N-Queens engine: list, count, solve and check, exactly and fast.

>>> import fastqueens
>>> fastqueens.count(12)
14200
>>> list(fastqueens.solutions(4))
[(1, 3, 0, 2), (2, 0, 3, 1)]

A square is (row, column), from 0, with row 0 on top. A solution is the column of the queen in each
row. A proven "no solution" is `None`, giving up is `TimeoutError`, and bad input is `ValueError`.
An exception from the engine has a `Cause`.

Whatever reads takes a `pathlib.Path` or an open file. A `str` is a path as a verb's puzzle and to
`read_boards` and `read_puzzles`; anywhere else that reads, it is the text itself.

Long calls release the GIL, stop on Ctrl-C, and share three keywords:

threads
    How many threads to use. The default is one for each core. It never changes an answer.
timeout
    The seconds after which to give up, with `TimeoutError`.
progress
    Called as `progress(done, total)` on the calling thread. The steps mean nothing but their
    ratio. An exception from it stops the work.
"""

from . import _native
from ._approximate import Approximation, count_approximate
from ._attack import Position, attackers
from ._board import Board, Solution, read_boards
from ._by_square import SquareCounts, count_by_square
from ._cause import Cause
from ._check import (
    Conflict,
    Findings,
    LikelyCause,
    Line,
    ListVerdict,
    OtherPair,
    Verdict,
    check,
    check_all,
)
from ._compare import Comparison, Score, compare
from ._count import count, count_shard
from ._estimate import Estimate, estimate
from ._explain import Step, Totals, Trace, explain
from ._generate import Level, generate
from ._hint import Hint, hint, hints
from ._list import rank, solutions, solutions_array
from ._merge import Merge, merge
from ._puzzle import Puzzle, read_puzzles
from ._sample import sample, sample_array
from ._show import show
from ._solve import SolveStats, solve, solve_array, solve_with_stats
from ._table import Figure
from ._vegas import Cost, VegasTable, vegas, vegas_table

__version__: str = _native.VERSION

__all__ = [
    "Approximation",
    "Board",
    "Cause",
    "Comparison",
    "Conflict",
    "Cost",
    "Estimate",
    "Figure",
    "Findings",
    "Hint",
    "Level",
    "LikelyCause",
    "Line",
    "ListVerdict",
    "Merge",
    "OtherPair",
    "Position",
    "Puzzle",
    "Score",
    "Solution",
    "SolveStats",
    "SquareCounts",
    "Step",
    "Totals",
    "Trace",
    "VegasTable",
    "Verdict",
    "attackers",
    "check",
    "check_all",
    "compare",
    "count",
    "count_approximate",
    "count_by_square",
    "count_shard",
    "estimate",
    "explain",
    "generate",
    "hint",
    "hints",
    "merge",
    "rank",
    "read_boards",
    "read_puzzles",
    "sample",
    "sample_array",
    "show",
    "solutions",
    "solutions_array",
    "solve",
    "solve_array",
    "solve_with_stats",
    "vegas",
    "vegas_table",
]
