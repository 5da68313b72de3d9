"""On every board, what is lit under the pointer is what a click plays."""

import asyncio

import pytest
from textual import events

from tests.piloting import playing


async def send(board, kind, x, y):
    """Give the board a mouse event at a cell of the screen, without the pilot's pauses."""
    within, handled = (x - board.region.x, y - board.region.y), asyncio.Event()
    board.post_message(kind(board, *within, 0, 0, 1, False, False, False, x, y).stop())
    board.call_later(handled.set)
    await handled.wait()


@pytest.mark.parametrize("hints", [0, 3])
@pytest.mark.parametrize(
    "game", ["nim:piles=2,5:take=3", "noughts", "chomp:size=4x3", "subtraction", "hexapawn"]
)
async def test_a_click_plays_the_move_that_is_lit(game, hints):
    async with playing(game, seat="second") as player:
        await player.press(*"h" * hints)
        board, played = player.page.board, []
        player.page.play_move, player.page.refuse = played.append, lambda reason: None
        hint, area = board.scene.shown_move, board.content_region
        for y in range(area.y, area.bottom - 1):
            for x in range(area.x, area.right, 4):
                board.scene.shown_move, board.scene.draft = hint, None
                board.redraw()
                await send(board, events.MouseMove, x, y)
                before = len(played)
                await send(board, events.Click, x, y)
                if len(played) > before:
                    click = played.pop()
                    await send(board, events.MouseMove, x, y)
                    board.confirm()  # Enter plays what is lit.
                    assert played[-1] == click
        assert played or (game, hints) == ("hexapawn", 0)
        assert hint in played or not hints
