"""Turns Numba's output into machine code for this processor, and loads that without Numba.

Numba's own cache can be loaded only by Numba, which would double the memory of every worker.
"""

import ctypes
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from llvmlite import binding as llvm  # type: ignore[import-untyped]

if TYPE_CHECKING:
    from game21_qt.simulation.state import State

_ENTRY_POINT = "play"
_SIGNATURE = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)


class Kernel:
    """A kernel's machine code, loaded into this process."""

    def __init__(self, code: bytes) -> None:
        # The engine owns the memory that the code is in.
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._play = _SIGNATURE(self._engine.get_function_address(_ENTRY_POINT))

    def __call__(self, s: "State", rounds: int) -> None:
        """Play so many rounds on from where the shoe stands, and add to the sums."""
        self._play(s.base.ctypes.data, rounds)


def machine_code(llvm_ir: str, entry_point: str) -> bytes:
    """Return the object file of a module, which `Kernel` will call by this function."""
    module = llvm.parse_assembly(llvm_ir)
    module.get_function(entry_point).name = _ENTRY_POINT
    return bytes(_target_machine().emit_object(module))


def processor() -> dict[str, str]:
    """Return the name and the features of this processor. Code for it may crash another."""
    features = ""
    with suppress(RuntimeError):  # LLVM cannot list them on every system.
        features = llvm.get_host_cpu_features().flatten()
    return {"cpu": llvm.get_host_cpu_name(), "features": features}


def _target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(**processor(), opt=3, jit=True)
