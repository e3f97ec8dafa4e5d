"""The entry point of the packaged executable."""

import multiprocessing
import sys
from pathlib import Path
from types import ModuleType


def prepare_for_window() -> None:
    """Set up Qt, which the subcommands and workers must not load."""
    import pyi_rth_pyside6  # noqa: F401 (it tells Qt where its files are)

    # pyqtgraph imports 10 MB of bindings that it needs only if it is told to draw with OpenGL.
    for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["PySide6.QtOpenGLWidgets"])["QOpenGLWidget"] = object


if __name__ == "__main__":
    if sys.platform == "linux":
        from tools.bundle.packed_llvm import unpack_on_demand

        unpack_on_demand(Path(__file__).parent)
    # A worker process is this same executable, and never returns from this call.
    multiprocessing.freeze_support()

    from game21_qt.cli.main import split_subcommand
    from game21_qt.cli.windowed import main

    if split_subcommand(sys.argv[1:])[0] is None:
        prepare_for_window()
    sys.exit(main())
