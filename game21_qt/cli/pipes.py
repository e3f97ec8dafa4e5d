"""Tells a reader that has stopped reading, such as `head`, from a failure to write."""

import errno
import sys


def is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None  # With one, it is about a name that Windows refuses.
    return isinstance(error, BrokenPipeError)
