import errno
import random
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import pytest

from angela_tui.storage.database import DamageError, StorageError
from angela_tui.storage.library import Library, OpenMachine
from angela_tui.storage.locks import InUseError
from angela_tui.storage.machine_file import MachineFile
from angela_tui.storage.settings import Settings
from solvers.errors import InputError
from solvers.matchbox.machine import Tally
from solvers.matchbox.names import read_name
from solvers.matchbox.replay import Past
from tests.support import eventful_life, fresh, play_on, state_of, store, trained


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def library(warnings):
    return Library(warnings.append)


def load(library, name):
    return MachineFile(library.find(name).path).load()


def test_a_life_comes_back_whole(library):
    life = eventful_life()
    library.add("Ada", life).close()
    back = load(library, "ada")
    assert (state_of(back.machine), back.history) == (state_of(life.machine), life.history)
    assert back.training == life.training


def test_saving_little_by_little_equals_saving_once(library):
    saved = library.add("Ada", fresh("noughts", "reward"))
    for _ in range(12):
        play_on(saved.life, 250)
        saved.save()
    assert load(library, "Ada").history == saved.life.history


def test_looking_creates_nothing(library, home, warnings):
    assert library.entries() == []
    assert Settings(warnings.append).get("speed", 3) == 3
    assert not home.exists()


@pytest.mark.parametrize(
    "name", ["../x", "[red]", "=1+1", "\"; DROP TABLE machine; --'", "Ада 日本", "CON"]
)
def test_a_name_is_only_text(library, home, name):
    library.add(name, fresh()).close()
    assert library.find(name).summary.name == name
    assert {path.parent for path in home.parent.rglob("*.db")} == {library.folder}


@pytest.mark.parametrize("name", ["", "  ", "x" * 61, "bell\x07", "\ud800"])
def test_an_unusable_name_is_refused(library, name):
    with pytest.raises(InputError):
        library.add(name, fresh())


@pytest.mark.parametrize("space_at", range(50, 62))
def test_a_name_cut_to_fit_is_one_that_the_reader_gives(library, space_at):
    for _ in range(2):
        saved = OpenMachine(library, "x" * space_at + " and more words", fresh())
        saved.save()
        saved.close()
        assert read_name(saved.name) == saved.name
        assert library.find(saved.name).path == saved.path


def test_a_name_saved_with_spare_spaces_is_found_even_beside_its_tidy_twin(library):
    untidy = store("Ada", trained(games=30), name="club  from game 29 ")
    assert library.find("Club from game 29").path == untidy
    assert library.free_name("club from game 29") == "club from game 29 (2)"
    tidy = store("Beth", fresh(), name="club from game 29")
    assert library.find("club  from game 29 ").path == untidy
    assert library.find("club from game 29").path == tidy


@pytest.mark.parametrize("change", ["reset", "delete", "rename"])
def test_a_machine_renamed_since_she_was_listed_is_left_alone(library, change):
    store("Ada", trained(games=30))
    stale = library.find("Ada")
    library.rename(stale, "Beth")
    with pytest.raises(StorageError, match="'Ada' has just been renamed 'Beth'"):
        getattr(library, change)(stale, *["Cleo"] * (change == "rename"))
    assert [(e.summary.name, e.summary.tally.games) for e in library.entries()] == [("Beth", 30)]


def test_a_setting_that_this_version_lacks_is_not_taken_for_damage(library):
    training = {"seat": "first", "seed": 1, "opponent": "oracle", "start": "usual"}
    path = store("Ada", fresh(), training=training)
    before = path.read_bytes()
    with pytest.raises(StorageError, match="oracle"):
        library.find("Ada")
    assert path.read_bytes() == before


def test_rename_copy_reset_and_delete(library):
    library.add("Ada", trained(games=30)).close()
    library.copy(library.find("Ada"), "Beth")
    with pytest.raises(InputError, match="already"):
        library.rename(library.find("Ada"), "BETH")
    library.rename(library.find("Ada"), "Cleo")
    library.reset(library.find("Beth"))
    beth = load(library, "Beth")
    assert (beth.machine.tally, len(beth.history.checkpoints)) == (Tally(), 1)
    assert load(library, "Cleo").games == 30
    library.delete(library.find("Cleo"))
    assert [entry.summary.name for entry in library.entries()] == ["Beth"]


def test_an_open_machine_is_nobody_elses(library):
    saved = library.add("Ada", fresh())
    for meddle in (library.open, library.delete, library.reset):
        with pytest.raises(InUseError, match="in use"):
            meddle(library.find("Ada"))
    saved.close()
    library.open(library.find("Ada")).close()


def test_a_newer_version_is_refused_untouched(library):
    library.add("Ada", fresh()).close()
    path = library.find("Ada").path
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer Angela"):
        library.look_up("Ada")
    assert path.read_bytes() == before


def test_a_damaged_file_is_set_aside_and_harms_no_other(library, warnings):
    for name in ("Ada", "Beth"):
        library.add(name, fresh()).close()
    library.find("Ada").path.write_bytes(b"coffee" * 1000)
    assert [entry.summary.name for entry in library.entries()] == ["Beth"]
    assert "set aside" in warnings[0]
    assert [path.read_bytes() for path in library.folder.glob("*damaged*")] == [b"coffee" * 1000]


def test_no_changed_byte_gives_a_different_machine(library):
    life = trained("nim:piles=2,3", games=40)
    library.add("Ada", life).close()
    path, dice, noticed = library.find("Ada").path, random.Random(1), 0
    sound = path.read_bytes()
    for at in dice.sample([at for at, byte in enumerate(sound) if byte], 300):
        path.write_bytes(sound[:at] + bytes([sound[at] ^ dice.randrange(1, 256)]) + sound[at + 1 :])
        try:
            back = MachineFile(path).load()
        except StorageError:
            noticed += 1
        else:
            assert (state_of(back.machine), back.history) == (state_of(life.machine), life.history)
    assert noticed > 200


def test_a_lost_checkpoint_is_noticed():
    path = store("Ada", trained(games=20))
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("DELETE FROM checkpoint WHERE number = 7")
    with pytest.raises(StorageError, match="rows are missing"):
        MachineFile(path).load()


def test_a_machine_whose_file_is_damaged_under_her_is_saved_anew(library):
    saved = library.add("Ada", trained(games=20))
    library.find("Ada").path.write_bytes(b"coffee" * 1000)
    with pytest.raises(DamageError):
        saved.save()
    saved.save()
    assert load(library, "Ada").history == saved.life.history


def test_a_full_disk_loses_nothing_that_was_saved(library, monkeypatch):
    saved = library.add("Ada", trained("noughts", games=10))
    play_on(saved.life, 400)
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        with pytest.raises(StorageError, match="full"):
            saved.save()
    assert load(library, "Ada").games == 10
    saved.save()
    assert load(library, "Ada").history == saved.life.history


def test_settings_last_and_survive_an_unwritable_folder(home, warnings, monkeypatch):
    Settings(warnings.append).set("speed", 4)
    assert Settings(warnings.append).get("speed", 1) == 4
    monkeypatch.setenv("ANGELA_HOME", str(home / "settings.db" / "below"))
    settings = Settings(warnings.append)
    settings.set("speed", 5)
    assert settings.get("speed", 1) == 5
    assert "not being saved" in warnings[0]


TRAIN_FOR_EVER = """
import sys
from angela_tui.cli import run
from angela_tui.storage import autosave
from solvers.matchbox import goals
goals.PLAIN_SECONDS, autosave.SAVE_EVERY = 1e9, 0
from angela_tui.storage.library import OpenMachine
save = OpenMachine.save
def announced(self, *given, **named):
    print("saving", self.life.games, flush=True)
    save(self, *given, **named)
    print("saved", self.life.games, flush=True)
OpenMachine.save = announced
run("train noughts --rule reward --machine Ada --seed 1 --games 100000000".split())
"""


def test_killing_a_real_process_leaves_boxes_score_and_history_agreeing(library):
    dice = random.Random(1)
    for _ in range(12):
        with subprocess.Popen(
            [sys.executable, "-c", TRAIN_FOR_EVER], stdout=subprocess.PIPE
        ) as process:
            lines = [process.stdout.readline() for _ in range(dice.choice([7, 9]))]
            time.sleep(dice.choice([0, 0.001, 0.003, 0.01, 0.05]))  # Mostly in mid-save.
            process.kill()
            lines += process.stdout.readlines()
        saved = library.open(library.find("Ada"))  # The dead process's lock has gone.
        life, tally = saved.life, saved.life.machine.tally
        saved.close()
        assert life.games >= max(map(int, re.findall(rb"saved (\d+)", b"".join(lines))))
        assert (
            life.games == tally.wins + tally.draws + tally.losses == life.history.chapters[-1].end
        )
        assert (replayed := Past(life, life.games)).seek()
        assert state_of(replayed.machine) == state_of(life.machine)
    at_once = trained("noughts", rule="reward", games=life.games, rewindable=False)
    assert state_of(at_once.machine) == state_of(life.machine)


def test_a_first_save_that_fails_leaves_no_file(home, monkeypatch):
    monkeypatch.setattr(
        "angela_tui.storage.machine_file.put_row", Mock(side_effect=OSError("full"))
    )
    with pytest.raises(StorageError, match="full"):
        Library(print).add("Ada", trained(games=3))
    assert [path.name for path in (home / "machines").glob("????????????????.*")] == []


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_folder_without_locks_names_the_cure(code, monkeypatch):
    fcntl = pytest.importorskip("fcntl")

    def refuse(*_):
        raise OSError(code, "no locks")

    monkeypatch.setattr(fcntl, "flock", refuse)
    with pytest.raises(StorageError, match="Set ANGELA_HOME"):
        store("Ada", trained())
