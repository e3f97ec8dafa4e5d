"""Replaces PyInstaller's own hook, which brings every plugin and all that they link."""

from tools.bundle.trim import qt_module_files

hiddenimports, binaries, datas = qt_module_files(__file__)
