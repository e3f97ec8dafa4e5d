"""The JSON that the database holds, checked against a type by msgspec when it is read.

The text itself goes through the `json` module. Sittings are matched by their exact text, and
msgspec would spell it differently.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from game21_qt.i18n.message import Message
from game21_qt.storage.schema import DamagedError

_T = TypeVar("_T")
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def to_json(value: object) -> str:
    """Return `value` as compact, ASCII JSON."""
    return json.dumps(value, separators=(",", ":"))


def from_json(text: str, shape: type[_T]) -> _T:
    """Parse `text` as a `shape`. Raise `ValueError`, with the path, if it is anything else."""
    return convert(json.loads(text), shape)


def convert(value: object, shape: type[_T]) -> _T:
    """Return plain values as a `shape`, or raise `ValueError`."""
    import msgspec  # A first launch has nothing to read, and need not wait for it.

    return msgspec.convert(value, shape)


@contextmanager
def decoding() -> Iterator[None]:
    """Turn any failure to make sense of stored data into a `DamagedError`."""
    try:
        yield
    except _NONSENSE as error:
        message = Message("a stored record cannot be read: {reason}", reason=str(error))
        raise DamagedError(message) from error
