"""The page in real Chromium. Its terminal is a canvas, so the screen is read off its socket."""

import os
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import async_playwright
from pypdf import PdfReader

from tests.classroom import Screen, serving

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("ANGELA_NEEDS_BROWSER")),
    reason="Chromium is not installed, so the page is not tested in a browser.",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Tab:
    def __init__(self, page):
        self.page, self.screen, self.size, self.fetched = page, Screen((1, 1)), None, []
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.fetched.append(request.url))

    def _listen(self, socket):
        query = parse_qs(urlsplit(socket.url).query)
        self.size = int(query["width"][0]), int(query["height"][0])
        self.screen = screen = Screen(self.size)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and screen.raw.extend(data))

    async def sees(self, *choices):
        for _ in range(900):
            if found := [words for words in choices if words in self.screen.text]:
                return found[0]
            await self.page.wait_for_timeout(100)
        raise AssertionError(self.screen.text)

    async def press(self, key, *then):
        await self.page.keyboard.press(key)
        return await self.sees(*then)


async def open_tab(browser, url):
    """In a profile of its own, with a Chromebook's window."""
    tab = Tab(await browser.new_page(viewport={"width": 1366, "height": 650}))
    await tab.page.goto(url)
    await tab.sees("New here?")
    return tab


async def test_a_pupil_plays_reloads_and_downloads_a_kit_and_another_sees_none_of_it():
    with serving(LC_ALL="C") as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            ada = await open_tab(browser, server.url)
            assert ada.size[0] >= 110
            assert ada.size[1] >= 34
            await ada.press("1", "Your move")
            assert "╭─" in ada.screen.text
            while "Enter for a new game" not in ada.screen.text:
                await ada.page.keyboard.press("ArrowLeft")
                if "Your move" in ada.screen.text:
                    await ada.page.keyboard.press("Enter")
                await ada.page.wait_for_timeout(1500)
            await ada.page.reload()
            await ada.sees("Continue Nim 3,3,3: learning after")

            beth = await open_tab(browser, server.url)
            await beth.press("m", "None yet")

            await ada.press("Enter", "Your move")
            await ada.press("k", "Download the PDF")
            async with ada.page.expect_download() as downloading:
                await ada.page.keyboard.press("Enter")
            download = await downloading.value
            assert download.suggested_filename == "nim-3-3-3-kit.pdf"
            assert "Build her" in PdfReader(await download.path()).pages[0].extract_text()
            assert all(url.startswith(server.url) for url in ada.fetched)
            await browser.close()
