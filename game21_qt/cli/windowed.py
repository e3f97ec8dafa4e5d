"""`game21-window`: the same command, for which Windows opens no console."""

import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr

from game21_qt.cli import main as command

_ERROR_ICON = 0x10


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. If it fails with nowhere to print why, say why in a message box."""
    if sys.stderr:
        return command.main(argv)
    with redirect_stderr(io.StringIO()) as errors:
        code = command.main(argv)
    if code and (text := errors.getvalue().strip()):
        _show_error(text.removeprefix(command.ERROR_PREFIX))
    return code


def _show_error(text: str) -> None:
    """Use the system's own box, since the failure may be that Qt cannot start."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Game 21", _ERROR_ICON)
