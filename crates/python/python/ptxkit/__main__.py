"""The `ptxkit` command, and `python -m ptxkit`."""

import signal
import sys

from ptxkit._native import run


def main() -> int:
    """Runs the program, and returns its exit code."""
    # Python's handler would put off Ctrl-C until the program had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
