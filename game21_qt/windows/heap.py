"""Keeps the window's pictures out of glibc's heap, so that their memory is given back."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3  # From <malloc.h>.
_LARGE_BLOCK = 64 * 1024  # About the picture of a card in a small window.


def mmap_large_blocks() -> None:
    """Have each large block mapped by itself. Left alone, glibc raises this limit to 32 MB."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
