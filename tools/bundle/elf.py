"""Tidies the Linux executable's libraries: no debugging symbols, and no builder's folders."""

import shutil
import subprocess
from pathlib import Path

from tools.dev import apt_install

_PROGRAMS = {"strip": "binutils", "readelf": "binutils", "patchelf": "patchelf"}


def require_programs() -> None:
    missing = sorted({package for name, package in _PROGRAMS.items() if not shutil.which(name)})
    if missing and not apt_install(missing, f"The build needs {' and '.join(missing)}"):
        raise SystemExit(1)


def libraries_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*.so*")) if _is_elf(path)]


def _is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def strip_symbols(library: Path) -> None:
    stripped = library.with_name("stripped")
    result = subprocess.run(["strip", "-o", stripped, library], capture_output=True)
    if result.returncode == 0 and _is_aligned(stripped):
        stripped.replace(library)
    stripped.unlink(missing_ok=True)


def _is_aligned(library: Path) -> bool:
    """Return whether it can load: strip may misplace segments that a wheel's builder patched."""
    headers = subprocess.check_output(["readelf", "--segments", "--wide", library], text=True)
    segments = [line.split() for line in headers.splitlines() if line.startswith("  LOAD")]
    return all(
        (int(address, 16) - int(offset, 16)) % int(alignment, 16) == 0
        for _, offset, address, *_, alignment in segments
    )


def search_path(library: Path) -> list[str]:
    """Return the folders of its RUNPATH or RPATH."""
    text = subprocess.check_output(["patchelf", "--print-rpath", library], text=True).strip()
    return text.split(":") if text else []


def remove_foreign_folders(library: Path) -> None:
    """Leave only relative folders in its search path: anyone might own the others elsewhere."""
    folders = search_path(library)
    own = [folder for folder in folders if folder.startswith(("$ORIGIN", "${ORIGIN}"))]
    if own != folders:
        change = ["--set-rpath", ":".join(own)] if own else ["--remove-rpath"]
        subprocess.run(["patchelf", *change, library], check=True)
