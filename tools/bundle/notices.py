"""Third-party licence notices for the files that went into the executable."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_TEXTS = Path(__file__).parent / "licences"  # For what is installed without its licence's text.
_EMBEDDED = Path(__file__).parent / "embedded.toml"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|legal code", re.IGNORECASE)
_QT_WHEELS = ("pyside6", "shiboken6")
_QT_NOTICE = """\
Qt and Qt for Python (PySide6, Shiboken6) are copyright The Qt Company Ltd. and other
contributors. They are used unmodified, under the GNU Lesser General Public License version 3,
which follows with the GNU General Public License that it builds on. They are shared libraries
inside this program's folder, and you may replace them with your own builds.

Source code: https://download.qt.io/official_releases/"""

_Section = tuple[str, str]  # A title and its text.


class Component(NamedTuple):
    """Code that is compiled into a library, under one of the standard licences."""

    name: str
    licence: str  # An SPDX expression.
    owners: str


def for_files(files: list[Path]) -> str:
    """Return one text with the licence of everything that owns any of `files`."""
    within = {**_embedded(files), **_rust_libraries(files)}
    standard = {name for each in within.values() for part in each for name in licences_of(part)}
    sections = [
        _python(),
        *_qt(files),
        *_wheels(files),
        *_system_libraries(files),
        *((title, "\n\n".join(map(_describe, parts))) for title, parts in within.items()),
        *((f"Licence text: {name}", _read(_TEXTS / f"{name}.txt")) for name in sorted(standard)),
    ]
    contents = "\n".join(f"  {title}" for title, _ in sections)
    rule = "=" * 80
    return (
        "Game 21 includes this software, each under its own licence. Where an entry only names\n"
        "its licence, the text is at the end, and applies with that entry's copyright holders.\n\n"
        f"{contents}\n"
    ) + "".join(f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def licences_of(component: Component) -> list[str]:
    """Return the texts to ship for it: of each choice of licences, the first that we have."""
    chosen = []
    for choice in re.sub(r"[()]", "", component.licence).split(" AND "):
        known = [name for name in choice.split(" OR ") if (_TEXTS / f"{name}.txt").is_file()]
        if not known:
            raise SystemExit(f"{component.name} is bundled: add the text of {choice} to {_TEXTS}.")
        chosen.append(known[0])
    return chosen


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
    return [Path(str(file.locate())) for file in wheel.files or []]


def _read(*paths: Path) -> str:
    return "\n\n".join(path.read_text(encoding="utf-8", errors="replace") for path in paths)


def _describe(component: Component) -> str:
    owners = textwrap.fill(f"Copyright {component.owners}", 100, break_on_hyphens=False)
    return f"{component.name}\n{owners}\nLicence: {component.licence}"


def _python() -> _Section:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    found = [path for folder in folders for path in sorted(Path(folder).glob("LICENSE*.txt"))]
    if not found:
        raise SystemExit(f"This Python has no LICENSE.txt in {' or '.join(folders)}.")
    return f"Python {platform.python_version()}", _read(found[0])


def _qt(files: list[Path]) -> Iterator[_Section]:
    licence = _read(_TEXTS / "LGPL-3.0.txt", _TEXTS / "GPL-3.0.txt")
    yield f"Qt and PySide6 {metadata.version('PySide6-Essentials')}", f"{_QT_NOTICE}\n\n{licence}"
    if any(path.name.startswith("libicu") for path in files):
        yield "ICU, as shipped with Qt", _read(_TEXTS / "ICU.txt")


def _wheels(files: list[Path]) -> Iterator[_Section]:
    for wheel in wheels_owning(files):
        if wheel.name.lower().startswith((*_QT_WHEELS, "game21")):
            continue
        texts = [path for path in _files_of(wheel) if _LICENCE_FILE.search(path.name)]
        texts = [path for path in texts if path.is_file() and path.suffix not in (".py", ".pyc")]
        if not texts:
            raise SystemExit(f"{wheel.name} is bundled, but its wheel has no licence text.")
        yield f"{wheel.name} {wheel.version}", "\n\n".join(dict.fromkeys(map(_read, texts)))


def _embedded(files: list[Path]) -> dict[str, list[Component]]:
    names = {path.name.lower().removeprefix("lib") for path in files} | {"python"}
    return {
        f"Code within {library['title']}": [Component(*entry) for entry in library["code"]]
        for start, library in tomllib.loads(_read(_EMBEDDED)).items()
        if any(name.startswith(start) for name in names)
    }


def _rust_libraries(files: list[Path]) -> dict[str, list[Component]]:
    return {
        f"Rust libraries within {wheel.name}": crates
        for wheel in wheels_owning(files)
        if (crates := sorted(set(_crates_of(wheel))))
    }


def _crates_of(wheel: metadata.Distribution) -> Iterator[Component]:
    """Describe what is compiled into a wheel, from its bill of materials."""
    for path in _files_of(wheel):
        if not path.name.endswith(".cyclonedx.json"):
            continue
        for crate in json.loads(_read(path)).get("components", []):
            if crate.get("purl", "").startswith("pkg:cargo") and crate.get("scope") != "excluded":
                yield Component(
                    f"{crate['name']} {crate['version']}",
                    " AND ".join(each["expression"] for each in crate["licenses"]),
                    crate.get("author") or f"the authors of {crate['name']}",
                )


def _system_libraries(files: list[Path]) -> Iterator[_Section]:
    common: set[str] = set()
    for path in sorted(set(files)):
        if str(path).startswith(("/lib", "/usr/lib")) and "python" not in str(path):
            text = _debian_copyright(path)
            if not text:
                print(f"Add the licence of {path} to the notices by hand.", file=sys.stderr)
            common.update(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
            yield path.name, text or "From the system that this program was built on."
    # Debian's files only point to these, and the player's system may not have them.
    yield from ((name, _read(Path(name))) for name in sorted(common) if Path(name).is_file())


def _debian_copyright(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # By folder and name, as dpkg may know the file under /lib or under /usr/lib.
    search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    copyright_file = Path("/usr/share/doc", package, "copyright")
    return _read(copyright_file) if copyright_file.is_file() else ""
