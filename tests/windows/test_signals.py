import os
import signal
import subprocess
import sys

import pytest

from tests.storage.playing import stored_game

# The signal comes from the export's own thread, which then waits to be cancelled.
SIGNALLED_IN_MID_EXPORT = """
import os, pathlib, signal, sys
from game21_qt.cli.main import main
from game21_qt.storage import export
from game21_qt.windows.main_window import MainWindow

def write_for_ever(history, file, form, report):
    os.kill(os.getpid(), int(sys.argv[3]))
    while True:
        report(0, 1)
        history.hand_count()

def start(window, *arguments, start=MainWindow.start):
    start(window, *arguments)
    bar = window.shell.pages.widget("history").ui.exportBar
    bar.start(window.engine.store.path, pathlib.Path(sys.argv[2], "out.csv"), "csv")

export.write_export, MainWindow.start = write_for_ever, start
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main(["--data-dir", sys.argv[1]]))
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal")
@pytest.mark.parametrize(("number", "code"), [(signal.SIGTERM, -15), (signal.SIGINT, 130)])
def test_a_signal_ends_the_window_tidily(tmp_path, number, code):
    stored_game(data := tmp_path / "data", rounds=1)
    (folder := tmp_path / "out").mkdir()
    command = [sys.executable, "-c", SIGNALLED_IN_MID_EXPORT, data, folder, str(number.value)]
    ended = subprocess.run(command, capture_output=True, timeout=60)
    assert (ended.returncode, list(folder.iterdir())) == (code, [])
    assert b"Traceback" not in ended.stderr and not list(data.glob("*-wal"))
