"""A private Wayland compositor, shown in a window on a virtual screen."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.xvfb import running, wait_for_start

WESTON_WINDOW = "Weston Compositor"
_SOCKET = "wayland-game21"
# Only the game changes the picture, and a key that is let go late is not repeated.
_CONFIG = """\
[core]
idle-time=0
[shell]
panel-position=none
background-color=0xff202020
startup-animation=none
[keyboard]
repeat-rate=0
"""


@contextmanager
def wayland_display(x11_env: dict[str, str], width: int, height: int) -> Iterator[dict[str, str]]:
    """Start Weston on a `virtual_screen`, and give an environment that has Wayland and no X11.

    Keys and clicks that are sent to Weston's window reach the programs inside it.
    """
    if not shutil.which("weston"):
        raise SystemExit("A Wayland display needs: sudo apt-get install weston")
    with tempfile.TemporaryDirectory() as name:
        config, log, socket = (Path(name, file) for file in ("weston.ini", "log", _SOCKET))
        config.write_text(_CONFIG)
        env = x11_env | {"XDG_RUNTIME_DIR": name}
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", f"--socket={_SOCKET}"]
        command += [f"--width={width}", f"--height={height}", f"--config={config}"]
        with log.open("w") as file, running(command, env=env, stderr=file) as weston:
            if not wait_for_start(weston, socket.exists):
                raise RuntimeError(f"Weston did not start:\n{log.read_text()}")
            # Its window has a class, but not the kind of title that xdotool reads.
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", WESTON_WINDOW]
            naming = [*search, "set_window", "--name", WESTON_WINDOW]
            subprocess.run(naming, env=env, check=True, timeout=30)
            # Qt must choose Wayland by itself, as it does on a desktop.
            del env["DISPLAY"], env["QT_QPA_PLATFORM"]
            yield env | {"WAYLAND_DISPLAY": _SOCKET}
