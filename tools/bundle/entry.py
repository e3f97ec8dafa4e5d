"""The entry point of the packaged executable."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.platform == "linux":
        from tools.bundle.packed_llvm import unpack_on_demand

        unpack_on_demand(Path(__file__).parent)
    # A worker process is this same executable, and never returns from this call.
    multiprocessing.freeze_support()

    from game21_qt.cli.main import split_subcommand
    from game21_qt.cli.windowed import main

    if split_subcommand(sys.argv[1:])[0] is None:  # The subcommands must not load Qt.
        import pyi_rth_pyside6  # noqa: F401 (it tells Qt where its files are)
    sys.exit(main())
