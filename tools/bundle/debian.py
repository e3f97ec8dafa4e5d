"""The Debian package. `python -m tools.bundle.debian` makes it from the folder as it stands."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from email.utils import formatdate
from fnmatch import fnmatch
from pathlib import Path
from xml.etree import ElementTree

from game21_qt.cli import system_libraries
from tools.bundle import elf
from tools.bundle.product import AUTHORS, FOLDER, NOTICES, RESOURCES, ROOT, VERSION, draw_icon
from tools.bundle.trim import CARRIED_SYSTEM_LIBRARIES

FILES = Path(__file__).with_name("linux")
ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
# Debian requires an address, and the project has none. No mail can go to `.invalid`.
_NO_ADDRESS = "nobody@game21.invalid"


def build_deb(folder: Path) -> Path | None:
    """Make the package beside `folder`, if this system has Debian's tools."""
    if not shutil.which("dpkg-shlibdeps"):
        print("No .deb was made: that needs Debian or Ubuntu, with dpkg-dev.", file=sys.stderr)
        return None
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = folder.with_name(f"game21_{VERSION}_{architecture}.deb")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "debian", "game21")  # Where dpkg-shlibdeps expects it.
        _add_program(root, folder)
        add_desktop_files(root)
        _add_documents(root, folder)
        _add_control(root, architecture)
        _set_permissions(root)
        build = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return package


def _add_program(root: Path, folder: Path) -> None:
    home = root / "usr/lib/game21"
    shutil.copytree(folder / "_internal", home / "_internal", symlinks=True)
    shutil.copy(folder / "game21", home)
    # A package can depend on these instead, and so gets their security updates.
    for library in list((home / "_internal").iterdir()):
        if any(fnmatch(library.name, pattern) for pattern in CARRIED_SYSTEM_LIBRARIES):
            search = ["dpkg-query", "--search", f"/*lib/*/{library.name}"]
            if subprocess.run(search, capture_output=True).returncode == 0:
                library.unlink()
    (root / "usr/games").mkdir()
    (root / "usr/games/game21").symlink_to("../lib/game21/game21")


def add_desktop_files(root: Path) -> None:
    share = root / "usr/share"
    entry = (RESOURCES / "game21.desktop").read_bytes()
    # Not every desktop session has /usr/games on its PATH.
    _write(share / "applications/game21.desktop", entry.replace(b"Exec=", b"Exec=/usr/games/"))
    _write(share / "mime/packages/game21.xml", (FILES / "mime.xml").read_bytes())
    metainfo = share / f"metainfo/{_metainfo().findtext('id')}.metainfo.xml"
    _write(metainfo, (FILES / "metainfo.xml").read_bytes())
    svg = (RESOURCES / "icons/game21.svg").read_bytes()
    _write(share / "icons/hicolor/scalable/apps/game21.svg", svg)
    for side in ICON_SIDES:
        draw_icon(share / f"icons/hicolor/{side}x{side}/apps/game21.png", side)


def _add_documents(root: Path, folder: Path) -> None:
    share = root / "usr/share"
    _write(share / "man/man6/game21.6.gz", (FILES / "game21.6").read_bytes())
    _write(share / "lintian/overrides/game21", (FILES / "lintian-overrides").read_bytes())
    _write(share / "doc/game21" / NOTICES.name, (folder / NOTICES.name).read_bytes())
    others = (
        "\nThe package also carries Python, Qt and other libraries, in /usr/lib/game21. Their\n"
        f"copyrights and licences are in /usr/share/doc/game21/{NOTICES.name}.\n"
    )
    _write(share / "doc/game21/copyright", (ROOT / "LICENSE").read_bytes() + others.encode())
    changelog = (
        f"game21 ({VERSION}) unstable; urgency=medium\n\n  * Game 21 {VERSION}.\n\n"
        f" -- {_maintainer()}  {formatdate(localtime=True)}\n"
    )
    _write(share / "doc/game21/changelog.gz", changelog.encode())


def _add_control(root: Path, architecture: str) -> None:
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    sums = [
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    ]
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    depends, recommends = relations(_linked_packages(root))
    metainfo = _metainfo()
    paragraphs = [each.text or "" for each in metainfo.findall("description/p") if not each.attrib]
    description = "\n.\n".join(textwrap.fill(paragraph, 78) for paragraph in paragraphs)
    fields = {
        "Package": "game21",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": _maintainer(),
        "Installed-Size": sum(path.stat().st_size // 1024 + 1 for path in files),
        "Depends": ", ".join(depends),
        "Recommends": ", ".join(recommends),
        "Section": "games",
        "Priority": "optional",
        "Description": "blackjack game that prices every decision\n"
        + textwrap.indent(description, " "),
    }
    _write(root / "DEBIAN/control", "".join(f"{k}: {v}\n" for k, v in fields.items()).encode())


def _linked_packages(root: Path) -> list[str]:
    """Return the relations, such as `libc6 (>= 2.34)`, that the program's links call for."""
    home = root / "usr/lib/game21"
    _write(root.parent / "control", b"Source: game21\n\nPackage: game21\nArchitecture: any\n")
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{home / '_internal'}", home / "game21"]
    found = subprocess.run(
        [*command, *elf.libraries_in(home)], cwd=root.parents[1], capture_output=True, text=True
    )
    if found.returncode:  # Its warnings are all of the names of our own libraries.
        raise SystemExit(found.stderr)
    return found.stdout.strip().removeprefix("shlibs:Depends=").split(", ")


def relations(linked: list[str]) -> tuple[list[str], list[str]]:
    """Return Depends and Recommends: what is linked, and what the game looks for at its start."""
    # Since Debian 13 some names end in t64, and those packages provide the old names too.
    by_name = {re.split(r"(t64)?( |$)", relation)[0]: relation for relation in linked}
    every = {name: name for name in system_libraries.ALL.values()} | by_name
    sound = set(system_libraries.SOUND.values())
    depends = [every[name] for name in sorted(every.keys() - sound)]
    return depends, ["fonts-dejavu-core", *(every[name] for name in sorted(sound))]


def _set_permissions(root: Path) -> None:
    for path in [root, *root.rglob("*")]:
        if not path.is_symlink():
            is_program = path == root / "usr/lib/game21/game21"
            path.chmod(0o755 if path.is_dir() or is_program else 0o644)


def _maintainer() -> str:
    return f"{os.environ.get('DEBFULLNAME', AUTHORS)} <{os.environ.get('DEBEMAIL', _NO_ADDRESS)}>"


def _metainfo() -> ElementTree.Element:
    return ElementTree.parse(FILES / "metainfo.xml").getroot()


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


if __name__ == "__main__":
    sys.exit(build_deb(FOLDER) is None)
