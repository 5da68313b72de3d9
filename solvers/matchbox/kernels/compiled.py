"""The kernels, handed to numba exactly as they are written. Only `engine` imports this."""

import inspect

from numba.extending import register_jitable

from solvers.jit import bare_kernel
from solvers.matchbox.kernels import dice, exam, lab_batch, proofs, puzzle, two_player

for _module in (dice, two_player, puzzle, proofs, exam, lab_batch):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            _inline = _module in (dice, two_player) or _function is lab_batch.counters_in
            register_jitable(_nrt=False, forceinline=_inline)(_function)

KERNELS = {
    function: bare_kernel(function)
    for function in (
        two_player.play_games,
        puzzle.make_attempts,
        proofs.watch_beatable,
        proofs.watch_teachable,
        lab_batch.train_machines,
    )
}
