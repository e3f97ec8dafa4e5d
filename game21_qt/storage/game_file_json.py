"""Parses a `.game` file or a strategy as JSON, within limits. Every refusal names its place."""

import json
import math
import re
from collections import Counter
from typing import NamedTuple

from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural
from game21_qt.storage.loose_json import child_path, path_error

MAX_FILE_BYTES = 2**20
MAX_NESTING = 32
MAX_DIGITS = 100
MAX_CONTAINERS = 40_000  # Objects and lists. A full file of real elements has fewer.

_ODD_SPACE = r"[^\S \t\n]|[\ufeff\u200b]"
_TOKEN = re.compile(
    rf'"(?:[^"\\\n]|\\.)*+(?P<closed>")?|[][{{}}]|(?P<word>(?ai:true|false|null))|{_ODD_SPACE}'
)


class _DuplicateKey(NamedTuple):
    """Stands in for an object that has a key twice, until its path is known."""

    key: str


_JSON_FAULTS = {  # The commonest of the `json` module's messages.
    message.text: message
    for message in (
        Message("expecting value"),
        Message("expecting property name enclosed in double quotes"),
        Message("expecting ',' delimiter"),
        Message("expecting ':' delimiter"),
        Message("unterminated string"),
        Message("extra data"),
    )
}


def parse_json(content: bytes) -> object:
    """Return the value in `content`, allowing `TRUE`, odd spaces and any Unicode encoding."""
    if len(content) > MAX_FILE_BYTES:
        raise GameError(
            Plural(
                "a deal's file may hold at most {count} byte",
                "a deal's file may hold at most {count} bytes",
                MAX_FILE_BYTES,
            )
        )
    text = _normalized(_decoded(content))
    if not text.strip():
        raise GameError(Message("the file is empty"))
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        detail = error.msg.removesuffix(" at").removesuffix(" starting")
        detail = detail[0].lower() + detail[1:]
        reason = Message("not JSON: {detail}", detail=_JSON_FAULTS.get(detail, detail))
        raise _syntax_error(text, error.pos, reason) from None
    _check_values(value, "")
    return value


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_newlines(error.object[: error.start].decode(encoding, "replace"))
        reason = Message("not UTF-8 or UTF-16 text: save it as UTF-8")
        raise _syntax_error(before, len(before), reason) from None
    return _with_newlines(text).rstrip("\x00\x1a")  # Some old tools mark the end of a file.


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _normalized(text: str) -> str:
    """Mend `TRUE` and odd spaces, leaving every character in its line and column."""
    depth = containers = 0

    def normalize(token: re.Match[str]) -> str:
        nonlocal depth, containers
        first = token[0][0]
        if first == '"':
            if not token["closed"]:
                reason = Message("a quotation mark is not closed on its line")
                raise _syntax_error(text, token.start(), reason)
            return token[0]
        if first in "[]{}":
            depth += 1 if first in "[{" else -1
            containers += first in "[{"
            if containers > MAX_CONTAINERS:
                reason = Message("it has more than {limit} objects and lists", limit=MAX_CONTAINERS)
                raise _syntax_error(text, token.start(), reason)
            if depth > MAX_NESTING:
                reason = Message("nested more than {limit} deep", limit=MAX_NESTING)
                raise _syntax_error(text, token.start(), reason)
            return first
        return token[0].lower() if token["word"] else " "

    return _TOKEN.sub(normalize, text)


def _syntax_error(text: str, index: int, reason: Message) -> GameError:
    line, column = text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)
    return GameError(
        Message(
            "line {line}, column {column}: {reason}",
            line=str(line),
            column=str(column),
            reason=reason,
        )
    )


def _object(pairs: list[tuple[str, object]]) -> object:
    if len(fields := dict(pairs)) == len(pairs):
        return fields
    return _DuplicateKey(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= MAX_DIGITS else math.inf


def _check_values(value: object, path: str) -> None:
    """Refuse what could not be written back as it was read."""
    if isinstance(value, _DuplicateKey):
        raise path_error(path, Message("the key {key} is given twice", key=quoted(value.key)))
    if isinstance(value, float) and math.isnan(value):
        raise path_error(path, Message("NaN is not a number"))
    if isinstance(value, float) and math.isinf(value):
        raise path_error(path, Message("the number is too large"))
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        reason = Message("{text} holds half of a character (a lone surrogate)", text=quoted(value))
        raise path_error(path, reason)
    if isinstance(value, list):
        for index, each in enumerate(value):
            _check_values(each, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, each in value.items():
            _check_values(key, path)
            _check_values(each, child_path(path, key))
