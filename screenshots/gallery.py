"""Every screen and dialog, at three sizes and in both themes, on sheets to look through.

`python -m screenshots.gallery FOLDER [WORD...]` takes only the stops with those words in them.
"""

import asyncio
import contextlib
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from PIL import Image

from angela_tui.screens.common.page import Page
from angela_tui.widgets.theme import DARK, LIGHT
from screenshots.camera import photograph
from tests.tour import STOPS, Stop, arriving

# For each size of terminal: the zoom, and the pictures across and down a sheet.
SHEETS = {(80, 24): (0.65, 3), (120, 40): (0.65, 2), (200, 60): (0.4, 2)}

Pictures = dict[tuple[tuple[int, int], str], list[Image.Image]]


async def visit(stop: Stop, pictures: Pictures) -> None:
    with tempfile.TemporaryDirectory() as home, contextlib.chdir(home):
        os.environ["ANGELA_HOME"] = home
        async with arriving(stop) as player:
            for size, (zoom, _) in SHEETS.items():
                await player.pilot.resize_terminal(*size)
                for theme in (DARK, LIGHT):
                    player.app.theme = theme
                    for page in player.app.screen_stack:
                        if isinstance(page, Page):
                            page.redraw()  # As the command that changes the theme does.
                    await player.pilot.pause(0.3)
                    pictures[size, theme].append(photograph(player.app, zoom))


def sheet(pictures: list[Image.Image], across: int) -> Image.Image:
    width, height = pictures[0].size
    rows = (len(pictures) - 1) // across + 1
    page = Image.new("RGB", (width * across, height * rows))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, across)
        page.paste(picture, (column * width, row * height))
    return page


def main(folder: Path, wanted: list[str]) -> None:
    pictures: Pictures = defaultdict(list)
    for name, stop in STOPS.items():
        if not wanted or any(word in name for word in wanted):
            print(name, flush=True)
            asyncio.run(visit(stop, pictures))
    folder.mkdir(parents=True, exist_ok=True)
    for ((width, height), theme), taken in pictures.items():
        _, across = SHEETS[width, height]
        for number, first in enumerate(range(0, len(taken), across**2), 1):
            page = sheet(taken[first : first + across**2], across)
            page.save(folder / f"{width}x{height}-{theme.removeprefix('angela-')}-{number}.png")


if __name__ == "__main__":
    os.environ["ANGELA_REDUCED_MOTION"] = "1"
    os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(".cache/kernels").absolute()))
    main(Path(sys.argv[1]), sys.argv[2:])
