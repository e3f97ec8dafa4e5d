"""Builds the one-folder executable, `dist/game21/game21`. Arguments go to PyInstaller."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.bundle.trim import strip_symbols

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
FOLDER = ROOT / "dist" / "game21"
NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"
ICON = BUILD / {"win32": "game21.ico", "darwin": "game21.icns"}.get(sys.platform, "game21.png")
SIZE_LIMIT_MB = 330


def main(arguments: list[str]) -> int:
    BUILD.mkdir(exist_ok=True)
    draw_icon(ROOT / "resources" / "icons" / "game21.svg", ICON)
    spec = ROOT / "tools" / "bundle" / "game21.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", *arguments]
    print("Building the executable. This takes a minute or two.", flush=True)
    if code := subprocess.call([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT):
        return code
    strip_symbols(FOLDER)
    extras = [ROOT / "LICENSE", NOTICES]
    if sys.platform == "linux":
        extras += [ICON, ROOT / "resources" / "game21.desktop"]
    for extra in extras:
        shutil.copy(extra, FOLDER)

    megabytes = megabytes_in(FOLDER)
    print(f"Built {FOLDER} ({megabytes:.0f} MB)")
    if megabytes >= SIZE_LIMIT_MB:
        print(f"That is over the limit of {SIZE_LIMIT_MB} MB.", file=sys.stderr)
        return 1
    return 0


def megabytes_in(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def draw_icon(svg: Path, target: Path) -> None:
    """Render `svg` in the format that the suffix of `target` names."""
    from PySide6.QtGui import QGuiApplication, QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    _application = QGuiApplication.instance() or QGuiApplication(["", "-platform", "offscreen"])
    side = 1024 if target.suffix == ".icns" else 256  # 256 is the most that an .ico holds.
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    renderer = QSvgRenderer(str(svg))
    with QPainter(image) as painter:
        renderer.render(painter)
    if not (renderer.isValid() and image.save(str(target))):
        raise SystemExit(f"Could not draw {target} from {svg}.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
