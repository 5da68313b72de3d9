"""Runs a kernel as plain Python, which starts at once, or compiled, which is far quicker.

The results are the same, so a run can change from one to the other at any game.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import numpy as np

from solvers.threads import in_background

Result = TypeVar("Result")

_compilations: dict[Callable[..., Any], Future[Callable[..., Any]]] = {}


def run(function: Callable[..., Result], *arguments: Any) -> Result:
    """Run a kernel, compiled if that is ready and as plain Python if not.

    A failed compilation raises here, since going on in plain Python would look like a hang.
    """
    compilation = _compilations.get(function)
    if compilation and compilation.done():
        result: Result = compilation.result()(*arguments)
        return result
    return function(*map(plain, arguments))


def start_compiling(function: Callable[..., Any], *arguments: Any) -> None:
    """Start compiling for arguments like these."""
    if function not in _compilations:
        _compilations[function] = in_background(partial(_compile, function, arguments))


def compiling() -> bool:
    return not all(compilation.done() for compilation in list(_compilations.values()))


def wait(tick: Callable[[], None] = lambda: None) -> None:
    while compiling():
        tick()
        time.sleep(0.01)  # Unlike waiting on a lock, Ctrl+C interrupts this on every platform.


def plain(argument: Any) -> Any:
    """Turn arrays into memoryviews of the same memory, which plain Python reads faster."""
    if isinstance(argument, np.ndarray):
        return argument.data
    if isinstance(argument, tuple):
        return type(argument)(*map(plain, argument))
    return argument


def _compile(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Callable[..., Any]:
    from numba import typeof

    from solvers.matchbox.kernels.compiled import KERNELS

    dispatcher: Any = KERNELS[function]
    dispatcher.compile(tuple(map(typeof, arguments)))
    return KERNELS[function]
