"""Keeps compiled code and strategies between runs. Anything missing or damaged is made again."""

import os
import shutil
import sys
import tempfile
import zlib
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from game21_qt import __version__
from game21_qt.analysis.strategy import Strategy
from game21_qt.blackjack.rules import Rules
from game21_qt.simulation.support import has_rare_rules

if TYPE_CHECKING:
    from game21_qt.simulation.kernel_runner import Kernel

_MAX_STRATEGIES = 200
_PACKAGE = Path(__file__).parents[1]


def cached_strategy(rules: Rules, strategy: Strategy, cache_folder: Path | None) -> bytes:
    """Return the kernel's strategy table, from the cache if it is there."""
    folder = _own_folder(cache_folder)
    key = _digest(repr((rules, strategy.for_play)).encode())
    path = folder / f"{key}.strategy" if folder else None
    if path:
        with suppress(OSError, zlib.error):
            return zlib.decompress(path.read_bytes())  # This checks a checksum too.

    from game21_qt.simulation.strategy_table import strategy_for

    table = strategy_for(rules, strategy)
    if path:
        with suppress(OSError):
            path.write_bytes(zlib.compress(table))
            by_age = sorted(path.parent.glob("*.strategy"), key=lambda each: each.stat().st_mtime)
            for old in by_age[:-_MAX_STRATEGIES]:
                old.unlink()
    return table


def has_kernel(rules: Rules, cache_folder: Path) -> bool:
    """Return whether the cache holds the compiled kernel for these rules, undamaged."""
    folder = _own_folder(cache_folder)
    return folder is not None and _checksum_matches(folder / _kernel_module(rules))


def cached_kernel(rules: Rules, cache_folder: Path | None) -> "Kernel":
    """Return the compiled kernel for these rules. It sets Numba's cache for this whole process."""
    module = _kernel_module(rules)
    if folder := _own_folder(cache_folder):
        with suppress(Exception):  # Numba's own failures to read or write are of many kinds.
            return _kernel_kept_in(folder / module, module)
    return _kernel(module, cache=False)


def _kernel_module(rules: Rules) -> str:
    return "rare_kernel" if has_rare_rules(rules) else "kernel"


def _kernel_kept_in(folder: Path, module: str) -> "Kernel":
    import numba

    if not _checksum_matches(folder):
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # Or Numba would pick another folder by itself.
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
    numba.config.reload_config()  # type: ignore[no-untyped-call]
    kernel = _kernel(module, cache=True)
    if not _checksum_matches(folder):
        with suppress(OSError):
            (folder / "seal").write_bytes(_checksum(folder))
    return kernel


def _checksum_matches(folder: Path) -> bool:
    """Return whether Numba's files match their checksum. It would run damaged code unchecked."""
    try:
        return (folder / "seal").read_bytes() == _checksum(folder)
    except OSError:
        return False


def _kernel(module: str, *, cache: bool) -> "Kernel":
    from game21_qt.simulation import kernel, rare_kernel
    from game21_qt.simulation.compiling import entry_point
    from game21_qt.simulation.state import blank_state

    plays: dict[str, Kernel] = {"kernel": kernel.play, "rare_kernel": rare_kernel.play}
    play = entry_point(plays[module], cache=cache)
    play(blank_state(), 0)
    return play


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
        # The packaged program holds most of its source inside the executable.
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


def _checksum(folder: Path) -> bytes:
    return _digest(*(path.read_bytes() for path in sorted(folder.rglob("*.nb[ic]")))).encode()


def _digest(*parts: bytes) -> str:
    return blake2b(b"".join(parts), digest_size=8).hexdigest()
