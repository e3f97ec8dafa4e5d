"""How the kernel's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from game21_qt.simulation.machine_code import machine_code
from game21_qt.simulation.state import State, blank_state

Function = TypeVar("Function", bound=Callable[..., Any])

# An unsigned index spares the test for a negative one.
index = cast(Callable[[int], int], np.uint32)
# Numba takes a sum to be signed unless both of its terms are unsigned.
unsigned = cast(Callable[[int], int], np.uint64)
byte = cast(Callable[[int], int], np.uint8)
# Numba compiles a function again for each bare True or False that it is called with.
flag = cast(Callable[[bool], bool], np.bool_)

# Nothing in the kernel allocates or divides, so it needs no reference counts and no error checks.
# Nor has it any of the array expressions that Numba's rewrites look for.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_rewrites": True}
# Having no wrappers halves the time to compile.
_INLINED_OPTIONS: dict[str, Any] = {
    **_OPTIONS,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "forceinline": True,
}


def inlined(function: Function) -> Function:
    """Compile a function that only compiled code calls, and inline it there."""
    return cast(Function, numba.njit(**_INLINED_OPTIONS)(function))


def compiled_in_caller(function: Function) -> Function:
    """Compile a large function, which has one caller, only as a part of that caller.

    LLVM then optimizes it once, not twice. A small function compiles sooner with `inlined`.
    """
    return cast(Function, numba.njit(inline="always", **_INLINED_OPTIONS)(function))


def compile_kernel(play: Callable[[State, int], None]) -> bytes:
    """Return the machine code of a kernel's `play`, with all that it calls."""
    record = numba.typeof(blank_state())  # type: ignore[no-untyped-call]
    compiled = numba.cfunc(numba.void(record, numba.int64), **_OPTIONS)(play)
    return machine_code(compiled.inspect_llvm(), compiled.native_name)
