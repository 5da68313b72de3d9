import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.disk.files import read_text, write_file
from solvers.errors import AngelaError, InputError
from solvers.threads import in_background

posix = pytest.mark.skipif(os.name != "posix", reason="links, pipes and modes")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["ba", "5 –1 2", "cab\n", "schön\n", "año\r\n", "éüèöadbñc", "3\xa01"]
)
def test_even_the_shortest_text_is_read_as_it_was_written(text, encoding):
    Path("words").write_bytes(text.encode(encoding))
    assert read_text(Path("words"), 1) == text


@pytest.mark.parametrize("text", ["5 −1 2\n", "młot\n", "θέσης", "é"])
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    Path("words").write_bytes(text.encode())
    assert read_text(Path("words"), 1) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_byte_order_mark_alone_is_an_empty_file(encoding):
    Path("words").write_bytes("".encode(encoding))
    with pytest.raises(InputError, match="is empty"):
        read_text(Path("words"), 1)


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\0\x81\x8d", "cab".encode("utf-16-le")])
def test_what_is_not_text_is_refused(data):
    Path("words").write_bytes(data)
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_text(Path("words"), 1)


@posix
def test_links_and_the_mode_are_kept():
    real, soft, hard = map(Path, ("real", "soft", "hard"))
    real.write_bytes(b"a longer old text")
    real.chmod(0o640)
    soft.symlink_to(real)
    hard.hardlink_to(real)
    write_file(soft, b"new")
    assert (soft.is_symlink(), real.read_bytes(), hard.read_bytes()) == (True, b"new", b"new")
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


@posix
def test_a_pipe_is_written_into():
    os.mkfifo(pipe := Path("pipe"))
    reader = in_background(pipe.read_bytes)
    write_file(pipe, b"new")
    assert (reader.result(timeout=60), pipe.is_fifo()) == (b"new", True)


def test_a_read_only_file_is_refused():
    (path := Path("kept")).write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(AngelaError, match="read-only"):
        write_file(path, b"new")
    assert path.read_bytes() == b"old"


WRITE_PAST_A_LIMIT = """
import pathlib, resource
from solvers.disk.files import write_file
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_file(pathlib.Path("file"), b"n" * 20_000)
"""


@posix
@pytest.mark.parametrize("old", [None, b"old", b"o" * 5000], ids=["none", "short", "long"])
def test_a_write_that_fails_leaves_things_as_they_were(old):
    path = Path("file")
    if old:
        path.write_bytes(old)
    ran = subprocess.run([sys.executable, "-c", WRITE_PAST_A_LIMIT], capture_output=True)
    assert b"Cannot write file: file too large" in ran.stderr
    assert (path.read_bytes() if path.exists() else None) == old
