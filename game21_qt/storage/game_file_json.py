"""JSON as people save and type it, within limits. Every refusal starts with its place."""

import json
import math
import re
import unicodedata
from collections import Counter
from typing import Any, NamedTuple

from game21_qt.errors import GameError, quoted

MAX_FILE_BYTES = 2**20
MAX_NESTING = 32
MAX_DIGITS = 100

_ODD_SPACE = r"[^\S \t\n]|[\ufeff\u200b]"
_TOKEN = re.compile(
    rf'"(?:[^"\\\n]|\\.)*+(?P<closed>")?|[][{{}}]|(?P<word>(?ai:true|false|null))|{_ODD_SPACE}'
)


class _Repeated(NamedTuple):
    """Stands in for an object that has a key twice, until its place is known."""

    key: str


def parse_json(content: bytes) -> object:
    if len(content) > MAX_FILE_BYTES:
        raise GameError(f"a deal's file may hold at most {MAX_FILE_BYTES:,} bytes")
    text = _tidied(_decoded(content))
    if not text.strip():
        raise GameError("the file is empty")
    try:
        value = json.loads(text, object_pairs_hook=_object, parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        cause = re.sub(r"( starting)? at$", "", error.msg)
        raise _refusal(text, error.pos, f"not JSON: {cause[0].lower()}{cause[1:]}") from None
    _check_values(value, "")
    return value


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_newlines(error.object[: error.start].decode(encoding, "replace"))
        raise _refusal(before, len(before), "not UTF-8 or UTF-16 text: save it as UTF-8") from None
    return _with_newlines(text).rstrip("\x00\x1a")  # Some old tools mark the end of a file.


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _tidied(text: str) -> str:
    """With `TRUE` and odd spaces mended, and every character left in its line and column."""
    depth = 0

    def tidy(token: re.Match[str]) -> str:
        nonlocal depth
        first = token[0][0]
        if first == '"':
            if not token["closed"]:
                raise _refusal(text, token.start(), "a quotation mark is not closed on its line")
            return token[0]
        if first in "[]{}":
            depth += 1 if first in "[{" else -1
            if depth > MAX_NESTING:
                raise _refusal(text, token.start(), f"nested more than {MAX_NESTING} deep")
            return first
        return token[0].lower() if token["word"] else " "

    return _TOKEN.sub(tidy, text)


def _refusal(text: str, index: int, cause: str) -> GameError:
    line, column = text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)
    return GameError(f"line {line}, column {column}: {cause}")


def _object(pairs: list[tuple[str, object]]) -> object:
    if len(fields := dict(pairs)) == len(pairs):
        return fields
    return _Repeated(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= MAX_DIGITS else math.inf


def _check_values(value: object, place: str) -> None:
    """Refuse what could not be written back as it was read."""
    cause = None
    if isinstance(value, _Repeated):
        cause = f"the key {quoted(value.key)} is given twice"
    elif isinstance(value, float) and not math.isfinite(value):
        cause = "NaN is not a number" if math.isnan(value) else "the number is too large"
    elif isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        cause = f"{quoted(value)} holds half of a character (a lone surrogate)"
    elif isinstance(value, list):
        for index, each in enumerate(value):
            _check_values(each, f"{place}[{index}]")
    elif isinstance(value, dict):
        for key, each in value.items():
            _check_values(key, place)
            _check_values(each, _below(place, key))
    if cause:
        raise GameError(f"{place or 'the top level'}: {cause}")


def _below(place: str, key: str) -> str:
    name = key if key.isidentifier() and len(key) <= 40 else quoted(key)
    return f"{place}.{name}" if place else name


def folded(text: object) -> str:
    """Without case, spaces, hyphens or underscores, so that `Face_Up` is `faceUp`."""
    return re.sub(r"[\s_\-\ufeff\u200b]", "", unicodedata.normalize("NFKC", str(text)).casefold())


def number_in(value: object) -> float:
    """A number, also one in quotation marks. NaN for anything else."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return math.nan
    try:
        return float(value)
    except ValueError:
        return math.nan


class Fields:
    """A JSON object whose keys may be spelled loosely. A null counts as left out."""

    def __init__(self, value: object, place: str = "") -> None:
        if not isinstance(value, dict):
            raise GameError(f"{place or 'the top level'}: must be an object, not {_shown(value)}")
        self.place = place
        self.values: dict[str, Any] = value
        self._spellings: dict[str, list[str]] = {}
        for key in value:
            self._spellings.setdefault(folded(key), []).append(key)

    def get(self, key: str) -> Any:
        spellings = self._spellings.get(folded(key), [])
        if len(spellings) > 1:
            first, second = map(quoted, spellings[:2])
            raise self.refusal(key, f"is given twice, as {first} and {second}")
        return self.values[spellings[0]] if spellings else None

    def refusal(self, key: str, cause: object) -> GameError:
        return GameError(f"{_below(self.place, key)}: {cause}")

    def must_be(self, key: str, wanted: str) -> GameError:
        value = self.get(key)
        return self.refusal(
            key, f"is missing: give {wanted}" if value is None else _wanted(wanted, value)
        )

    def child(self, key: str) -> "Fields":
        value = self.get(key)
        return Fields({} if value is None else value, _below(self.place, key))

    def number(self, key: str, default: float = math.nan) -> float:
        value = self.get(key)
        if not math.isfinite(number := default if value is None else number_in(value)):
            raise self.must_be(key, "a number")
        return number

    def whole(self, key: str, default: int, low: int, high: int) -> int:
        value = self.get(key)
        number = float(default) if value is None else number_in(value)
        if not (number.is_integer() and low <= number <= high):
            raise self.must_be(key, f"a whole number from {low} to {high:,}")
        return int(number)

    def text(self, key: str, longest: int) -> str:
        value = self.get(key)
        if not isinstance(value, str | None):
            raise self.must_be(key, "text")
        if len(value or "") > longest:
            raise self.refusal(key, f"is longer than {longest} characters")
        return value or ""


def _wanted(wanted: str, value: object) -> str:
    return f"must be {wanted}, not {_shown(value)}"


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value) if isinstance(value, bool | None) else quoted(value)
