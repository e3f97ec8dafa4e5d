"""The start-up check runs in a new process each time: a library, once loaded, stays loaded."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import pytest

from game21_qt.cli import system_libraries
from tools.xvfb import virtual_screen

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's displays")
CHECK = """
import sys
from game21_qt.cli.qt_check import startup_problem
print(startup_problem() or "", end="")
assert "PySide6" not in sys.modules
"""


def problem(**variables: str) -> str:
    """What the check says when `variables` are all that the environment tells of a display."""
    ours = ("DISPLAY", "WAYLAND_", "XDG_", "QT_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    command = [sys.executable, "-c", CHECK]
    result = subprocess.run(command, env=env | variables, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def shadow(folder: Path, *libraries: str) -> str:
    """A library path in which empty files hide the system's `libraries`."""
    for library in libraries:
        (folder / library).touch()
    return str(folder)


@pytest.fixture(scope="module")
def display() -> Iterator[str]:
    if not (shutil.which("Xvfb") and shutil.which("openbox")):
        pytest.skip("needs Xvfb and Openbox")
    with virtual_screen(320, 240) as env:
        yield env["DISPLAY"]


@pytest.mark.parametrize("platform", ["offscreen", "OffScreen:option", "nonsense;offscreen"])
def test_offscreen_needs_no_display(platform: str) -> None:
    assert problem(QT_QPA_PLATFORM=platform) == ""


def test_an_unknown_platform_is_named_beside_the_choices() -> None:
    text = problem(QT_QPA_PLATFORM="nonsense")
    assert "'nonsense'" in text
    assert "offscreen" in text


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_windows_and_macos_need_no_display_variable(system: str) -> None:
    pretend = f"import ctypes, sys, game21_qt.cli; sys.platform = {system!r}"
    env = dict(os.environ, QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="absent")
    assert subprocess.check_output([sys.executable, "-c", pretend + CHECK], env=env) == b""


@linux_only
def test_no_display() -> None:
    assert "DISPLAY is not set" in problem()


@linux_only
def test_a_display_that_cannot_be_reached() -> None:
    assert "DISPLAY=nonsense cannot be reached" in problem(DISPLAY="nonsense")


def test_a_real_display_passes(display: str) -> None:
    assert problem(DISPLAY=display) == ""


def test_wayland_falls_back_to_x11_unless_insisted_on(display: str, tmp_path: Path) -> None:
    session = {"DISPLAY": display, "WAYLAND_DISPLAY": "absent", "XDG_RUNTIME_DIR": str(tmp_path)}
    assert problem(**session) == ""
    text = problem(**session, QT_QPA_PLATFORM="wayland")
    assert "WAYLAND_DISPLAY=absent cannot be reached" in text


@linux_only
def test_wayland_needs_no_x11_libraries() -> None:
    # Not tmp_path, which can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(f"{folder}/wayland-7")
        compositor.listen()
        path = shadow(Path(folder), "libxcb-cursor.so.0")
        session = {"WAYLAND_DISPLAY": "wayland-7", "XDG_RUNTIME_DIR": folder}
        assert problem(**session, LD_LIBRARY_PATH=path) == ""


@linux_only
def test_only_the_libraries_at_fault_are_named(tmp_path: Path) -> None:
    # libxcb-cursor links libxcb-image, so it fails to load too, through no fault of its own.
    path = shadow(tmp_path, "libxcb-icccm.so.4", "libxcb-image.so.0")
    text = problem(DISPLAY="nonsense", LD_LIBRARY_PATH=path)
    assert "libxcb-icccm.so.4" in text
    assert text.endswith("apt-get install libxcb-icccm4 libxcb-image0")
    assert "cursor" not in text


@linux_only
def test_offscreen_needs_the_base_libraries_but_not_sound(tmp_path: Path) -> None:
    path = shadow(tmp_path, "libEGL.so.1", "libpulse.so.0")
    assert problem(QT_QPA_PLATFORM="offscreen", LD_LIBRARY_PATH=path).endswith("install libegl1")


@linux_only
def test_an_absent_library_is_reported_with_its_package() -> None:
    libraries = {"libc.so.6": "libc6", "libgame21-absent.so.1": "absent1"}
    assert system_libraries.find_missing(libraries) == {"libgame21-absent.so.1": "absent1"}


@linux_only
@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize(
    ("binary", "table"),
    [
        ("lib/libQt6Widgets.so.6", {}),
        ("lib/libQt6Svg.so.6", {}),
        ("lib/libQt6Multimedia.so.6", system_libraries.SOUND),
        ("plugins/platforms/libqxcb.so", system_libraries.X11),
        ("plugins/platforms/libqwayland.so", system_libraries.WAYLAND),
    ],
)
def test_the_tables_hold_all_that_qt_links(binary: str, table: dict[str, str]) -> None:
    spec = find_spec("PySide6")
    assert spec and spec.origin
    qt = Path(spec.origin).parent / "Qt"
    linked: set[str] = set()
    queue = [qt / binary]
    for path in queue:
        dynamic = subprocess.check_output(["readelf", "--dynamic", path], text=True)
        new = set(re.findall(r"NEEDED.*\[(.+)\]", dynamic)) - linked
        linked |= new
        queue += [qt / "lib" / name for name in new if (qt / "lib" / name).exists()]
    runtime = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|resolv|gcc_s)\.so")
    outside = linked - {path.name for path in queue}
    needed = {name for name in outside if not runtime.match(name)}
    assert needed <= (system_libraries.BASE | table).keys()
