import asyncio
import re
import socket
import sys
from datetime import datetime, timedelta, timezone
from unittest.mock import Mock

import aiohttp
import psutil
import pytest

from angela_tui.cli import serve
from angela_tui.serve.addresses import announcement
from angela_tui.storage.classes import ClassFile
from angela_tui.storage.library import Library
from tests.classroom import serving, visiting
from tests.support import install, store, trained
from tests.terminal import ON_HOME

ADA = "a" * 32
DOWN = "\x1b[B"

pytestmark = pytest.mark.usefixtures("table_in_cache")


async def test_each_browser_keeps_its_own_machines_through_a_restart():
    store("The host's", trained())
    install()
    with serving() as server:
        async with visiting(server, ADA) as ada, visiting(server) as beth:
            await beth.press("/machines\r", "None yet")
            assert "Importing is off" in beth.text
            await beth.press("/import\r", "No action here")
            await ada.press("6", "Squares")
            await ada.press(DOWN * 5 + "\r", "Your move")
            await ada.press("t" + "+" * 12, "Unbeatable after")
            assert await asyncio.to_thread(server.stop) == []
            await ada.until(lambda: ada.farewell)
            assert "saved" in ada.farewell
    with serving() as server:
        async with visiting(server, ADA) as ada:
            await ada.press("/machines\r", "1 machine")
            assert "unbeatable" in ada.text
            await ada.press("/export\r", "The machine")
            await ada.press("\r", "downloads")
            await ada.until(lambda: ada.downloads)
            link = f"/download/{ada.downloads[0]}"
            async with aiohttp.ClientSession(server.url) as stranger:
                assert (await stranger.get(link)).status == 404
            assert (await (await ada.session.get(link)).json(content_type=None))[
                "game"
            ] == "squares"
    assert [entry.summary.name for entry in Library(print).entries()] == ["The host's"]


async def test_other_sites_are_refused_and_one_too_many_is_told_politely():
    with serving("--visitors", 1) as server:
        async with aiohttp.ClientSession(server.url) as session:
            for headers in ({"Origin": "http://other.example"}, {"Host": "other.example"}):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await session.ws_connect("/ws", headers=headers)
            async with visiting(server, ADA) as first:
                assert "full just now" in await (await session.get("/")).text()
                async with visiting(server, greeted=False) as late:
                    await late.until(lambda: late.farewell)
                    assert "full just now" in late.farewell
                async with visiting(server, ADA):
                    await first.until(lambda: first.farewell)
                    assert "another tab" in first.farewell
                    (process,) = server.children("visitor")
            assert not psutil.wait_procs([process], 30)[1]


async def test_a_visitor_has_limits(home):
    with serving() as server:
        async with visiting(server, size=(9000, 24), greeted=False) as visitor:
            await visitor.until(lambda: ON_HOME.encode() in visitor.raw)
            assert b" " * 300 not in visitor.raw
        async with visiting(server, ADA) as ada:
            await ada.socket.send_str("not JSON")
            await ada.press("/the lab\r", "Guess")
            await ada.press("s", "Game ID")
            await ada.press("nim:piles=40,40,40\r", "limit of")
            await ada.press("s", "Game ID")
            await ada.press("\t" * 7 + "1000000\r", "50,000,000")
        async with visiting(server, ADA) as ada:
            await ada.press("1", "Your move")
            (folder,) = (home / "visitors").iterdir()
            with (folder / "large.db").open("wb") as file:
                file.truncate(21_000_000)
            await ada.press("t" + "+" * 12, "20 MB")


async def test_an_idle_tab_is_freed_and_so_are_all_when_the_server_is_killed():
    with serving("--idle", 0.05) as server:
        async with visiting(server, greeted=False) as visitor:
            await visitor.until(lambda: visitor.farewell)
            assert ("away for a while" in visitor.farewell, server.children("visitor")) == (
                True,
                [],
            )
    with serving() as server:
        async with visiting(server):
            children = server.children()
            server.process.kill()
            server.process.wait()
            async with asyncio.timeout(90):
                while any(map(is_alive, children)):
                    await asyncio.sleep(0.1)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_it_says_who_can_reach_it():
    assert "Only this computer" in announcement("localhost", ["::1", "127.0.0.1"], 80)[1]
    address, warning = announcement("192.0.2.7", ["192.0.2.7"], 8000)
    assert address.endswith("http://192.0.2.7:8000/")
    assert "no password" in warning
    assert "Anyone" in announcement("0.0.0.0", ["0.0.0.0"], 8000)[-1]


def test_without_the_extra_it_says_what_to_install(angela, monkeypatch):
    monkeypatch.setattr(serve, "find_spec", lambda name: None)
    assert "[serve]" in angela("serve").err


@pytest.mark.parametrize(
    ("host", "cards", "printed"),
    [
        ("::", ["192.0.2.7", "2001:db8::7", "fe80::1%eth0"], "http://[2001:db8::7]:80/"),
        ("0.0.0.0", ["192.0.2.7", "2001:db8::7"], "http://192.0.2.7:80/"),
        ("::", ["192.0.2.7", "::1"], "http://[::1]:80/"),
    ],
)
def test_it_prints_only_addresses_that_answer(host, cards, printed, monkeypatch):
    found = [
        Mock(address=each, family=socket.AF_INET6 if ":" in each else socket.AF_INET)
        for each in cards
    ]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"eth0": found})
    assert re.findall(r"http\S+", "\n".join(announcement(host, [host], 80))) == [printed]


IMPATIENT = (
    "from angela_tui.serve import visit; visit.SAVING_SECONDS = 0.5\n"
    "from angela_tui.cli import main; main()"
)


async def test_a_stuck_visitor_holds_up_neither_a_reload_nor_the_end():
    with serving(command=(sys.executable, "-c", IMPATIENT)) as server:
        async with visiting(server, ADA) as first:
            (stuck,) = server.children("serve.visitor")
            stuck.suspend()
            async with visiting(server, ADA):
                await first.until(lambda: first.farewell)
                assert ("was stuck" in first.farewell, stuck.is_running()) == (True, False)
                server.children("serve.visitor")[0].suspend()
                assert await asyncio.to_thread(server.stop) == []


async def test_today_is_the_visitors():
    with serving() as server:
        for minutes, query in ((14 * 60, "840"), (-12 * 60, "-720"), (None, "99999;x")):
            zone = None if minutes is None else timezone(timedelta(minutes=minutes))
            async with visiting(server, query=f"&east={query}") as visitor:
                await visitor.press("/word of the day\r", f"word of {datetime.now(zone).date()}")


async def test_an_address_lets_its_name_in_and_a_refusal_is_explained_once():
    with serving("--address", "PC1.school.example", "--address", "https://proxy.example") as server:
        async with aiohttp.ClientSession(server.url) as session:
            for headers, status in [
                ({"Host": "pc1.school.example:8000"}, 200),
                ({"Origin": "https://proxy.example"}, 200),
                ({"Host": "pc2.school.example"}, 403),
                ({"Host": "pc2.school.example"}, 403),
                ({"Origin": "https://proxy.example:8443"}, 403),
            ]:
                assert (await session.get("/", headers=headers)).status == status
        refusals = (line for line in server.process.stdout if line.startswith("Refused"))
        assert "the name 'pc2.school.example'" in next(refusals)
        assert "a page at 'https://proxy.example:8443'" in next(refusals)


@pytest.mark.parametrize("address", ["", "a b", "ftp://a", "a:port", "a/{b}", "me@a", "[::1"])
def test_an_address_that_is_none_is_refused(angela, address):
    ran = angela("serve", "--address", address)
    assert (ran.status, "An --address is a name" in ran.err) == (2, True)


async def test_each_class_is_kept_apart_and_can_be_taken_up_again_from_any_browser(home):
    async def plays_a_game(pair):
        while "play again" not in pair.text:
            await pair.press("1")
            await asyncio.sleep(0.2)

    with serving("--class", "8B") as server:
        async with visiting(server, pair="Front desk") as pair:
            await plays_a_game(pair)
            assert ClassFile.find("8B").read().address.startswith(server.url)
            async with aiohttp.ClientSession(server.url) as stranger:
                assert (await stranger.get("/play")).url.path == "/"
                taken = await stranger.post("/", data={"known": "FRONT desk"})
                assert "in use on another computer" in await taken.text()
    with serving("--class", "9C") as server:
        async with visiting(server, pair="Front desk") as pair:
            assert "Angela 0 : 0 You" in pair.text
    with serving("--class", "8b") as server:
        async with visiting(server, pair="front desk") as pair:
            assert "Angela 0 : 0 You" not in pair.text and "Who won" in pair.text
    games = [ClassFile.find(name).pairs(print)[0].progress.games for name in ("8B", "9C")]
    (pair,), address = (file := ClassFile.find("8B")).pairs(print), file.read().address
    assert (pair.is_here, address) == (False, "")
    assert (games, (home / "visitors").exists()) == ([1, 0], False)


async def test_a_visitor_is_never_told_to_run_a_command():
    with serving() as server:
        async with visiting(server, size=(120, 60)) as visitor:
            for keys, words in (
                ("6", "Chomp"),
                ("?", "one short file"),
                ("?", "Chomp"),
                ("\x1b", ON_HOME),
                ("/the lab\r", "Guess"),
                ("a", "You guessed"),
                ("?", "anecdote"),
            ):
                await visitor.press(keys, words)
                assert not re.search("angela [a-z]", visitor.text)
