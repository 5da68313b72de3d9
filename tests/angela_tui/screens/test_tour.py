"""What must hold on every screen and in every dialog."""

import re

import pytest

from angela_tui.screens.common.dialogs import Dialog, Help
from angela_tui.style.glyphs import SIGN, to_ascii
from tests.tour import STOPS, arriving

LETTERS = {
    "h": "hint",
    "l": "lesson",
    "n": "new",
    "p": "class mode",
    "q": "quit",
    "r": "review",
    "s": "set-up",
    "t": "train",
    "u": "undo",
    "v": "view",
    "w": "watch",
    "x": "x-ray",
    "y": "you start",
}
"""The one meaning of each letter. Every command that has the letter must be named for it."""
NOT_FOR_PLAYERS = r"(?i)\b(seed|seat|clean|losing counters?|perfect play|nim-sum|game id|lessons)\b"
EXPLAINED_THERE = "x-ray", "set-up", "lab", "michie", "lesson"


def shown_in(player, area):
    return "".join(line[area.x : area.right] for line in player.lines[area.y : area.bottom])


@pytest.mark.parametrize("name", STOPS)
async def test_it_is_whole_at_80_by_24_and_all_ascii_when_asked(name):
    async with arriving(STOPS[name], ascii_only=True) as player:
        assert player.text.isascii()
        if not any(place in name for place in EXPLAINED_THERE):
            rules = "" if isinstance(player.page, Dialog) else player.page.rules()
            assert not re.search(NOT_FOR_PLAYERS, player.text + rules)
        if isinstance(page := player.page, Dialog):
            check_dialog(player, page)
        else:
            check_page(player, page)
            check_letters(page)
            await check_help(player, page)


def check_letters(page):
    for command in page.commands():
        for key in (key for key in command.keys.split() if len(key) == 1 and key.isalpha()):
            if command.label:
                assert LETTERS[key] in command.label.lower()
            else:  # It chooses among answers, as on a board, or only says why it is not offered.
                assert key in "abcdefg" or not command.enabled


async def check_help(player, page):
    """Its keys must all be in view, whatever becomes of its rules."""
    keys = {each.shown_key for each in page.commands() if each.key and each.label}
    await player.press("f1")
    assert isinstance(player.page, Help)
    check_dialog(player, player.page)
    assert set(map(to_ascii, keys)) <= set(player.text.split())
    for words in player.page.query("Grid Static"):
        shown, meant = shown_in(player, words.region), to_ascii(str(words.content))
        assert shown.replace(" ", "") == meant.replace(" ", "")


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
    for label in (*first, "More", "Help", "Quit" if page is player.app.screen_stack[0] else "Back"):
        assert label in player.lines[-1]
    by_label = {each.label for each in page.commands() if each.enabled}
    assert {each.label for each in page.footer() if each.enabled} <= by_label
    keys = [key for each in page.commands() if each.enabled for key in each.keys.split()]
    assert len(keys) == len(set(keys))
    for pane in page.query(".pane"):
        if pane.region.area:
            assert page.region.contains_region(pane.region)
            assert shown_in(player, pane.content_region).strip(), pane
