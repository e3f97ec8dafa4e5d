"""Where the executable starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process is this same executable, and turns off here.
    multiprocessing.freeze_support()

    from game21_qt.cli.main import main

    sys.exit(main())
