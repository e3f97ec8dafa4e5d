"""A Wine prefix with a Windows Python, and a virtual environment that holds this checkout."""

import hashlib
import os
import platform
import shutil
import stat
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from typing import IO

from tools.dev import FONT_FOLDERS, ROOT, say

PREFIX = ROOT / "build" / "wine"
PYTHON_VERSION = "3.13"
COMPILER = "x86_64-w64-mingw32-gcc"
DEBIAN_PACKAGES = {"wine": "wine wine64", COMPILER: "gcc-mingw-w64-x86-64"}
FONTS = "DejaVuS*.ttf"  # Sans and Serif.
DLL_SOURCES = sorted(Path(__file__).parent.glob("*.c"))

DLL_OVERRIDES = (
    "ucrtbase=native,builtin",  # Wine's own C runtime lacks the complex numbers that NumPy uses.
    "mscms=native",  # Ours, in mscms.c.
    "mscoree,mshtml=",  # Or Wine offers to download Mono and Gecko.
    "winemenubuilder.exe=",  # Or an installer's shortcuts reach the Linux desktop's menu.
    "winedbg.exe=",  # Or a crash waits in a dialog.
)
# Wine 8 aborts in CopyFile2. Without it, `shutil` copies a file by itself.
STARTUP_LINE = 'import _winapi; vars(_winapi).pop("CopyFile2", None)\n'


def missing_requirements() -> list[str]:
    """Return what must be installed first, as advice."""
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        return ["This task needs Linux on x86-64."]
    missing = {name: found for name, found in DEBIAN_PACKAGES.items() if not shutil.which(name)}
    if not _fonts():
        missing["the DejaVu fonts"] = "fonts-dejavu-core"
    advice = []
    if missing:
        advice.append(
            f"This task needs {', '.join(missing)}. On Debian or Ubuntu, run:\n"
            f"    sudo apt-get install {' '.join(missing.values())}"
        )
    if not shutil.which("micromamba"):
        advice.append(
            "This task needs micromamba, which fetches conda-forge's Python for Windows.\n"
            "Install it as the Mamba project's manual says, and put it on the PATH."
        )
    return advice


def create() -> None:
    """Make the prefix anew, unless it was finished by this very code."""
    stamp, digest = PREFIX / "created.txt", _digest(Path(__file__), *DLL_SOURCES)
    if stamp.exists() and stamp.read_text() == digest:
        return
    say(f"Creating {PREFIX}")
    shutil.rmtree(PREFIX, ignore_errors=True)
    PREFIX.mkdir(parents=True)
    _step("wine", "wineboot", "--init")
    _step("wine", "winecfg", "-v", "win10")
    windows, python = PREFIX / "drive_c" / "windows", PREFIX / "drive_c" / "python"
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    options = ["--quiet", "--yes", "--always-copy", "--prefix", python, *source]
    _step("micromamba", "create", *options, f"python={PYTHON_VERSION}")
    (python / "DLLs" / "_wmi.pyd").unlink()  # Wine 8 aborts in it, and `platform` can do without.
    for code in DLL_SOURCES:
        _step(COMPILER, "-shared", "-o", windows / "system32" / f"{code.stem}.dll", code)
    (python / "ucrtbase.dll").replace(windows / "system32" / "ucrtbase.dll")
    (windows / "Fonts").mkdir(exist_ok=True)
    for font in _fonts():
        shutil.copy(font, windows / "Fonts")
    (python / "Lib" / "site-packages" / "wine.pth").write_text(STARTUP_LINE)
    _step("wine", python / "python.exe", "-m", "venv", "--without-pip", r"C:\venv")
    (PREFIX / "drive_c/venv/Lib/site-packages/wine.pth").write_text(STARTUP_LINE)
    _step("wine", venv_program("python"), "-m", "ensurepip", "--default-pip")
    stamp.write_text(digest)


def install_project() -> None:
    """Install the checkout, unless this very `pyproject.toml` has been installed already."""
    stamp, digest = PREFIX / "installed.txt", _digest(ROOT / "pyproject.toml")
    if stamp.exists() and stamp.read_text() == digest:
        return
    say("Installing the Windows packages. The first time, this takes a few minutes.")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    _step("wine", venv_program("python"), *pip, "--editable", ".[dev]")
    stamp.write_text(digest)


def venv_program(name: str) -> str:
    return rf"C:\venv\Scripts\{name}.exe"


def run(*command: str | Path) -> int:
    """Run a Windows program in the checkout, end what it leaves, and return its exit code."""
    call = partial(subprocess.call, cwd=ROOT, env=environment())
    # Wine's services start with its first program, and would hold that one's output open.
    call(["wine", "cmd", "/c", "exit"], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    with _through_pipe(1) as output, _through_pipe(2) as errors:
        exit_code = call(["wine", *command], stdout=output, stderr=errors)
        # A worker that is ended as it starts a program leaves that one stuck, with the output open.
        call(["wineserver", "--kill"])
    return exit_code


@contextmanager
def _through_pipe(stream: int) -> Iterator[IO[bytes] | int | None]:
    """Put a pipe before a stream that goes to a file. Under Wine 8, Python cannot start on one."""
    if stat.S_ISREG(os.fstat(stream).st_mode):
        with subprocess.Popen(["cat"], stdin=PIPE, stdout=stream) as relay:
            yield relay.stdin
    else:
        yield stream


def environment() -> dict[str, str]:
    # Python's variables hold Linux paths, and Qt's may name a Linux platform.
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONHOME", "PYTHONPATH", "QT_QPA_PLATFORM", "QT_PLUGIN_PATH")
    }
    return {
        "WINEDEBUG": "-all",
        **kept,
        "WINEARCH": "win64",
        "WINEDLLOVERRIDES": ";".join(DLL_OVERRIDES),
        "WINEPATH": r"C:\python\Library\bin",  # Where PyInstaller must find SQLite and the like.
        "WINEPREFIX": str(PREFIX),
    }


def _step(*command: str | Path) -> None:
    """Run one step of the set-up, whose output is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=environment(),
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=STDOUT,
        errors="replace",
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis step failed: {' '.join(map(str, command))}")


def _fonts() -> list[Path]:
    return [font for folder in FONT_FOLDERS for font in Path(folder).rglob(FONTS)]


def _digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
