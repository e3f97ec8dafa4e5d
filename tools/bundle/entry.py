"""Where the executable starts."""

import multiprocessing
import sys
from types import ModuleType


def stand_in_for_opengl() -> None:
    """pyqtgraph imports 10 MB of bindings that it needs only if it is told to draw with OpenGL."""
    for name in ("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"):
        sys.modules[name] = ModuleType(name)
    vars(sys.modules["PySide6.QtOpenGLWidgets"])["QOpenGLWidget"] = object


if __name__ == "__main__":
    # A worker process is this same executable, and turns off here.
    multiprocessing.freeze_support()
    stand_in_for_opengl()

    from game21_qt.cli.main import main

    sys.exit(main())
