"""Third-party licence notices for the files that went into the executable."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_TEXTS = Path(__file__).parent / "licences"  # Qt's wheels carry no licence texts.
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)", re.IGNORECASE)
_QT_WHEELS = ("pyside6", "shiboken6")
_QT_NOTICE = """\
Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and other
contributors. They are used unmodified, under the GNU Lesser General Public License version 3,
which follows with the GNU General Public License that it builds on. They are shared libraries
inside this program's folder, and you may replace them with your own builds.

Source code: https://download.qt.io/official_releases/
Third-party code within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""

_Section = tuple[str, str]  # A title and its text.


def for_files(files: list[Path]) -> str:
    """Return one text with the licence of everything that owns any of `files`."""
    sections = [_python(), *_qt(files), *_wheels(files), *_system_libraries(files)]
    contents = "\n".join(f"  {title}" for title, _ in sections)
    rule = "=" * 80
    return f"Game 21 includes this software, each under its own licence.\n\n{contents}\n" + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections
    )


def _read(*paths: Path) -> str:
    return "\n\n".join(path.read_text(encoding="utf-8", errors="replace") for path in paths)


def _python() -> _Section:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = [path for folder in folders for path in Path(folder).glob("LICENSE.txt")]
    text = _read(*found[:1]) or "See https://docs.python.org/3/license.html"
    return f"Python {platform.python_version()}", text


def _qt(files: list[Path]) -> Iterator[_Section]:
    licence = _read(_TEXTS / "LGPL-3.0.txt", _TEXTS / "GPL-3.0.txt")
    yield f"Qt and PySide6 {metadata.version('PySide6-Essentials')}", f"{_QT_NOTICE}\n\n{licence}"
    if any(path.name.startswith("libicu") for path in files):
        yield "ICU, as shipped with Qt", _read(_TEXTS / "ICU.txt")


def wheels_owning(files: list[Path]) -> list[metadata.Distribution]:
    bundled = set(files)
    wheels = {wheel.name.lower(): wheel for wheel in metadata.distributions()}
    return [
        wheel
        for name, wheel in sorted(wheels.items())
        # PyInstaller's bootloader is the executable itself, so it is in no list of files.
        if name == "pyinstaller" or not bundled.isdisjoint(_files_of(wheel))
    ]


def _files_of(wheel: metadata.Distribution) -> list[Path]:
    return [Path(file.locate()) for file in wheel.files or []]


def _wheels(files: list[Path]) -> Iterator[_Section]:
    for wheel in wheels_owning(files):
        if wheel.name.lower().startswith((*_QT_WHEELS, "game21")):
            continue
        own = _files_of(wheel)
        texts = [path for path in own if _LICENCE_FILE.match(path.name) and path.is_file()]
        texts = [path for path in texts if path.suffix not in (".py", ".pyc")]
        if not texts:
            raise SystemExit(f"{wheel.name} is bundled, but its wheel has no licence text.")
        yield f"{wheel.name} {wheel.version}", "\n\n".join(dict.fromkeys(map(_read, texts)))
        if crates := sorted(set(_rust_crates(own))):
            yield f"Rust libraries within {wheel.name}", "\n\n".join(crates)


def _rust_crates(files: list[Path]) -> Iterator[str]:
    """Describe what is compiled into a wheel, from its bill of materials."""
    for path in files:
        if path.name.endswith(".cyclonedx.json"):
            for crate in json.loads(_read(path)).get("components", []):
                if (
                    crate.get("purl", "").startswith("pkg:cargo")
                    and crate.get("scope") != "excluded"
                ):
                    name, version = crate["name"], crate["version"]
                    licence = " AND ".join(each["expression"] for each in crate["licenses"])
                    authors = f", by {crate['author']}" if crate.get("author") else ""
                    yield (
                        f"{name} {version}{authors}\nLicence: {licence}\n"
                        f"Source and licence text: https://docs.rs/crate/{name}/{version}/source/"
                    )


def _system_libraries(files: list[Path]) -> Iterator[_Section]:
    for path in sorted(set(files)):
        if str(path).startswith(("/lib", "/usr/lib")) and "python" not in str(path):
            text = _debian_copyright(path)
            if not text:
                print(f"Add the licence of {path} to the notices by hand.", file=sys.stderr)
            yield path.name, text or "From the system that this program was built on."


def _debian_copyright(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # By folder and name, as dpkg may know the file under /lib or under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    copyright_file = Path("/usr/share/doc", package, "copyright")
    return _read(copyright_file) if copyright_file.is_file() else ""
