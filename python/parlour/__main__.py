"""The `parlour` program."""

import signal
import sys

from . import _native


def main() -> None:
    # The program has its own way with Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run(["parlour", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
