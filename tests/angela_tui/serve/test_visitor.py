import subprocess
import sys
from collections import Counter

SIZE, PACKETS = 200_000, 20  # Each is larger than a pipe holds.
# Textual writes the screen on the app's thread, and a download on the one that reads input.
SCREEN_AND_DOWNLOAD_AT_ONCE = f"""
import asyncio, os
from textual.app import App
from angela_tui.serve.visitor import Driver

async def main():
    driver = Driver(App())
    screen = lambda: [driver.write("s" * {SIZE}) for _ in range({PACKETS})]
    download = lambda: [driver.write_binary_encoded((b"d" * {SIZE},)) for _ in range({PACKETS})]
    await asyncio.gather(asyncio.to_thread(screen), asyncio.to_thread(download))
    os._exit(0)

asyncio.run(main())
"""


def packets_in(stream):
    while stream:
        end = 5 + int.from_bytes(stream[1:5], "big")
        yield stream[:1], stream[5:end]
        stream = stream[end:]


def test_a_download_and_the_screen_reach_the_server_in_whole_packets():
    command = [sys.executable, "-c", SCREEN_AND_DOWNLOAD_AT_ONCE]
    sent = subprocess.run(command, input=b"", stdout=subprocess.PIPE, check=True).stdout
    found = Counter((kind, data.count(b"s"), data.count(b"d")) for kind, data in packets_in(sent))
    assert found == {(b"D", SIZE, 0): PACKETS, (b"P", 0, SIZE): PACKETS}
