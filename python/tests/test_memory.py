"""A lack of memory is a MemoryError, and the interpreter lives on."""

import os
import subprocess
import sys

import pytest

# Each call runs with ever more room, from too little to enough.
SWEEP = """
import resource, numpy, fastqueens as fq
board = fq.solve(2_000_000)
text = " ".join(map(str, board))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
for megabytes in [4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512, 2048]:
    resource.setrlimit(resource.RLIMIT_AS, (used + (megabytes << 20), -1))
    try:
        {call}
        print("answered")
        break
    except MemoryError:
        print("refused")
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.mark.parametrize(
    "call",
    [
        "fq.solve(3_000_000)",
        "fq.solve(3_000_000, seed=1)",
        "fq.solve(3_000_000, queens=[(0, 5)])",
        "fq.solve(1_000_000, method='min-conflicts', seed=1)",
        "assert fq.check(board)",
        "assert fq.check(text)",
        "fq.show(board, format='json')",
        "fq.solutions_array(14)",
    ],
)
def test_every_limit_ends_in_an_answer_or_a_memory_error(call):
    run = [sys.executable, "-c", SWEEP.format(call=call)]
    # Otherwise glibc keeps room in reserve that the limit does not see.
    tight = {**os.environ, "MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "131072"}
    done = subprocess.run(run, capture_output=True, text=True, check=False, env=tight, timeout=120)
    assert done.returncode == 0, done.stderr
    outcomes = done.stdout.split()
    assert (outcomes[0], outcomes[-1]) == ("refused", "answered")


def test_the_command_says_one_line_and_leaves_no_file(tmp_path):
    line = f"ulimit -v 200000; '{sys.executable}' -m fastqueens solve 1e8 --seed 1 -o big"
    done = subprocess.run(["sh", "-c", line], cwd=tmp_path, capture_output=True, check=False)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"out of memory" in done.stderr
    assert not list(tmp_path.iterdir())
