# PyInstaller's recipe. Run it with `python tools/dev.py package`, which draws the icon first.
import sys
from pathlib import Path

import PyInstaller

from tools.bundle import notices, trim
from tools.package import ICON, NOTICES, ROOT

HERE = Path(SPECPATH)
RUNTIME_HOOKS = Path(PyInstaller.__file__).parent / "hooks" / "rthooks"
MACOS = sys.platform == "darwin"

# Subcommands and windows are imported lazily, where the analysis cannot see them.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "game21_qt").rglob("*.py"))
]

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT), str(RUNTIME_HOOKS)],
    datas=[(str(ROOT / "resources"), "game21_qt/resources")],
    hiddenimports=[*modules, "pyqtgraph"],
    hookspath=[str(HERE / "hooks")],
    excludes=trim.EXCLUDED_MODULES,
    # Numba caches only functions whose source file it can find.
    module_collection_mode={"game21_qt.simulation": "py"},
)
# This hook loads Qt, so `entry.py` runs it for the window alone: not for commands or workers.
analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6"]
analysis.exclude_system_libraries(trim.CARRIED_SYSTEM_LIBRARIES)
analysis.datas = [entry for entry in analysis.datas if not trim.is_unused_data(entry[0])]

bundled = [Path(source) for _, source, _ in analysis.pure + analysis.binaries + analysis.datas]
NOTICES.write_text(notices.for_files(bundled), encoding="utf-8")
if MACOS:
    analysis.datas.append((NOTICES.name, str(NOTICES), "DATA"))  # The app travels alone.

executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],  # Suit symbols must survive a pipe on Windows.
    exclude_binaries=True,
    name="game21",
    icon=None if sys.platform == "linux" else str(ICON),
    # On Windows only a console program can print, or make the shell wait for its exit code.
    # When it is started by a double click, it hides the console that it was given.
    console=not MACOS,
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(executable, analysis.binaries, analysis.datas, name="game21", upx=False)
if MACOS:
    BUNDLE(folder, name="Game 21.app", icon=str(ICON), bundle_identifier="game21")
