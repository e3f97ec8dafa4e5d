"""Reads JSON objects into msgspec Structs, with keys and values spelled as people type them.

A key's case, spaces, hyphens and underscores are ignored, and a null counts as left out. Every
refusal starts with the path of the value, such as `elements[2].props.rank`.
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import FieldInfo

from game21_qt.cards.notation import plain_letters
from game21_qt.errors import GameError, quoted
from game21_qt.i18n.message import Message, Plural

_Struct = TypeVar("_Struct", bound=msgspec.Struct)

MAX_KEYS = 1000  # In an object that is read. Each lookup goes through them all.
AN_OBJECT = Message("an object")
A_LIST = Message("a list")

_IGNORED = re.compile(r"[\s_\-\ufeff\u200b]")
_LONGEST_WORD = 200  # A longer one is none of ours, however it is spelled.


class Expected(NamedTuple):
    """The last annotation of a Struct's field: how to describe it, and how to normalize it."""

    description: Message
    normalize: Callable[[Any], object] = lambda value: value


def read_struct(value: object, struct: type[_Struct], path: str = "") -> _Struct:
    """Return the object `value` as a `struct`, ignoring the keys that `struct` lacks."""
    fields = _fields(struct)
    given = select(value, fields, path)
    return struct(
        **{
            field.name: _convert(given.get(key), field, child_path(path, key))
            for key, field in fields.items()
            if key in given or field.required
        }
    )


def select(value: object, keys: Iterable[str], path: str = "") -> dict[str, Any]:
    """Return those of `keys` that the object `value` has, with their values."""
    if not isinstance(value, dict):
        raise _wrong_value(path, AN_OBJECT, value)
    if len(value) > MAX_KEYS:
        raise path_error(path, Message("has more than {limit} keys", limit=MAX_KEYS))
    spellings = defaultdict(list)
    for key in value:
        spellings[fold(key)].append(key)
    selected = {}
    for key in keys:
        found = spellings[fold(key)]
        if len(found) > 1:
            first, second = map(quoted, found[:2])
            reason = Message("is given twice, as {first} and {second}", first=first, second=second)
            raise path_error(child_path(path, key), reason)
        if found and value[found[0]] is not None:
            selected[key] = value[found[0]]
    return selected


def lookup(value: object, key: str, path: str = "") -> Any:
    """Return what the object `value` has for `key`, or None."""
    return select(value, [key], path).get(key)


def lookup_unchecked(value: object, key: str) -> Any:
    """Like `lookup`, for a value that is never refused. Of two spellings the first counts."""
    if not isinstance(value, dict):
        return None
    wanted = fold(key)
    return next((each for name, each in value.items() if fold(name) == wanted), None)


def fold(text: object) -> str:
    """Return `text` without case, spaces, hyphens or underscores.

    >>> fold("Face_Up") == fold("faceUp")
    True
    """
    word = str(text)
    if len(word) > _LONGEST_WORD:
        return word
    if word.isascii() and word.isalnum():  # As nearly all are.
        return word.lower()
    return _IGNORED.sub("", plain_letters(word).casefold())


def as_number(value: object) -> float | None:
    """Return a finite number, also one in quotation marks, or None for anything else."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        return number if math.isfinite(number := float(value)) else None
    except ValueError:
        return None


def as_integer(value: object) -> int | None:
    """Return a whole number, also one such as `10.0` or `"10"`, or None for anything else."""
    number = as_number(value)
    return int(number) if number is not None and number.is_integer() else None


def as_text(value: object) -> str:
    """Return a value as trimmed text, with 10.0 as `10` and null as nothing."""
    if (number := as_integer(value)) is not None:
        return str(number)
    return "" if value is None else str(value).strip()


def child_path(path: str, key: str) -> str:
    name = key if key.isidentifier() and len(key) <= 40 else quoted(key)
    return f"{path}.{name}" if path else name


def path_error(path: str, reason: object) -> GameError:
    """Return the error for the value at `path`, which is empty for the whole document."""
    if not path:
        return GameError(Message("the top level: {reason}", reason=reason))
    return GameError(Message("{path}: {reason}", path=path, reason=reason))


def value_error(path: str, expected: object, given: object) -> GameError:
    """Return the error for a value that is missing, or is not what was `expected`."""
    if given is None:
        return path_error(path, Message("is missing: give {expected}", expected=expected))
    return _wrong_value(path, expected, given)


def _wrong_value(path: str, expected: object, given: object) -> GameError:
    shown: object
    if isinstance(given, list | dict):
        shown = A_LIST if isinstance(given, list) else AN_OBJECT
    else:
        shown = json.dumps(given) if isinstance(given, bool | None) else quoted(given)
    reason = Message("must be {expected}, not {given}", expected=expected, given=shown)
    return path_error(path, reason)


@cache
def _fields(struct: type[msgspec.Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(struct)}


def _convert(given: object, field: FieldInfo, path: str) -> object:
    expected: Expected = field.type.__metadata__[-1]
    try:
        return msgspec.convert(expected.normalize(given), field.type)
    except msgspec.ValidationError:
        limit = getattr(msgspec.inspect.type_info(field.type), "max_length", None)
        if limit and isinstance(given, str):
            reason = Plural(
                "is longer than {count} character", "is longer than {count} characters", limit
            )
            raise path_error(path, reason) from None
        raise value_error(path, expected.description, given) from None
