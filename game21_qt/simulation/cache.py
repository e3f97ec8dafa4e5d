"""Keeps compiled code and strategies between runs. Anything missing or damaged is made again."""

import shutil
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from importlib import import_module
from pathlib import Path

from game21_qt import __version__
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.rules import Rules
from game21_qt.simulation.support import has_rare_rules

_MAX_OF_A_KIND = 200
_PACKAGE = Path(__file__).parents[1]


def cached_strategy(rules: Rules, strategy: Strategy, cache_folder: Path | None) -> bytes:
    """Return the kernel's strategy table, from the cache if it is there."""

    def derive() -> bytes:
        from game21_qt.simulation.strategy_table import strategy_for

        return strategy_for(rules, strategy)

    return _cached(derive, (rules, strategy.for_play), ".strategy", cache_folder)


def cached_code(rules: Rules, cache_folder: Path | None) -> bytes:
    """Return the machine code of the kernel for these rules, from the cache if it is there."""
    from game21_qt.simulation.machine_code import processor

    module = "rare_kernel" if has_rare_rules(rules) else "kernel"
    return _cached(lambda: _compile(module), (module, processor()), ".kernel", cache_folder)


def _compile(module: str) -> bytes:
    from game21_qt.simulation.compiling import compile_kernel

    return compile_kernel(import_module(f"game21_qt.simulation.{module}").play)


def _cached(
    make: Callable[[], bytes], key: object, suffix: str, cache_folder: Path | None
) -> bytes:
    if not (folder := _own_folder(cache_folder)):
        return make()
    path = folder / (_digest(repr(key).encode()) + suffix)
    with suppress(OSError, zlib.error):
        return zlib.decompress(path.read_bytes())  # This checks a checksum too.
    contents = make()
    with suppress(OSError):
        path.write_bytes(zlib.compress(contents))
        by_age = sorted(folder.glob(f"*{suffix}"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MAX_OF_A_KIND]:
            old.unlink()
    return contents


def _own_folder(cache_folder: Path | None) -> Path | None:
    """Return a folder named for the version and the source, so that nothing outdated is used."""
    if cache_folder is None:
        return None
    try:
        sources = [
            path.read_bytes()
            for layer in ("cards", "blackjack", "analysis", "simulation")
            for path in sorted((_PACKAGE / layer).rglob("*.py"))
        ]
        # The packaged program holds its source inside the executable.
        program = Path(sys.executable).stat()
        key = _digest(f"{program.st_size} {program.st_mtime}".encode(), *sources)
        prefix = f"{__version__}-{Path(sys.executable).stem}"  # Windows has two executables.
        folder = cache_folder / "simulator" / f"{prefix}-{key}"
        if not folder.is_dir():
            for stale in folder.parent.glob(f"{prefix}-*"):
                if stale != folder:  # Another worker may have made it just now.
                    shutil.rmtree(stale, ignore_errors=True)
            folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder


def _digest(*parts: bytes) -> str:
    return blake2b(b"".join(parts), digest_size=8).hexdigest()
