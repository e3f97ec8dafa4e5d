"""Reads images and SVG files, and refuses a huge one before it is decoded."""

import gzip
import io
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

from game21_qt.errors import GameError

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

SVG_SUFFIXES = (".svg", ".svgz")
IMAGE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")
MAX_BYTES = 32_000_000  # Of a file, and of what an SVGZ file inflates to.
MAX_PIXELS = 52_000_000  # A phone's "50 megapixel" photograph fits.

_FORMATS = (b"png", b"webp", b"jpeg", b"gif", b"bmp")
_GZIP = b"\x1f\x8b"
_LIMIT = f"the limit of {MAX_BYTES // 1_000_000} MB"


def read_image(path: Path) -> QImage:
    """The picture, turned the way its EXIF data says. Its content decides its format."""
    buffer = QBuffer()
    buffer.setData(_read_bytes(path))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        raise GameError(f"{path.name} is not a PNG, JPEG, GIF, WebP or BMP image")
    size = reader.size()
    if size.isValid() and size.width() * size.height() > MAX_PIXELS:
        raise GameError(
            f"{path.name} is {size.width():,} × {size.height():,} pixels, "
            f"over the limit of {MAX_PIXELS // 1_000_000} million"
        )
    if not size.isValid() or (image := reader.read()).isNull():
        raise GameError(f"{path.name} is damaged")
    image.setDevicePixelRatio(1)
    return image


def read_svg(path: Path) -> "QSvgRenderer":
    from PySide6.QtSvg import QSvgRenderer

    source = _read_bytes(path)
    if source.startswith(_GZIP):
        source = _inflate(source, path.name)
    # Qt would inflate a file that was packed twice, with no limit of ours.
    drawing = QSvgRenderer() if source.startswith(_GZIP) else QSvgRenderer(QByteArray(source))
    if not drawing.isValid() or drawing.viewBoxF().isEmpty():
        raise GameError(f"{path.name} is damaged, or is not an SVG file")
    return drawing


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise GameError(f"{path.name} is over {_LIMIT}")
        if not path.is_file():  # Reading a pipe would never end.
            raise GameError(f"{path.name} is not a file")
        return path.read_bytes()
    except FileNotFoundError:
        raise GameError(f"{path} is no longer there") from None
    except OSError as error:
        raise GameError(f"{path.name} cannot be read: {error.strerror}") from None


def _inflate(packed: bytes, name: str) -> bytes:
    # A file that was cut short has no size at its end, only whatever bytes came there.
    if int.from_bytes(packed[-4:], "little") > MAX_BYTES:
        raise GameError(f"{name} is cut short, or unpacks to more than {_LIMIT}")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            source = file.read(MAX_BYTES + 1)  # The stated size covers only the last member.
    except (OSError, EOFError, zlib.error):
        raise GameError(f"{name} is damaged") from None
    if len(source) > MAX_BYTES:
        raise GameError(f"{name} unpacks to more than {_LIMIT}")
    return source
