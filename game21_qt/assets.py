"""Finds the art and sounds, wherever the program is installed."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and the executable carry them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def resource_path(name: str) -> Path:
    """The file or folder `name` under `resources/`, such as `"icons/hit.svg"`."""
    return _ROOT / "resources" / name
