"""What every package says of the game, and where the build puts things."""

import sys
from pathlib import Path

from game21_qt import __version__

NAME = "Game 21"
VERSION = __version__
AUTHORS = "The Game 21 contributors"

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
FOLDER = DIST / "game21"
NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"
ICON = BUILD / {"win32": "game21.ico", "darwin": "game21.icns"}.get(sys.platform, "game21.png")


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text("utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))


def draw_icon(target: Path, side: int) -> None:
    """Render the game's icon in the format that the suffix of `target` names."""
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer
    from PySide6.QtWidgets import QApplication

    _application = QApplication.instance() or QApplication(["", "-platform", "offscreen"])
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    renderer = QSvgRenderer(str(RESOURCES / "icons" / "game21.svg"))
    with QPainter(image) as painter:
        renderer.render(painter)
    target.parent.mkdir(parents=True, exist_ok=True)
    if not (renderer.isValid() and image.save(str(target))):
        raise SystemExit(f"Could not draw {target}.")
