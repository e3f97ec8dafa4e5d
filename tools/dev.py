"""Sets up this checkout, then runs one task in it.

usage: python tools/dev.py TASK [ARGUMENTS...]

  run           open the game
  test          run the tests
  check         run Ruff, mypy for each system, and the import contracts
  wine          run the tests, the game or the build for Windows, under Wine
  package       build the executable into dist/
  bench         measure speed and memory
  screenshots   redraw the pictures in the documentation
  forms         compile the Qt Designer forms in ui/
  translations  update and compile the catalogues in translations/

Arguments go to the task; those of `check` go to `ruff check`.
"""

# An unsupported Python must get as far as the message in main(), so keep the syntax plain.
from __future__ import annotations

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")

# Each system has its own cache, since a change of platform would empty a shared one.
MYPY = [
    ["mypy", f"--platform={system}", f"--cache-dir=.mypy_cache/{system}"]
    for system in ("linux", "win32", "darwin")
]

# The first word of each command is a program in the virtual environment.
TASKS = {
    "run": [["game21"]],
    "test": [["python", "-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=loadfile"]],
    "check": [["ruff", "check"], ["ruff", "format", "--check"], *MYPY, ["lint-imports"]],
    "package": [["python", "-m", "tools.package"]],
    "wine": [["python", "-m", "tools.wine"]],
    "bench": [["python", "-m", "tools.bench"]],
    "screenshots": [["python", "-m", "tools.screenshots"]],
    "forms": [["python", "-m", "tools.forms"]],
    "translations": [["python", "-m", "tools.translations"]],
}


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(
            f"Game 21 needs Python 3.11 or newer, and this is {sys.version.split()[0]}.\n"
            "Run this script with a newer one, as in: python3.13 tools/dev.py run"
        )
    if not arguments or arguments[0] not in TASKS:
        return print_usage(__doc__, arguments)
    task, *extra = arguments
    create_venv()
    if task != "check":
        install_system_libraries()
    install_project(with_tools=task != "run")
    return run_task(task, extra)


def print_usage(usage: str, arguments: list[str]) -> int:
    """Answer arguments that name no task, and return the exit code."""
    asks_for_help = arguments[:1] in (["-h"], ["--help"])
    print(usage, file=sys.stdout if asks_for_help else sys.stderr)
    return 0 if asks_for_help else 2


def run_task(task: str, extra: list[str]) -> int:
    """Run every command of `task`, so that one failure hides no other."""
    first, *rest = TASKS[task]
    folder = None if task == "run" else ROOT  # The player's file names are relative to the player.
    codes = [
        subprocess.call([venv_program(name), *options], cwd=folder)
        for name, *options in [first + extra, *rest]
    ]
    return next((code for code in codes if code), 0)


def venv_program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def create_venv() -> None:
    # An interrupted attempt leaves python without pip.
    if venv_program("python").exists() and venv_program("pip").exists():
        return
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python3.{sys.version_info[1]}-venv"
        if not apt_install([package], "This Python cannot make a virtual environment"):
            sys.exit(1)
    say(f"Creating {VENV}")
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit(f"Could not create {VENV}. If that folder exists, delete it and try again.")


def install_project(with_tools: bool) -> None:
    """Install the checkout, unless this very `pyproject.toml` has been installed already."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    target = ".[dev]" if with_tools else "."
    stamp = VENV / "installed.txt"
    if stamp.exists() and stamp.read_text() in (f"{target} {digest}", f".[dev] {digest}"):
        return
    say("Installing Python packages. The first time, this takes a minute or two.")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target]
    if subprocess.call([venv_program("python"), *pip], cwd=ROOT):
        sys.exit("The installation failed; pip says why above.")
    stamp.write_text(f"{target} {digest}")


def install_system_libraries() -> None:
    """Install the libraries that Qt lacks, if possible. The task may need only some of them."""
    if sys.platform != "linux":
        return
    libraries = system_libraries()
    missing = libraries.find_missing(libraries.ALL)
    if not any(next(Path(folder).rglob("*.[ot]t[fc]"), None) for folder in FONT_FOLDERS):
        missing["a font"] = "fonts-dejavu-core"
    if missing:
        apt_install(sorted(set(missing.values())), f"Qt is missing {', '.join(missing)}")


def apt_install(packages: list[str], reason: str) -> bool:
    """Install `packages` if that needs no password; otherwise say how to."""
    prefix = root_prefix() if shutil.which("apt-get") else None
    if prefix is not None:
        say(f"{reason}. Installing {' '.join(packages)}")
        apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.call([*apt, "update"])  # One dead source fails this, yet the rest may do.
        install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
        if subprocess.call(install, stdout=subprocess.DEVNULL) == 0:
            return True
    command = system_libraries().install_command(packages)
    say(f"{reason}. On Debian or Ubuntu, run:\n    {command}")
    return False


def root_prefix() -> list[str] | None:
    """What to put before a command to run it as root, or None if that would need a password."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if shutil.which("sudo") and subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL) == 0:
        return sudo
    return None


def system_libraries() -> SimpleNamespace:
    """The game's own list of libraries, read by path because nothing is installed yet."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / "game21_qt/cli/system_libraries.py")))


def say(message: str) -> None:
    print(message, file=sys.stderr)  # Standard output belongs to the task.


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
