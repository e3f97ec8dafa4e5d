"""Checks that Qt can open a window before it tries, since Qt aborts when it cannot."""

import ctypes
import os
import sys

from game21_qt.cli import system_libraries
from game21_qt.i18n.message import Message, tr

# The platform plugins the game supports. The executable carries no others.
_NATIVE_PLATFORMS = {"win32": ("windows",), "darwin": ("cocoa",)}
PLATFORMS = (*_NATIVE_PLATFORMS.get(sys.platform, ("xcb", "wayland")), "offscreen", "minimal")

_LIBRARIES = {"xcb": system_libraries.X11, "wayland": system_libraries.WAYLAND}
_DISPLAY_ADVICE = Message(
    "Start it from a desktop session, or connect with `ssh -X`.\n"
    "Subcommands such as `game21 replay` need no display."
)


def startup_problem() -> str | None:
    """Return what would stop Qt from starting and how to fix it, or None if nothing would."""
    problems = []
    # Qt tries each platform in turn, and one that works is enough.
    for platform in _platforms_to_try():
        problem = _platform_problem(platform)
        if problem is None:
            return None
        problems.append(problem)
    return tr("Game 21 cannot open its window.") + "\n" + "\n\n".join(dict.fromkeys(problems))


def _platforms_to_try() -> list[str]:
    # The variable is a list, and each entry may have options: "wayland;xcb:option".
    entries = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if chosen := [entry.partition(":")[0] for entry in entries if entry]:
        return ["wayland" if name == "wayland-egl" else name for name in chosen]
    on_wayland = "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    if on_wayland and "wayland" in PLATFORMS:
        return ["wayland", "xcb"]
    return [PLATFORMS[0]]


def _platform_problem(platform: str) -> str | None:
    if platform not in PLATFORMS:
        return tr(
            "QT_QPA_PLATFORM asks for {platform}, which is not a platform the game supports.\n"
            "Unset it, or choose one of: {choices}.",
            platform=repr(platform),
            choices=", ".join(PLATFORMS),
        )
    if sys.platform != "linux":
        return None
    # Checked first, so that nobody installs X11 libraries on a server to no purpose.
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return tr("There is no display: DISPLAY is not set.\n{advice}", advice=_DISPLAY_ADVICE)
    needed = system_libraries.BASE | _LIBRARIES.get(platform, {})
    if missing := system_libraries.find_missing(needed):
        return tr(
            "Qt needs system libraries that are missing: {libraries}.\n"
            "On Debian or Ubuntu, install them with:\n"
            "    {command}",
            libraries=", ".join(missing),
            command=system_libraries.install_command(list(missing.values())),
        )
    if platform == "xcb" and not _x11_answers():
        return tr(
            "The display DISPLAY={display} cannot be reached, or refused this user.\n{advice}",
            display=os.environ["DISPLAY"],
            advice=_DISPLAY_ADVICE,
        )
    if platform == "wayland" and not _wayland_answers():
        return tr(
            "The Wayland display WAYLAND_DISPLAY={display} cannot be reached.\n"
            "Check that variable and XDG_RUNTIME_DIR, or set QT_QPA_PLATFORM=xcb to use X11.",
            display=_wayland_name(),
        )
    return None


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open on purpose: a server resets when its last client leaves, and would drop Qt.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_name() -> str:
    return os.environ.get("WAYLAND_DISPLAY", "wayland-0")


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # An inherited connection, which a probe would use up.
    if not _wayland_name().startswith("/") and not os.environ.get("XDG_RUNTIME_DIR"):
        return False  # The library would say the same, but on standard error.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    display = wayland.wl_display_connect(None)
    if display:
        wayland.wl_display_disconnect(ctypes.c_void_p(display))
    return bool(display)
