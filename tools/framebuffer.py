"""Reads what a virtual screen shows, and measures how much of it is felt and cards."""

import struct
from dataclasses import dataclass
from pathlib import Path

_STEP = 4  # Every fourth pixel of every fourth row is plenty.


@dataclass(frozen=True)
class Picture:
    """A sample of the screen's (red, green, blue) pixels. Measures are shares of the screen."""

    pixels: tuple[tuple[int, int, int], ...]

    def felt(self) -> float:
        return sum(g > r + 20 and g > b + 5 for r, g, b in self.pixels) / len(self.pixels)

    def cards(self) -> float:
        """Card faces are a warm white, which tells them from the window's grey and pure white."""
        return sum(r > b > 215 for r, _, b in self.pixels) / len(self.pixels)

    def difference(self, other: "Picture") -> float:
        pairs = zip(self.pixels, other.pixels, strict=True)
        return sum(ours != theirs for ours, theirs in pairs) / len(self.pixels)


def read_screen(folder: Path) -> Picture:
    """What `virtual_screen(..., framebuffer=folder)` shows now."""
    xwd = (folder / "Xvfb_screen0").read_bytes()
    header = struct.unpack_from(">25I", xwd)
    width, height, row_size, colours = header[4], header[5], header[12], header[19]
    start = header[0] + 12 * colours  # A colour map lies between the header and the pixels.
    offsets = (
        start + y * row_size + x * 4
        for y in range(0, height, _STEP)
        for x in range(0, width, _STEP)
    )
    return Picture(tuple((xwd[at + 2], xwd[at + 1], xwd[at]) for at in offsets))
