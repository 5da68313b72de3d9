"""The page in real Chromium. Its terminal is a canvas, so the screen is read off its socket."""

import json
import os
import re
import shutil
import socket
from datetime import UTC, date, datetime
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import async_playwright
from pypdf import PdfReader

from solvers.api import solve
from solvers.backwords.words import word_of_day
from tests.classroom import Screen, proxying, serving

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = [
    pytest.mark.usefixtures("table_in_cache"),
    pytest.mark.skipif(
        not (CHROMIUM or os.environ.get("ANGELA_NEEDS_BROWSER")),
        reason="Chromium is not installed, so the page is not tested in a browser.",
    ),
]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Tab:
    def __init__(self, page):
        self.page, self.screen, self.size, self.fetched = page, Screen((1, 1)), None, []
        self.sent = []
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.fetched.append(request.url))

    def _listen(self, link):
        query = parse_qs(urlsplit(link.url).query)
        self.size = int(query["width"][0]), int(query["height"][0])
        link.on("framesent", lambda data: self.sent.append(json.loads(data)))
        self.screen = screen = Screen(self.size)
        link.on("framereceived", lambda data: isinstance(data, bytes) and screen.raw.extend(data))

    async def sees(self, *choices):
        for _ in range(300):
            if found := [words for words in choices if words in self.screen.text]:
                return found[0]
            await self.page.wait_for_timeout(100)
        raise AssertionError(self.screen.text)

    async def stops_seeing(self, words):
        for _ in range(300):
            if words not in self.screen.text:
                return
            await self.page.wait_for_timeout(100)
        raise AssertionError(self.screen.text)

    async def press(self, key, *then):
        await self.page.keyboard.press(key)
        return await self.sees(*then)

    async def do(self, label, *then):
        """Choose a command from the palette."""
        await self.press("/", "Every action")
        await self.page.keyboard.type(f"{label}\n")
        await self.stops_seeing("Every action")
        return await self.sees(*then)


async def open_tab(browser, url, **place):
    """In a profile of its own, with a Chromebook's window."""
    tab = Tab(await browser.new_page(viewport={"width": 1366, "height": 650}, **place))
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
            while "Enter: play again" not in ada.screen.text:
                await ada.page.keyboard.press("ArrowLeft")
                if "Your move" in ada.screen.text:
                    await ada.page.keyboard.press("Enter")
                await ada.page.wait_for_timeout(1500)
            await ada.page.reload()
            await ada.sees("Enter: play again")

            beth = await open_tab(browser, server.url)
            await beth.do("Machines", "None yet")

            await ada.press("Enter", "Your move")
            await ada.do("Print a kit", "Download the PDF")
            async with ada.page.expect_download() as downloading:
                await ada.page.keyboard.press("Enter")
            download = await downloading.value
            assert download.suggested_filename == "nim-3-3-3-kit.pdf"
            assert "Build her" in PdfReader(await download.path()).pages[0].extract_text()
            assert all(url.startswith(server.url) for url in ada.fetched)
            await browser.close()


@pytest.mark.parametrize("taken_off", ["", "/angela"])
async def test_she_works_under_the_path_of_a_proxy(taken_off):
    arguments = [*QUIET, "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]
    async with proxying() as proxy, async_playwright() as playwright:
        url = f"{proxy.url.replace('127.0.0.1', 'school.test')}/angela/"
        with serving("--address", "school.test" if taken_off else url) as proxy.server:
            proxy.path_taken_off = taken_off
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
            tab = await open_tab(browser, url if taken_off else url.rstrip("/"))
            await tab.press("1", "Your move")
            await tab.do("Print a kit", "Download the PDF")
            async with tab.page.expect_download() as downloading:
                await tab.page.keyboard.press("Enter")
            download = await downloading.value
            assert PdfReader(await download.path()).pages
            assert all(each.startswith(url[:-1]) for each in [*tab.fetched, download.url])
            assert [each["path"] for each in await tab.page.context.cookies()] == ["/angela"]
            await browser.close()


async def test_copy_paste_and_downloads_work_over_plain_http():
    """A class reaches the server by a name, where the browser keeps its clipboard from pages."""
    name = f"{socket.gethostname().lower().partition('.')[0]}.local"
    arguments = [*QUIET, f"--host-resolver-rules=MAP {name} 127.0.0.1", "--no-proxy-server"]
    with serving(LC_ALL="C") as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
            zone = "Etc/GMT+12" if datetime.now(UTC).hour < 11 else "Etc/GMT-14"  # Not UTC's day.
            url, errors = server.url.replace("127.0.0.1", name), []
            tab = await open_tab(browser, url, timezone_id=zone)
            page = tab.page
            page.on("pageerror", errors.append)
            assert not await page.evaluate("isSecureContext")

            async def paste_as_a_word(then):
                await tab.do("Your own word", "such as your name")
                await tab.press("Control+v", then)

            await tab.do("Word of the day", "the word of 20")
            await tab.sees("par ")
            day = re.search(r"the word of (\S+)", tab.screen.text)[1]
            assert day == await page.evaluate("new Date().toLocaleDateString('sv')")
            for size in solve(str(word_of_day(date.fromisoformat(day)))).flips:
                await page.keyboard.press(str(size))
            await tab.sees("Copy gives")
            await tab.do("Copy", "Copied")
            await paste_as_a_word(f" Backwords {day}")
            await page.keyboard.press("Escape")

            await page.keyboard.down("Shift")
            await page.mouse.dblclick(40, 8)  # On the title.
            await page.keyboard.up("Shift")
            await page.keyboard.press("Control+c")
            await paste_as_a_word("Backwords  ")
            await tab.press("Enter", "aBcdkorsw")

            for length in (17_000, 2_000_000):
                await page.evaluate(f"navigator.clipboard.writeText('x'.repeat({length}))")
                await paste_as_a_word("too long to paste")
                await page.keyboard.press("Control+c")  # With nothing selected.
                await page.keyboard.press("Escape")
                await tab.stops_seeing("Your own word")

            await tab.press("Escape", "Continue")
            await tab.press("1", "Your move")
            await page.keyboard.type("t" + "+" * 12)
            await tab.sees("Unbeatable after")
            await tab.do("Machines", "Most recent")
            await tab.press("F2", "new name")
            await page.keyboard.insert_text("Zoë मीरा")
            await page.keyboard.press("Enter")
            await tab.stops_seeing("new name")
            await tab.press("Escape", "Unbeatable")
            await tab.do("Print a kit", "Download the PDF")
            await page.keyboard.press("ArrowRight")
            async with page.expect_download() as downloading:
                await page.keyboard.press("Enter")
            assert (await downloading.value).suggested_filename == "zoë-मीरा-sheet.pdf"
            assert errors == []
            await browser.close()


async def test_the_page_says_that_it_is_offline_and_comes_back_to_the_same_position():
    async def comes_back():
        await tab.page.wait_for_selector("main", state="hidden")
        await tab.sees("as you left it")
        assert "2 moves so far" in tab.screen.text

    async with async_playwright() as playwright, proxying() as proxy:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        with serving() as server:
            proxy.server = server
            tab = await open_tab(browser, proxy.url)
            await tab.press("6", "Chomp")
            await tab.press("End", "Hanoi")
            await tab.press("Enter", "0 moves so far")
            await tab.page.keyboard.type("ac")
            await tab.sees("1 move so far")
            await tab.page.keyboard.type("ab")
            await tab.sees("2 moves so far")

            proxy.fall_silent()
            await tab.page.wait_for_selector("text=You are offline")
            proxy.come_back()
            await comes_back()
        await tab.page.wait_for_selector("text=The server has stopped")
        with serving() as proxy.server:
            await comes_back()
            await tab.do("Your record", "Unaided")
            await tab.page.reload()
            await tab.page.wait_for_selector("main", state="hidden")
            await tab.sees("Unaided")
            await tab.page.keyboard.press("q")
            await tab.page.wait_for_selector("text=Open her again")
            await browser.close()


async def test_pairs_give_their_names_and_hand_a_shared_browser_over():
    async def gives(names):
        await page.fill("#name", names)
        await page.keyboard.press("Enter")

    names = '<b>"Zoë" $x'
    with serving("--class", "<8B>") as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = (tab := Tab(await browser.new_page())).page
            await page.goto(server.url)
            await page.wait_for_selector("text=Class <8B>")
            await gives(" ")
            await page.wait_for_selector("text=1 to 24 characters")
            await gives(names)
            await tab.sees(names)
            await tab.press("1", "Angela draws")
            await page.reload()
            await tab.sees("as you left it")

            await tab.press("/", "Every action")
            await page.keyboard.type("not you\n")
            assert names in await page.inner_text("text=Welcome back")
            await gives("Corner")
            await tab.sees("Corner · pair 2")
            await page.goto(server.url)
            await gives(names.upper())
            await page.wait_for_selector("text=is known here")
            await page.click("text=That is us")
            await tab.sees(f"{names} · pair 1")
            await browser.close()


async def test_on_a_tablet_a_swipe_scrolls_only_a_field_wants_a_keyboard_and_the_type_refits():
    async def middle_of(words):
        y, line = next((y, line) for y, line in enumerate(lines()) if words in line)
        box = await page.locator(".xterm-screen").bounding_box()
        across, down = (line.index(words) + 1) / tab.size[0], (y + 0.5) / tab.size[1]
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    async def taps(words, then):
        await page.wait_for_timeout(500)  # For the browser to have drawn what it was sent.
        await page.touchscreen.tap(**await middle_of(words))
        await tab.sees(then)
        return await page.locator(".xterm-helper-textarea").get_attribute("inputmode")

    def lines():
        return tab.screen.text.splitlines()

    with serving() as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            tab = await open_tab(browser, server.url, has_touch=True)
            page, sent = tab.page, tab.sent
            assert await taps("More  ?", "Every action") == "none"
            assert await taps("ype to find", "Every action") == "text"
            await tab.press("Escape", "New here?")
            await page.wait_for_selector("textarea[inputmode=none]", state="attached")

            await tab.press("4", "Your move")
            start, finger = await middle_of("box 1 "), await page.context.new_cdp_session(page)
            points = [[start | {"y": y}] for y in range(500, 100, -50)]
            kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
            for kind, at in zip(kinds, [*points, []], strict=True):
                await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
            await tab.stops_seeing("box 1 ")

            await page.set_viewport_size({"width": 600, "height": 900})
            while not (sizes := [each[1] for each in sent if each[0] == "resize"][1:]):
                await page.wait_for_timeout(100)
            assert 80 <= sizes[-1]["width"] < 110
            await browser.close()
