"""How the kernel's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing in the kernel allocates or divides, so it needs no reference counts and no error checks.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# Only compiled code calls a part. Having no wrapper for Python halves the time to compile.
_PART_OPTIONS: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}


def part(function: Function) -> Function:
    """Merged into each caller."""
    return cast(Function, numba.njit(forceinline=True, **_PART_OPTIONS)(function))


def rare_part(function: Function) -> Function:
    return cast(Function, numba.njit(**_PART_OPTIONS)(function))


def entry_point(function: Function, *, cache: bool) -> Function:
    return cast(Function, numba.njit(cache=cache, **_OPTIONS)(function))
