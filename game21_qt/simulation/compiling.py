"""How the kernel's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing in the kernel allocates or divides, so it needs no reference counts and no error checks.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def part(function: Function) -> Function:
    """Only compiled code may call it. Having no wrapper for Python halves the time to compile."""
    options = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def entry_point(function: Function, *, cache: bool) -> Function:
    return cast(Function, numba.njit(cache=cache, **_OPTIONS)(function))
