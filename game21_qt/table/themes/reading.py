"""Reads images and SVG files, and refuses a huge one before it is decoded."""

import gzip
import io
import zlib
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader

from game21_qt.errors import GameError
from game21_qt.i18n.message import Message

SVG_SUFFIXES = (".svg", ".svgz")
IMAGE_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp")
MAX_BYTES = 32_000_000  # Of a file, and of what an SVGZ file inflates to.
MAX_PIXELS = 52_000_000  # A phone's "50 megapixel" photograph fits.

_FORMATS = ("png", "webp", "jpeg", "gif", "bmp")
_MAX_DECODED_MEGABYTES = 8 * MAX_PIXELS // 1_000_000  # At 16 bits a channel.
_GZIP = b"\x1f\x8b"
_MAX_MEGABYTES = MAX_BYTES // 1_000_000


def read_image(path: Path) -> QImage:
    """Read a picture, turned as its EXIF data says. Its content decides its format."""
    return decode_image(_read_bytes(path), path.name)


def decode_image(data: bytes, name: str) -> QImage:
    """Decode the content of a picture file that has this name."""
    if not image_format(data, name):
        raise GameError(Message("{file} is not a PNG, JPEG, GIF, WebP or BMP image", file=name))
    buffer = QBuffer()
    buffer.setData(data)
    QImageReader.setAllocationLimit(_MAX_DECODED_MEGABYTES)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if not reader.size().isValid() or (image := reader.read()).isNull():
        raise GameError(Message("{file} is damaged", file=name))
    image.setDevicePixelRatio(1)
    return image


def image_format(data: bytes, name: str) -> str | None:
    """Return a picture's format, if it is one of ours. Refuse a huge one from its header."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    format = bytes(reader.format().data()).decode()
    if format not in _FORMATS:
        return None
    size = reader.size()
    if size.isValid() and size.width() * size.height() > MAX_PIXELS:
        raise GameError(
            Message(
                "{file} is {width} × {height} pixels, over the limit of {millions} million",
                file=name,
                width=size.width(),
                height=size.height(),
                millions=MAX_PIXELS // 1_000_000,
            )
        )
    return format


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]  # The stub wrongly asks for bytes.
    return bytes(file.data().data())


def read_svg(path: Path) -> bytes:
    """Return the markup of an SVG or SVGZ file."""
    source = _read_bytes(path)
    return _inflate(source, path.name) if source.startswith(_GZIP) else source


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
