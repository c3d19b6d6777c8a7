"""The `taikai` command of a wheel, and `python -m taikai`."""

import os
import signal
import sys

from ._location import PROGRAM
from ._program import environment


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that
    os.execve(PROGRAM, ["taikai", *sys.argv[1:]], environment())


if __name__ == "__main__":
    main()
