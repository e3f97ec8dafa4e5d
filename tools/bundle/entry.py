"""The entry point of the packaged executable."""

import io
import multiprocessing
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType


def prepare_for_window() -> None:
    """Set up Qt, which the subcommands and workers must not load."""
    import pyi_rth_pyside6  # noqa: F401 (it tells Qt where its files are)

    # pyqtgraph imports 10 MB of bindings that it needs only if it is told to draw with OpenGL.
    for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["PySide6.QtOpenGLWidgets"])["QOpenGLWidget"] = object


def run_without_console(main: Callable[[], int]) -> int:
    """Run the windowed program of Windows, and show in a box why it could not start."""
    import ctypes

    sys.stderr = errors = io.StringIO()
    code = main()
    if code and (text := errors.getvalue().strip()):
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text.removeprefix("game21: "), "Game 21", error_icon)
    return code


if __name__ == "__main__":
    if sys.platform == "linux":
        from tools.bundle.packed_llvm import unpack_on_demand

        unpack_on_demand(Path(__file__).parent)
    # A worker process is this same executable, and never returns from this call.
    multiprocessing.freeze_support()

    from game21_qt.cli.main import SUBCOMMANDS, main

    if SUBCOMMANDS.keys().isdisjoint(sys.argv[1:2]):
        prepare_for_window()
        if sys.platform == "win32" and sys.stderr is None:
            sys.exit(run_without_console(main))
    sys.exit(main())
