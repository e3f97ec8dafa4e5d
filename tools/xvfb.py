"""A private X11 screen with a window manager, for driving the real window without a desktop."""

import os
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def virtual_screen(
    width: int, height: int, *, framebuffer: Path | None = None
) -> Iterator[dict[str, str]]:
    """Start Xvfb and Openbox, and give a whole environment in which programs appear there.

    If `framebuffer` names a folder, Xvfb keeps a live XWD picture in it, `Xvfb_screen0`.
    """
    if not (shutil.which("Xvfb") and shutil.which("openbox")):
        raise SystemExit("A virtual screen needs: sudo apt-get install xvfb openbox")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # With -displayfd the server picks a free display, and prints its number once ready.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24"]
        command += ["-nolisten", "tcp", "-noreset"]
        if framebuffer:
            command += ["-fbdir", str(framebuffer)]
        server = stack.enter_context(running(command, stdout=subprocess.PIPE))
        assert server.stdout is not None
        number = server.stdout.readline().strip()
        if not number:
            raise RuntimeError(f"Xvfb did not start: {shlex.join(command)}")

        env = dict(os.environ, DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb")
        env.pop("WAYLAND_DISPLAY", None)
        env.setdefault("XDG_RUNTIME_DIR", str(folder))  # Qt warns without one.

        # Keyboard focus is unreliable without a window manager.
        ready = folder / "ready"
        startup = shlex.join(["touch", str(ready)])
        manager = stack.enter_context(
            running(["openbox", "--sm-disable", "--startup", startup], env=env)
        )
        if not wait_for_start(manager, ready.exists):
            raise RuntimeError("Openbox did not start")
        yield env


def wait_for_start(
    process: subprocess.Popen[str], is_ready: Callable[[], object], seconds: float = 30
) -> bool:
    """Wait until `is_ready`. Return False if the process ends or the time runs out first."""
    deadline = time.monotonic() + seconds
    while not is_ready():
        if process.poll() is not None or time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    """Run `command`, quietly unless `options` say otherwise, and end it on leaving the block."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
