"""The JSON that the database holds, checked against a type by msgspec when it is read.

The text itself goes through the `json` module. Sittings are matched by their exact text, and
msgspec would spell it differently, and refuse half of a surrogate pair in a name.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from game21_qt.i18n.message import Message
from game21_qt.storage.schema import DamagedError

_T = TypeVar("_T")


def to_json(value: object) -> str:
    """Return `value` as compact, ASCII JSON."""
    return json.dumps(value, separators=(",", ":"))


def from_json(text: str, shape: type[_T]) -> _T:
    """Parse `text` as a `shape`. Raise `ValueError`, with the path, if it is anything else."""
    import msgspec  # A first launch has nothing to read, and need not wait for it.

    return msgspec.convert(json.loads(text), shape)


@contextmanager
def decoding() -> Iterator[None]:
    """Turn any failure to make sense of stored data into a `DamagedError`."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        message = Message("a stored record cannot be read: {reason}", reason=str(error))
        raise DamagedError(message) from error
