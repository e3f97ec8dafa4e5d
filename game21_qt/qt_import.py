"""Imports Qt more quickly than a plain `import` does.

PySide6 carries its Python helpers as source, and compiles and runs them all at every start, which
is a quarter of the time to a bare window. Most are needed only to write type stubs or to explain a
wrong argument, so here each of those waits until something in it is asked for.
"""

import builtins
from collections.abc import Callable
from typing import Any

# Any other, and any of these that a later PySide6 loads in another way, is run as usual.
_HELPERS = ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator", "lib/tool")
_DEFERRED = {f"shibokensupport/signature/{name}.py" for name in _HELPERS}
_STAND_IN = f"""
from {__name__} import _running_on_demand
__getattr__ = _running_on_demand(globals(), {{filename!r}})
"""
_sources: dict[str, bytes] = {}


def import_qt() -> None:
    """Import QtCore without those helpers, or the slow `import` hook that serves `__feature__`."""
    plain_import, plain_compile = builtins.__import__, builtins.compile

    def compile_or_defer(source: Any, filename: Any, *args: Any, **options: Any) -> Any:
        if filename in _DEFERRED:
            _sources[filename], source = source, _STAND_IN.format(filename=filename)
        return plain_compile(source, filename, *args, **options)

    vars(builtins)["compile"] = compile_or_defer
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        vars(builtins).update(__import__=plain_import, compile=plain_compile)


def _running_on_demand(namespace: dict[str, Any], filename: str) -> Callable[[str], Any]:
    """Return a module's `__getattr__`, which runs the module's real source the first time."""

    def get(name: str) -> Any:
        if not name.startswith("__"):  # The import system asks every module for `__path__`.
            del namespace["__getattr__"]
            exec(compile(_sources.pop(filename), filename, "exec"), namespace)
        if name not in namespace:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        return namespace[name]

    return get
