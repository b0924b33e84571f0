"""The `queens` program, which `python -m fastqueens` runs too."""

import os
import signal
import sys

from . import _native


def main() -> int:
    """Hands the process to the program, in the state that it would have started in."""
    # Python's handler would raise KeyboardInterrupt after the program has dealt with Ctrl-C.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A file that the program opens must not take the place of a closed standard stream.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    return _native.run_program(["queens", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
