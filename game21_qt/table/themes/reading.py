"""Reads images and SVG files, and refuses a huge one before it is decoded."""

import gzip
import io
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

SVG_SUFFIXES = (".svg", ".svgz")
IMAGE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")
MAX_BYTES = 32_000_000  # Of a file, and of what an SVGZ file inflates to.
MAX_PIXELS = 52_000_000  # A phone's "50 megapixel" photograph fits.

_FORMATS = (b"png", b"webp", b"jpeg", b"gif", b"bmp")
_GZIP = b"\x1f\x8b"
_MAX_MEGABYTES = MAX_BYTES // 1_000_000


def read_image(path: Path) -> QImage:
    """Read a picture, turned as its EXIF data says. Its content decides its format."""
    buffer = QBuffer()
    buffer.setData(_read_bytes(path))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        raise GameError(
            Message("{file} is not a PNG, JPEG, GIF, WebP or BMP image", file=path.name)
        )
    size = reader.size()
    if size.isValid() and size.width() * size.height() > MAX_PIXELS:
        raise GameError(
            Message(
                "{file} is {width} × {height} pixels, over the limit of {millions} million",
                file=path.name,
                width=size.width(),
                height=size.height(),
                millions=MAX_PIXELS // 1_000_000,
            )
        )
    if not size.isValid() or (image := reader.read()).isNull():
        raise GameError(Message("{file} is damaged", file=path.name))
    image.setDevicePixelRatio(1)
    return image


def read_svg(path: Path) -> "QSvgRenderer":
    """Read an SVG or SVGZ file."""
    from PySide6.QtSvg import QSvgRenderer

    source = _read_bytes(path)
    if source.startswith(_GZIP):
        source = _inflate(source, path.name)
    # Qt would inflate a file that was packed twice, with no limit of ours.
    drawing = QSvgRenderer() if source.startswith(_GZIP) else QSvgRenderer(QByteArray(source))
    if not drawing.isValid() or drawing.viewBoxF().isEmpty():
        raise GameError(Message("{file} is damaged, or is not an SVG file", file=path.name))
    return drawing


def unreadable(path: Path, error: OSError) -> GameError:
    """Return the error for a file or folder that the system would not read."""
    return GameError(
        Message("{file} cannot be read: {reason}", file=path.name, reason=error.strerror)
    )


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise GameError(
                Message(
                    "{file} is over the limit of {limit} MB", file=path.name, limit=_MAX_MEGABYTES
                )
            )
        if not path.is_file():  # Reading a pipe would never end.
            raise GameError(Message("{file} is not a file", file=path.name))
        return path.read_bytes()
    except FileNotFoundError:
        raise GameError(Message("{path} is no longer there", path=path)) from None
    except OSError as error:
        raise unreadable(path, error) from None


def _inflate(packed: bytes, name: str) -> bytes:
    # A file that was cut short has no size at its end, only whatever bytes came there.
    if int.from_bytes(packed[-4:], "little") > MAX_BYTES:
        raise GameError(
            Message(
                "{file} is cut short, or unpacks to more than the limit of {limit} MB",
                file=name,
                limit=_MAX_MEGABYTES,
            )
        )
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            source = file.read(MAX_BYTES + 1)  # The stated size covers only the last member.
    except (OSError, EOFError, zlib.error):
        raise GameError(Message("{file} is damaged", file=name)) from None
    if len(source) > MAX_BYTES:
        raise GameError(
            Message(
                "{file} unpacks to more than the limit of {limit} MB",
                file=name,
                limit=_MAX_MEGABYTES,
            )
        )
    return source
