"""The tests run against the installed package, and compare it with the `queens` program."""

import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    """The path of the program that QUEENS names."""
    found = shutil.which(os.environ.get("QUEENS", "queens"))
    if found is None:
        pytest.fail("set QUEENS to the path of the queens program")
    return os.path.abspath(found)


@pytest.fixture(scope="session")
def queens(program):
    """Runs the program, and returns its standard output."""

    def run(*args, code=0):
        done = subprocess.run([program, *map(str, args)], capture_output=True, encoding="utf-8")
        assert done.returncode == code, done.stderr
        return done.stdout

    return run
