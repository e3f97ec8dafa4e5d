"""Builds the one-folder executable, `dist/game21/`, and this system's package of it.

Arguments go to PyInstaller.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.bundle import debian, elf, macos, packed_llvm, windows
from tools.bundle.product import FOLDER, ICON, NOTICES, RESOURCES, ROOT, draw_icon

SIZE_LIMIT_MB = 250


def main(arguments: list[str]) -> int:
    if sys.platform == "linux":
        elf.require_programs()
    draw_icon(ICON, 1024 if sys.platform == "darwin" else 256)  # An .ico holds no more than 256.
    spec = ROOT / "tools" / "bundle" / "game21.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", *arguments]
    print("Building the executable. This takes a few minutes.", flush=True)
    if code := subprocess.call([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT):
        return code
    extras = [ROOT / "LICENSE", NOTICES]
    if sys.platform == "linux":
        for library in elf.libraries_in(FOLDER):
            elf.strip_symbols(library)
            elf.remove_foreign_folders(library)
        packed_llvm.pack(FOLDER / "_internal")
        extras += [ICON, RESOURCES / "game21.desktop"]
    for extra in extras:
        shutil.copy(extra, FOLDER)

    megabytes = megabytes_in(FOLDER)
    print(f"Built {FOLDER} ({megabytes:.0f} MB)", flush=True)
    if megabytes >= SIZE_LIMIT_MB:
        print(f"That is over the limit of {SIZE_LIMIT_MB} MB.", file=sys.stderr)
        return 1
    if package := build_package():
        print(f"Built {package} ({package.stat().st_size / 1e6:.0f} MB)")
    return 0


def build_package() -> Path | None:
    if sys.platform == "win32":
        return windows.build_installer(FOLDER)
    if sys.platform == "darwin":
        return macos.build_disk_image()
    return debian.build_deb(FOLDER)


def megabytes_in(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
