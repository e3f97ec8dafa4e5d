# PyInstaller's recipe. Run it with `python tools/dev.py package`, which draws the icon first.
import sys
from pathlib import Path

import PyInstaller

from tools.bundle import macos, notices, trim, windows
from tools.bundle.product import ICON, NAME, NOTICES, ROOT

HERE = Path(SPECPATH)
RUNTIME_HOOKS = Path(PyInstaller.__file__).parent / "hooks" / "rthooks"
MACOS, WINDOWS = sys.platform == "darwin", sys.platform == "win32"

# Subcommands and windows are imported lazily, where the analysis cannot see them.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "game21_qt").rglob("*.py"))
]

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT), str(RUNTIME_HOOKS)],
    datas=[(str(ROOT / "resources"), "game21_qt/resources")],
    hiddenimports=modules,
    hookspath=[str(HERE / "hooks")],
    excludes=trim.EXCLUDED_MODULES,
)
# This hook loads Qt, so `entry.py` runs it for the window alone: not for commands or workers.
analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6"]
analysis.exclude_system_libraries(trim.CARRIED_SYSTEM_LIBRARIES)
analysis.binaries = [entry for entry in analysis.binaries if not trim.is_unused_file(entry[0])]
analysis.datas = [entry for entry in analysis.datas if not trim.is_unused_file(entry[0])]

entries = analysis.scripts + analysis.pure + analysis.binaries + analysis.datas
bundled = [Path(source) for _, source, _ in entries]
NOTICES.write_text(notices.for_files(bundled), encoding="utf-8")
if MACOS:
    analysis.datas.append((NOTICES.name, str(NOTICES), "DATA"))  # The app travels alone.

archive = PYZ(analysis.pure)


def executable(name, console):
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # Suit symbols must survive a pipe on Windows.
        exclude_binaries=True,
        name=name,
        icon=None if sys.platform == "linux" else str(ICON),
        version=windows.version_resource(name) if WINDOWS else None,
        console=console,
        upx=False,
    )


executables = [executable("game21", console=not MACOS)]
if WINDOWS:
    # Only a console program can print, or make the shell wait for its exit code, and only
    # a windowed one opens without a console.
    executables.append(executable(NAME, console=False))
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="game21", upx=False)
if MACOS:
    BUNDLE(
        folder,
        name=macos.APP.name,
        icon=str(ICON),
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(notices.wheels_owning(bundled)),
    )
