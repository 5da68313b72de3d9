"""Random keys, clicks, pastes and resizes, sent faster than the app can answer them.

`python -m tests.monkey EVENTS [SEED]` is the long run behind `make monkey`.
"""

import asyncio
import gc
import os
import random
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import chdir
from multiprocessing import Pool
from pathlib import Path
from unittest.mock import patch

from textual import events

from angela_tui.screens.common import file_dialogs
from tests.tour import STOPS, Stop, arriving

_GAMES = [
    None,
    "nim",
    "lift",
    "hexapawn",
    "noughts",
    "backwords",
    "nim:piles=0,1,40:take=12",
    "nim:piles=1:last=wins",
    "nim:piles=1,1,1,1,1,2,2,2",
    "lift:vampires=12:maidens=30:capacity=5",
    "lift:vampires=4:maidens=4",
    "hexapawn:size=2x8",
    "backwords:length=2",
    "backwords:length=4",
    "backwords:length=26",
]
# Chance alone seldom finds the way to these.
_REMOTE = "story: drawing", "lift routes", "machines", "statistics", "solutions", "long solutions"
_REMOTE += "found: counters", "found: strategy", "review", "review of the lift", "practice"
_REMOTE += "find the win", "story: nim lesson", "teach her", "story", "word list", "repeats"
_REMOTE += "more games", "chomp", "subtraction", "ferry", "jugs", "hanoi", "lab result", "nim class"
_REMOTE += "backwords review", "calendar", "other line", "four spares", "day's card"
_REMOTE += "story: guess", "story: lift", "story: table", "story: the end", "counter by hand"
_REMOTE += "pair", "pair finished", "class", "class: boards", "class: results"
STARTS = [*(Stop(game, "", "Help") for game in _GAMES), *(STOPS[name] for name in _REMOTE)]
KEYS = [
    *"abcdefghlnprstuvwxyH0123456789",
    *"plus minus full_stop question_mark slash slash ctrl+p backspace delete shift+tab".split(),
    *"left_square_bracket right_square_bracket".split(),
    *"pageup pagedown home end f2".split(),
    *"enter space tab escape up down left right".split() * 4,
]
PASTES = [
    "[/bold]",
    "[red]x",
    "=1+1",
    "../x",
    "日本語",
    "planet",
    "3,1,2",
    "\x1b[2J",
    "9" * 50,
    "a\nb",
    "",
]
SIZES = [(80, 24)] * 20 + [(120, 40), (200, 60), (81, 35), (111, 25), (79, 24), (40, 10), (1, 1)]
_EVENTS_A_VISIT = 1000
_PATIENCE = 60
_PAUSES = 0, 0, 0, 0.05, 1  # Seconds of the app's time.


async def rampage(start, count, seed):
    """Returns, by screen, how many different pictures the events brought."""
    dice, pictures = random.Random(seed), set()
    read_path = file_dialogs.read_path
    with patch.object(
        file_dialogs, "read_path", lambda text: Path(read_path(text).name).absolute()
    ):
        async with arriving(start, seed=seed, ascii_only=seed % 5 == 4) as player:
            player.app.exit = lambda *_, **__: None  # The monkey finds Quit in the palette.
            pictures.add((type(player.page).__name__, player.text))
            with player.app.clock.running():
                for _ in range(count):
                    async with asyncio.timeout(_PATIENCE):
                        await _act(player, dice)
                        player.app.clock.now += dice.choice(_PAUSES)
                        if dice.random() < 0.12:
                            await player.caught_up_with_keys()
                            pictures.add((type(player.page).__name__, player.text))
                        await asyncio.sleep(0)
                    if player.app._exception:
                        raise player.app._exception
                await player.caught_up_with_keys()
                await player.settle()
                pictures.add((type(player.page).__name__, player.text))
                del player.app.exit
    return Counter(screen for screen, _ in pictures)


async def _act(player, dice):
    send, chance = player.app.post_message, dice.random()
    if chance < 0.70:
        player.send(dice.choice(KEYS))
    elif chance < 0.96:
        x, y = (dice.randrange(max(side, 1)) for side in player.app.size)
        gestures = [(events.MouseMove, events.MouseDown, events.MouseUp)] * 4
        for kind in dice.choice([*gestures, [events.MouseScrollDown], [events.MouseScrollUp]]):
            send(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    elif chance < 0.98:
        send(events.Paste(dice.choice(PASTES)))
    else:
        await player.pilot.resize_terminal(*dice.choice(SIZES))


def visit(seed):
    """Returns what `rampage` does, or None after a fault, which it prints."""
    gc.set_threshold(10_000, 10, 10)  # As the command does.
    start = STARTS[seed % len(STARTS)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        os.environ["ANGELA_HOME"] = folder
        try:
            visited = asyncio.run(rampage(start, _EVENTS_A_VISIT, seed))
        except Exception:
            visited = None
            traceback.print_exc()
    print(f"seed {seed}, from {start.game or 'home'}: {'ok' if visited else 'FAULT'}", flush=True)
    return visited


def main(count, first_seed=0):
    os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(".cache/kernels").absolute()))
    seeds = range(first_seed, first_seed + count // _EVENTS_A_VISIT)
    with Pool() as pool:
        visits = pool.map(visit, seeds, chunksize=1)
    if faulty := [seed for seed, visited in zip(seeds, visits, strict=True) if not visited]:
        sys.exit(f"Faults with the seeds {faulty}")
    total = sum(visits, Counter())
    print(f"{count:,} events, no exception and no hang. Pictures:", dict(total.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
