"""Selects Qt's offscreen platform, which draws without a display."""

import os
import sys
from pathlib import Path


def use_offscreen() -> None:
    """Set it for this process and its children. Call this before the application is made."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":
        from PySide6.QtGui import QFont

        # There it knows no fonts by itself, and then takes the first by name as the default.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
        QFont.insertSubstitution("Sans Serif", "Segoe UI")
