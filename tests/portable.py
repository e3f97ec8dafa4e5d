"""What tests need in order to run on Windows too."""

import os
from contextlib import suppress

import pytest

# The start of a file's name that would be taken for HTML. Windows allows no angle brackets.
MARKUP = "&lt;" if os.name == "nt" else "<b>"


def make_link(link, target):
    """Make a symbolic link, or skip the test. Windows needs a privilege, and Wine makes none."""
    with suppress(*([OSError] if os.name == "nt" else [])):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("needs symbolic links")
