import subprocess
import sys

from game21_qt.storage.example_deals import examples

# One file comes before the features have loaded, and one in play.
OPENED_BY_THE_SYSTEM = """
import sys
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from game21_qt.cli.main import main
from game21_qt.windows.main_window import MainWindow

early, late = sys.argv[2:]

def send(target):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(target))

def go_on(window):
    print(window.shell.modes.top.opened.path)
    send(QUrl("game21:no-file"))
    send(late)
    print(window.shell.modes.top.opened.path, QApplication.activeModalWidget())

def start(window, *arguments, start=MainWindow.start):
    send(early)
    start(window, *arguments)
    QTimer.singleShot(0, lambda: go_on(window))
    QTimer.singleShot(0, window.close)

MainWindow.start = start
sys.exit(main(["--data-dir", sys.argv[1]]))
"""


def test_a_file_from_the_finder_is_opened_during_the_start_and_after_it(tmp_path):
    early, late = examples()[:2]
    command = [sys.executable, "-c", OPENED_BY_THE_SYSTEM, tmp_path, early, late]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.stdout.splitlines() == [str(early), f"{late} None"], ended.stderr
