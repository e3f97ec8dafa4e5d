"""`python -m game21_qt` is the `game21` command."""

import sys

from game21_qt.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
