"""What the executable leaves out."""

import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies  # type: ignore[import-untyped]

from game21_qt.cli.qt_check import PLATFORMS
from game21_qt.i18n.language import ENGLISH, language_codes

# Other packages import these only if they are there, or for features that the game never uses.
EXCLUDED_MODULES = [
    "PySide6.QtTest",
    "_hashlib",  # With ssl, it would bring OpenSSL; hashlib has its own code to fall back on.
    "_pytest",
    "hypothesis",
    "markdown_it",
    "mypy",
    "numba.np.ufunc.omppool",
    "numba.np.ufunc.tbbpool",
    "numpy.f2py",
    "numpy.fft",
    "psutil",
    "pydoc_data",
    "pygments",  # Rich needs it only for its syntax, markdown, traceback and logging modules.
    "pytest",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]
if sys.platform != "linux":  # There, it tells which kind of screen reader is listening.
    EXCLUDED_MODULES.append("PySide6.QtDBus")
if sys.platform != "win32":  # Only Windows still has these as a system's own encoding.
    EXCLUDED_MODULES += [f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")]

# Linux: the system's own graphics, font and sound libraries suit its drivers, and ours might not.
# So we carry only what Python links, and the small X11 helpers that desktops often lack.
CARRIED_SYSTEM_LIBRARIES = [
    *(f"lib{name}.so*" for name in ("bz2", "expat", "ffi", "lzma", "mpdec", "sqlite3", "uuid")),
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util")),
    "libxcb-util.so*",
]

# No multimedia backend is listed: QSoundEffect plays without one.
_PLUGINS = [
    *(f"platforms/*q{name}.*" for name in PLATFORMS),
    "iconengines/*qsvgicon.*",
    # Card themes. PNG and BMP are built into Qt.
    *(f"imageformats/*q{name}.*" for name in ("gif", "jpeg", "svg", "webp")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
]

_Files = list[tuple[str, str]]


def qt_module_files(hook_file: str) -> tuple[list[str], _Files, _Files]:
    """Return the imports, binaries and data of a hook's Qt module, less unused plugins."""
    imports, binaries, data = add_qt6_dependencies(hook_file)
    return imports, [entry for entry in binaries if _is_used(Path(entry[0]))], data


def _is_used(binary: Path) -> bool:
    if binary.parent.parent.name != "plugins":
        return True
    return any(fnmatch(f"{binary.parent.name}/{binary.name}", pattern) for pattern in _PLUGINS)


def is_unused_file(destination: str) -> bool:
    """Return whether the game has no use for this file, by its path in the executable."""
    path = Path(destination)
    if path.suffix == ".qm":  # Qt's own texts, such as those of a dialog's buttons.
        return path.stem not in [f"qtbase_{code}" for code in language_codes() if code != ENGLISH]
    return path.suffix == ".pyi" or path.name == "opengl32sw.dll"  # Windows' software OpenGL.
