"""How the screens look, cell for cell. `make snapshots` takes them again.

Each one that differs is drawn before and after in `.cache/snapshots`. Look before you keep it.
"""

import re

import pytest

from angela_tui.screens.common.page import Page
from tests.snapshots import ScreenText, as_text, draw
from tests.tour import STOPS, arriving

SIZES = (80, 24), (120, 40)
NAMES = [
    *(
        "home",
        "story: blame",
        "nim",
        "nim trained",
        "nim x-ray",
        "nim box",
        "nim rewound",
        "nim class",
    ),
    *("nim map", "nim help", "nim set-up", "palette", "found: binary", "review", "practice"),
    *("find the win", "story: nim lesson", "record", "story", "lift", "lift solved", "hexapawn"),
    *("noughts", "chomp", "lab", "backwords", "statistics", "nim after games", "nim training"),
    *("ferry", "hanoi", "lift perfect", "backwords at par", "backwords x-ray"),
    *("other line", "backwords review", "day's card", "four spares"),
    *("found: guess", "found: period", "found: grid", "found: replies", "empty boxes"),
    *("story: trained", "story: table", "story: race", "counter by hand"),
    *("pair", "class", "class: boxes"),
]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: re.sub(r"\W+", "-", name))
async def test_screen(name, snapshot, monkeypatch, request):
    monkeypatch.setenv("ANGELA_REDUCED_MOTION", "1")
    kept, changed = snapshot.use_extension(ScreenText), []
    async with arriving(STOPS[name]) as player:
        player.app.announce("")  # Or it would hide the title.
        for page in filter(lambda each: isinstance(each, Page), player.app.screen_stack):
            page.redraw()
        for width, height in SIZES:
            await player.resize(width, height)
            text, size = as_text(player.strips), f"{width}x{height}"
            matches = text == kept(name=size)
            if (before := kept.executions[len(kept.executions) - 1].recalled_data) != text:
                picture = f"{request.node.callspec.id}-{size}"
                paths = [draw(before, f"{picture}-before")] if before else []
                paths.append(draw(text, f"{picture}-after"))
                changed += [] if matches else paths
    assert not changed, f"The screen has changed. Look at: {' '.join(map(str, changed))}"
