"""Reads and writes a flat INI file in the syntax of `QSettings`, each line by itself.

`QSettings` cannot be given a damaged file: an open quotation mark swallows the keys below it, and
a garbled `@Variant` raises an exception or aborts the process.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QFile, QIODevice, QSaveFile, QTextStream

_MAX_FILE_LENGTH = 2**20  # Characters, like the next. What lies beyond is ignored.
_MAX_VALUE_LENGTH = 2**16

_ENTRY = re.compile(r"[\s\ufeff]*+(\w++)\s*+=(.*)")
_VALUE = re.compile(r""""((?:[^"\\]|\\.)*+)"|'([^';]*+)'\s*+(?:;|$)|([^;]*)""")
_TYPED = re.compile(r"@(ByteArray|String)\((.*)\)", re.DOTALL)
_PASTED_PATH = re.compile(r"[A-Za-z]:\\[^\\]")  # A saved one has its backslashes doubled.
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{1,4})|(.))")
_ESCAPED = dict(zip("0abfnrtv", "\0\a\b\f\n\r\t\v", strict=True))
# The digits after a character that is written in hexadecimal would be read as part of it.
_NEEDS_HEX = r"[\0-\t\v-\x1f\ud800-\udfff][0-9a-fA-F]*"  # Slow to compile, and seldom used.
_SHORT_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n"})


class IniFile:
    """An INI file of text and bytes. Headings, and lines that make no sense, are ignored."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, str | bytes]:
        """Return the values by their keys, in lower case."""
        return {key: _decoded(text) for key, text in (self._entries() or {}).items()}

    def write(self, changes: Mapping[str, str | bytes]) -> None:
        """Set these keys and keep the others. If the file cannot be saved, it stays as it was."""
        if (entries := self._entries()) is None:
            return
        entries |= {key: _encoded(value) for key, value in changes.items()}
        lines = ["[General]", *(f"{key}={entries[key]}" for key in sorted(entries)), ""]
        file = QSaveFile(str(self._path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Text):
            file.write("\n".join(lines).encode())
            file.commit()

    def _entries(self) -> dict[str, str] | None:
        """Return each value as it is spelled in the file, or None if that cannot be read."""
        file = QFile(str(self._path))
        if not file.exists():
            return {}
        if not (self._path.is_file() and file.open(QIODevice.OpenModeFlag.ReadOnly)):
            return None
        lines = re.findall("[^\r\n]+", QTextStream(file).read(_MAX_FILE_LENGTH))
        file.close()
        entries = (_ENTRY.match(line) for line in lines if len(line) <= _MAX_VALUE_LENGTH)
        return {entry[1].lower(): entry[2].strip() for entry in entries if entry}


def _decoded(spelling: str) -> str | bytes:
    in_quotes, in_apostrophes, bare = _VALUE.findall(spelling)[0]
    text: str = in_quotes or in_apostrophes or bare.strip()
    if _PASTED_PATH.match(text):
        return text
    text = _ESCAPE.sub(_unescaped, text)
    if typed := _TYPED.fullmatch(text):
        return typed[2].encode("latin-1", "replace") if typed[1] == "ByteArray" else typed[2]
    return text[1:] if text.startswith("@@") else text


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else _ESCAPED.get(escape[2], escape[2])


def _encoded(value: str | bytes) -> str:
    if isinstance(value, bytes):
        return f"@ByteArray({_in_hex(value.decode('latin-1'))})"
    text = (f"@{value}" if value.startswith("@") else value).translate(_SHORT_ESCAPES)
    text = re.sub(_NEEDS_HEX, lambda found: _in_hex(found[0]), text)
    return text if re.fullmatch(r"[\w-]*", text) else f'"{text}"'


def _in_hex(text: str) -> str:
    return "".join(rf"\x{ord(character):x}" for character in text)
