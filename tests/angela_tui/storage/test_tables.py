import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier, Event
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from angela_tui.storage import tables
from angela_tui.storage.tables import cached_table, load_table, table_path
from solvers.disk.files import replacing
from solvers.errors import AngelaError


def contents(table):
    return table.length, table.counts, [bytes(plane) for plane in table.planes]


def altered(data, at):
    changed = bytearray(data)
    changed[at] ^= 1
    return changed


def test_the_second_load_reads_what_the_first_built():
    assert cached_table(8) is None
    built, read = load_table(8), load_table(8)
    assert (contents(read), read.seconds) == (contents(built), built.seconds)


def test_rebuilding_ignores_the_cache():
    load_table(8)
    shares = []
    load_table(8, lambda _, share: shares.append(share), rebuild=True)
    assert shares[-1] == 1


@pytest.mark.parametrize(
    "damage",
    {
        "empty": lambda data: b"",
        "truncated": lambda data: data[:-1],
        "extended": lambda data: data + b"\0",
        "zeroed": lambda data: bytes(len(data)),
        "a count": lambda data: altered(data, 40),
        "a word": lambda data: altered(data, len(data) // 2),
        "the checksum": lambda data: altered(data, -1),
    }.items(),
    ids=lambda damage: damage[0],
)
def test_a_damaged_file_is_replaced(damage):
    sound, path = contents(load_table(8)), table_path(8)
    path.write_bytes(damage[1](path.read_bytes()))
    assert cached_table(8) is None
    assert contents(load_table(8)) == contents(cached_table(8)) == sound


def test_a_file_from_another_version_is_stale(monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(tables, "MAGIC", b"Backwords table0")
        load_table(8)
    assert cached_table(8) is None


def test_another_lengths_file_is_not_believed():
    load_table(5)
    table_path(5).rename(table_path(6))
    assert cached_table(6) is None


@pytest.mark.parametrize("obstacle", ["a file for the folder", "a folder for the file"])
def test_an_unwritable_cache_is_done_without(home, obstacle):
    if obstacle == "a file for the folder":
        home.touch()
    else:
        table_path(4).mkdir(parents=True)
    assert load_table(4).counts == (1, 3, 6, 11, 3)


def test_two_writers_leave_one_sound_file(monkeypatch):
    sound, both = contents(load_table(8)), Barrier(2, timeout=30)

    @contextmanager
    def in_step(path):
        with replacing(path) as file:
            yield Mock(write=lambda chunk: (both.wait(), file.write(chunk)))

    with monkeypatch.context() as patched, ThreadPoolExecutor(2) as writers:
        patched.setattr(tables, "replacing", in_step)
        built = list(writers.map(lambda _: load_table(8, rebuild=True), range(2)))
    assert [contents(table) for table in (*built, cached_table(8))] == [sound] * 3
    assert list(table_path(8).parent.iterdir()) == [table_path(8)]


def test_a_cancelled_save_leaves_no_file():
    cancel = Event()
    load_table(8, lambda _, share: share == 1 and cancel.set(), cancel)
    assert list(table_path(8).parent.iterdir()) == []


def test_only_long_abandoned_partial_files_are_removed():
    folder = table_path(4).parent
    folder.mkdir(parents=True)
    old, fresh = folder / ".old.partial", folder / ".fresh.partial"
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    load_table(4)
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.mark.parametrize(
    ("memory", "disk", "cause"),
    [(1e9, 1e12, "2,491 MB of memory"), (1e12, 1e9, "1,661 MB of disk")],
)
def test_a_table_with_no_room_is_refused_before_any_work(monkeypatch, memory, disk, cause):
    monkeypatch.setattr("angela_tui.storage.memory.available_memory", lambda: memory)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=disk))
    with pytest.raises(AngelaError, match=cause):
        load_table(13, lambda *_: pytest.fail("the build began"))


def test_a_cached_table_answers_without_numba_or_numpy():
    load_table(9)
    code = (
        "import sys; from angela_tui.cli import run; run(['solve', 'cfiadgbeh']);"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "10 flips" in printed
    assert printed.endswith("set()\n")
