"""Runs the game under the Orca screen reader on a virtual screen, and reads what Orca says."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tools.xvfb import running, virtual_screen, wait_for_start

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+|\{|\[|None|$)", re.DOTALL)
_LOG_LINE = re.compile(r"^(?=\d\d:\d\d:\d\d\.)", re.MULTILINE)
_PROGRAM_TIMEOUT, _KEY_TIMEOUT = 60, 15  # In seconds.
# Orca runs this at its start. Its log would otherwise lag, and hold every key's name as well.
_CUSTOMIZATIONS = """\
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = orca.settings.enableBraille = False
"""


class OrcaSession:
    """A desktop with Orca running on it."""

    def __init__(self, env: dict[str, str], folder: Path) -> None:
        self.env, self._folder = env, folder
        self._log = (folder / "orca.log").open(errors="replace")

    def close(self) -> None:
        self._log.close()

    @contextmanager
    def game(self, *arguments: str) -> Iterator[list[str]]:
        """Run the game with a new data folder, and give what is said as it opens."""
        data = tempfile.mkdtemp(dir=self._folder)
        command = [sys.executable, "-m", "game21_qt", "--data-dir", data, *arguments]
        self._log.read()
        with running(command, env=self.env):
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "Game 21")
            yield self.listen(4, until="Table")

    def press(self, *keys: str, quiet: float = 1.5, until: str = "") -> list[str]:
        """Press keys, by xdotool's names for them, and return what is said."""
        self._xdotool("key", "--delay", "100", *keys)
        return self.listen(quiet, until)

    def listen(self, quiet: float, until: str = "") -> list[str]:
        """Return all that is said, up to `until` and then `quiet` seconds in which Orca is idle."""
        log, start = "", time.monotonic()
        last = start
        while True:
            log += (more := self._log.read())
            now, said = time.monotonic(), _speech_in(log)
            if "SPEECH OUTPUT" in more or "EVENT MANAGER" in more:
                last = now
            is_heard = said and until in " ".join(said)
            if (is_heard and now - last > quiet) or now - start > _KEY_TIMEOUT:
                return said
            time.sleep(0.05)

    def _xdotool(self, *arguments: str) -> None:
        command = ["xdotool", *arguments]
        subprocess.run(
            command, env=self.env, check=True, capture_output=True, timeout=_PROGRAM_TIMEOUT
        )


def _speech_in(log: str) -> list[str]:
    found = (_SPEECH.search(line) for line in _LOG_LINE.split(log))
    return [text for each in found if each and (text := " ".join(each[1].split()))]


@contextmanager
def orca_session(root: Path | None = None) -> Iterator[OrcaSession]:
    """Start Orca with buses of its own. With `root`, use the Orca that is installed in there."""
    if not (shutil.which("xdotool") and (root or shutil.which("orca"))):
        raise SystemExit("This needs: sudo apt-get install orca dbus speech-dispatcher xdotool")
    with ExitStack() as stack:
        env = stack.enter_context(virtual_screen(1366, 768))
        folder = stack.enter_context(_shared_folder(root))
        env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "AT_"))}
        env |= {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
            "LANGUAGE": "en",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "SPEECHD_CMD": "/bin/false",  # Nothing is heard, so no speech server is started.
        }
        (settings := folder / ".local/share/orca").mkdir(parents=True)
        (settings / "orca-customizations.py").write_text(_CUSTOMIZATIONS)

        def start(*command: str, until: Callable[[], object]) -> None:
            prefix = ["chroot", str(root)] if root else []
            process = stack.enter_context(running([*prefix, *command], env=env))
            if not wait_for_start(process, until, _PROGRAM_TIMEOUT):
                raise RuntimeError(f"{command[0]} did not start, or is running already")

        address, log = env["DBUS_SESSION_BUS_ADDRESS"], folder / "orca.log"
        start("dbus-daemon", "--session", "--address", address, until=(folder / "bus").exists)
        start(
            "/usr/libexec/at-spi-bus-launcher",
            "--launch-immediately",
            until=lambda: any(folder.glob("at-spi/bus*")),
        )
        start(
            "/usr/bin/orca",
            f"--debug-file={log}",
            until=lambda: log.exists() and "SPEECH OUTPUT" in log.read_text(errors="replace"),
        )
        session = OrcaSession(env, folder)
        stack.callback(session.close)
        yield session


@contextmanager
def _shared_folder(root: Path | None) -> Iterator[Path]:
    """Give a temporary folder that has the same path inside `root` as outside."""
    with ExitStack() as stack:
        inside = root and root / "tmp"
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=inside)))
        if root:
            link = "/" / folder.relative_to(root)
            link.symlink_to(folder)
            stack.callback(link.unlink)
            folder = link
        yield folder
