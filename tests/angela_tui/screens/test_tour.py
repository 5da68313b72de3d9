"""What must hold on every screen and in every dialog."""

import pytest

from angela_tui.screens.common.dialogs import Dialog
from tests.tour import STOPS, arriving


@pytest.mark.parametrize("name", STOPS)
async def test_it_fits_80_by_24_and_is_all_ascii_when_asked(name):
    async with arriving(STOPS[name], ascii_only=True) as player:
        page = player.page
        assert player.text.isascii()
        if isinstance(page, Dialog):
            assert page.query_one("#dialog").content_region.contains_region(
                page.query_one("#refuse").region
            )
            assert page.region.contains_region(page.query_one("#dialog").region)
        else:
            assert player.said.split()[-1].strip(".…") in "".join(player.lines[-3:-1])
            assert page.rules()
