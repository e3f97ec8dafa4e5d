"""The Windows installer, and what the executables say of themselves.

NSIS runs on any system, so `python -m tools.bundle.windows FOLDER` makes the installer of a
folder that was built elsewhere, such as under Wine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.bundle.product import AUTHORS, BUILD, NAME, VERSION, copyright_line, draw_icon

SCRIPT = Path(__file__).with_name("installer.nsi")


def version_resource(program: str) -> object:
    """Return the resource from which Explorer and Task Manager take the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped]

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": copyright_line(),
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(key, text) for key, text in texts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def find_makensis() -> str | None:
    """Return the path of NSIS's compiler, which its installer does not put on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build_installer(folder: Path) -> Path | None:
    """Make the installer beside `folder`, if NSIS is there."""
    if not (makensis := find_makensis()):
        print("No installer was made: that needs NSIS 3 (makensis).", file=sys.stderr)
        return None
    installer = folder.with_name(f"game21-{VERSION}-setup.exe")
    draw_icon(icon := BUILD / "game21.ico", 256)
    values = {
        "AUTHORS": AUTHORS,
        "COPYRIGHT": copyright_line(),
        "FOLDER": folder,
        "ICON": icon,
        "INSTALLER": installer,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "VERSION": VERSION,
    }
    defines = [f"-D{key}={value}" for key, value in values.items()]
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, SCRIPT], check=True)
    return installer


if __name__ == "__main__":
    sys.exit(build_installer(Path(sys.argv[1]).resolve()) is None)
