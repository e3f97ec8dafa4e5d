"""Lets long work give way to the window."""

import os
import sys
from contextlib import suppress


def lower_priority() -> None:
    """Lower this process's priority, so that the table stays smooth while every core is busy."""
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        with suppress(OSError):
            os.nice(5)
