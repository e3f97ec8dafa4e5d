"""The running game gives the memory of its pictures back to the system."""

import subprocess
import sys

import pytest

FREES_PICTURES = """
import sys
import psutil
from PySide6.QtGui import QImage
from game21_qt.cli.main import main
from game21_qt.windows import application

def picture(side):
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(0)
    return image

def start(qt_application, window, opening, start=application._start):
    start(qt_application, window, opening)
    picture(1500)  # Freeing this would raise glibc's limit.
    pictures = [picture(250) for _ in range(200)]
    before = psutil.Process().memory_info().rss
    del pictures[::2]  # Those that are kept would hold the gaps between them in the heap.
    print((before - psutil.Process().memory_info().rss) / 1e6)
    application.QTimer.singleShot(0, window.close)

application._start = start
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="about glibc")
def test_freeing_pictures_of_25_mb_among_others_gives_most_of_it_back(tmp_path, monkeypatch):
    monkeypatch.delenv("MALLOC_TOP_PAD_")  # The tests set it, and players do not.
    command = [sys.executable, "-c", FREES_PICTURES, "--data-dir", tmp_path]
    assert float(subprocess.check_output(command, timeout=60)) > 15
