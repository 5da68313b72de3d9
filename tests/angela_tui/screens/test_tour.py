"""What must hold on every screen and in every dialog."""

import pytest

from angela_tui.screens.common.dialogs import Dialog
from angela_tui.screens.home import HomePage
from angela_tui.style.glyphs import SIGN, to_ascii
from tests.tour import STOPS, arriving


def shown_in(player, area):
    return "".join(line[area.x : area.right] for line in player.lines[area.y : area.bottom])


@pytest.mark.parametrize("name", STOPS)
async def test_it_is_whole_at_80_by_24_and_all_ascii_when_asked(name):
    async with arriving(STOPS[name], ascii_only=True) as player:
        assert player.text.isascii()
        (check_dialog if isinstance(player.page, Dialog) else check_page)(player, player.page)


def check_dialog(player, dialog):
    frame = dialog.query_one("#dialog")
    assert dialog.region.contains_region(frame.region)
    assert to_ascii(frame.border_title) in player.lines[frame.region.y]
    for button in dialog.query("Button"):
        assert str(button.label) in shown_in(player, button.region)
    for part in dialog.query("Button, Input, .control"):
        assert frame.content_region.contains_region(part.region) or not part.region.area


def check_page(player, page):
    assert page.rules()
    announced = page.PLACE == "game" and player.app.announcement
    assert to_ascii(announced or page.heading()[0]) in player.lines[0]
    said = to_ascii(SIGN.sub(lambda sign: sign[2] or sign[1], player.said))
    shown = shown_in(player, page.query_one("#narration").region)
    assert "".join(shown.split()) == "".join(said.split())
    first = [each.label for each in page.footer() if each.enabled][:1]
    for label in (*first, "More", "Help", "Quit" if isinstance(page, HomePage) else "Back"):
        assert label in player.lines[-1]
    keys = [key for each in page.commands() if each.enabled for key in each.keys.split()]
    assert len(keys) == len(set(keys))
    for pane in page.query(".pane"):
        if pane.region.area:
            assert page.region.contains_region(pane.region)
            assert shown_in(player, pane.content_region).strip(), pane
