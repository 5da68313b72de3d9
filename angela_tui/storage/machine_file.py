"""One machine in one SQLite file. A save is one transaction, so its parts always agree."""

import json
import sqlite3
import time
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import msgspec

from angela_tui.storage.checked_rows import (
    ChecksumError,
    Rows,
    checked,
    checked_tables,
    put_row,
    read_rows,
)
from angela_tui.storage.database import Database, StorageError
from solvers.disk.folders import games_folder
from solvers.errors import InputError, quoted
from solvers.exact import Graph, unfold
from solvers.games import AnyGame, read_game
from solvers.games.catalogue import make, upgraded_id
from solvers.games.faults import GameError, is_built_in
from solvers.matchbox.audit import Chances
from solvers.matchbox.history import (
    Chapter,
    Checkpoint,
    History,
    Interlude,
    Milestone,
    pack,
    unpack,
)
from solvers.matchbox.history_schema import (
    ChapterDocument,
    TrainingDocument,
    read_chapter,
    write_chapter,
)
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import Life, achievement
from solvers.matchbox.machine import Machine, Tally
from solvers.options import name_in

VERSION = 3
RULES_CHANGED = "rules changed"
"""The state shown for a machine that has a `rules_problem`."""
_SCHEMA = checked_tables("machine", "chapter", "checkpoint")
_SUMMARY, _COUNTERS, _GONE_AT = range(3)


class OtherRulesError(StorageError):
    pass


class Summary(msgspec.Struct, frozen=True):
    """All that a list of machines needs."""

    name: str
    game: str
    rule: str
    training: TrainingDocument
    tally: Tally
    standing: str
    stopped: str
    moments: list[Milestone]
    fingerprint: int
    saved_at: float
    signature: int | None = None
    checkpoints: int | None = None
    """How many there are. Version 1 has neither this nor the signature."""
    by_hand: bool = False
    """Whether her boxes have been changed by hand."""

    def fits(self, graph: Graph) -> bool:
        """Say whether she learned the same rules as this graph has."""
        return self._has_marks(graph.fingerprint, graph.signature)

    def _has_marks(self, fingerprint: int, signature: int) -> bool:
        return self.fingerprint == fingerprint and self.signature in (None, signature)

    def other_rules(self) -> OtherRulesError:
        """Return the error that says that her game's rules have changed."""
        return OtherRulesError(
            f"The rules of {name_in(self.game)} have changed since {quoted(self.name, 60)} learned "
            "them. She is kept as she is, and opens again once the old rules are added back. A "
            f"game's replaced files are in {games_folder() / 'earlier'}."
        )

    @classmethod
    def of(
        cls, name: str, life: Life, stopped: str = "", used_at: float | None = None
    ) -> "Summary":
        """Sum her up as she is now. `stopped` is why her training stopped, if she did not."""
        return cls(
            name=name,
            game=life.graph.game.id,
            rule=life.machine.rule.id,
            training=TrainingDocument.of(life.training),
            tally=life.machine.tally,
            standing=achievement(life),
            stopped=stopped or achievement(life),
            moments=list(life.history.moments),
            fingerprint=life.graph.fingerprint,
            saved_at=used_at or time.time(),
            signature=life.graph.signature,
            checkpoints=len(life.history.checkpoints),
            by_hand=life.is_changed_by_hand,
        )

    @property
    def obstacle(self) -> str:
        """Why she cannot be opened, if her game or her rule is one that this Angela lacks."""
        try:
            self.read_game()
        except StorageError as error:
            return str(error)
        return ""

    def rules_problem(self) -> str:
        """Say why she cannot be opened under her game's present rules, if she cannot.

        This unfolds someone's own game the first time, so keep it off the screen's thread.
        """
        if self.obstacle or is_built_in(game := self.read_game()):
            return ""
        try:
            marks = _marks_of(type(game), game.id)
        except InputError as error:
            return f"{quoted(self.name, 60)} is safe, but her game is broken. {error}"
        return "" if self._has_marks(*marks) else str(self.other_rules())

    @property
    def state(self) -> str:
        if self.obstacle:
            return "can't open"
        return "learning" if self.standing == "games" else self.standing.replace("-", " ")

    def read_game(self) -> AnyGame:
        """Return her game. Raise `StorageError` if it or her rule is unknown or broken."""
        unknown = f"plays {quoted(self.game)}, a game"
        try:
            game = read_game(self.game)
            unknown = f"learns by {quoted(self.rule)}, a rule"
            read_rule(self.rule, game)
        except GameError as error:
            raise StorageError(
                f"{quoted(self.name, 60)} is safe, but her game is broken. {error}"
            ) from error
        except InputError as error:
            raise StorageError(
                f"{quoted(self.name, 60)} {unknown} that this Angela does not have. Her file is "
                "left as it is, for when it does."
            ) from error
        return game


@dataclass(frozen=True)
class Entry:
    """A machine in the list, not yet opened."""

    path: Path
    summary: Summary
    unsaved: Life | None = field(default=None, compare=False)
    """Her life in memory, when that is ahead of her file."""

    def load(self) -> Life:
        return self.unsaved or MachineFile(self.path).load()


class MachineFile:
    loaded: Summary
    """The summary that `load` last read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path, _SCHEMA, VERSION)
        self._chapters = 0
        self._checkpoints: set[int] = set()

    def summary(self) -> Summary | None:
        """Read the summary alone. Return None if no save was ever finished."""
        with checked(self._database), self._database.reading() as file:
            return _read_summary(file) if file else None

    def load(self, graph: Graph | None = None) -> Life:
        """Read the whole machine. Pass her graph if it is at hand, to save unfolding it again."""
        with checked(self._database):
            with self._database.reading() as file:
                if file is None:
                    raise StorageError("That machine has been deleted.")
                summary = _read_summary(file)
                state, chapters, checkpoints = (
                    read_rows(file, table) for table in ("machine", "chapter", "checkpoint")
                )
            life = self._assemble(summary, graph, state, chapters, checkpoints)
        self.loaded = summary
        self._note_saved(life.history)
        return life

    def save(self, name: str, life: Life, stopped: str = "", used_at: float | None = None) -> None:
        """Save her, writing only the chapters and checkpoints that the file lacks."""
        machine, history = life.machine, life.history
        summary = Summary.of(name, life, stopped, used_at)
        if not self._database.exists():
            self._note_saved(History())
        with self._database.writing() as file:
            if not self._checkpoints:  # This life was not loaded from here, so it replaces all.
                file.execute("DELETE FROM chapter")
                file.execute("DELETE FROM checkpoint")
            put_row(file, "machine", _SUMMARY, summary)
            put_row(file, "machine", _COUNTERS, "counters", pack(machine.counters))
            put_row(file, "machine", _GONE_AT, "gone_at", pack(machine.gone_at))
            for number in range(max(self._chapters - 1, 0), len(history.chapters)):
                chapter = history.chapters[number]  # The last one saved may have grown.
                returned = list(chapter.returned.items()) if isinstance(chapter, Interlude) else []
                data = json.dumps(returned).encode() if returned else b""
                put_row(file, "chapter", number, write_chapter(chapter, life.graph), data)
            for game in self._checkpoints - {kept.game for kept in history.checkpoints}:
                file.execute("DELETE FROM checkpoint WHERE number = ?", (game,))
            for kept in history.checkpoints:
                if kept.game not in self._checkpoints:
                    put_row(file, "checkpoint", kept.game, kept[:2], kept.counters)
        self._note_saved(history)

    def rename(self, name: str) -> bool:
        """Change the name in the file. Return False if there is no file."""
        if summary := self.summary():
            with self._database.writing() as file:
                put_row(file, "machine", _SUMMARY, msgspec.structs.replace(summary, name=name))
        return summary is not None

    def _note_saved(self, history: History) -> None:
        """Note which chapters and checkpoints the file has, so that `save` can skip them."""
        self._chapters = len(history.chapters)
        self._checkpoints = {checkpoint.game for checkpoint in history.checkpoints}

    def _assemble(
        self, summary: Summary, graph: Graph | None, state: Rows, chapters: Rows, checkpoints: Rows
    ) -> Life:
        game = summary.read_game()
        graph = graph or unfold(game)
        if not summary.fits(graph):
            raise summary.other_rules()
        history = History(moments=summary.moments)
        for text, data in chapters:
            start = history.chapters[-1].end if history.chapters else 0
            try:
                history.chapters.append(_chapter(text, data, start, graph))
            except InputError as error:  # The same game, with its positions written another way.
                raise summary.other_rules() from error
        for text, data in checkpoints:
            tally, chances = msgspec.json.decode(text, type=tuple[Tally, Chances])
            history.checkpoints.append(Checkpoint(tally, chances, data))
        games = history.chapters[-1].end if history.chapters else 0
        is_whole = checkpoints and summary.checkpoints in (None, len(checkpoints))
        if len(state) != 3 or not is_whole or games != summary.tally.games:
            raise ChecksumError("rows are missing")
        counters, gone_at = (unpack(data, len(graph.target)) for _, data in state[_COUNTERS:])
        machine = Machine(
            graph, read_rule(summary.rule, graph.game), counters, gone_at, summary.tally
        )
        return Life(machine, summary.training.read(graph), history)


@cache
def _marks_of(kind: type[AnyGame], game_id: str) -> tuple[int, int]:
    """Return a game's fingerprint and signature. An edited file gives a new `kind`."""
    graph = unfold(make(kind, game_id))
    return graph.fingerprint, graph.signature


def _chapter(text: str, data: bytes, start: int, graph: Graph) -> Chapter:
    chapter = read_chapter(msgspec.json.decode(text, type=ChapterDocument), start, graph)
    if isinstance(chapter, Interlude) and data:
        return replace(chapter, returned=dict(json.loads(data)))
    return chapter


def _read_summary(file: sqlite3.Connection) -> Summary:
    if not (rows := read_rows(file, "machine", limit=1)) or not rows[0][0].startswith("{"):
        raise ChecksumError("rows are missing")
    summary = msgspec.json.decode(rows[0][0], type=Summary)
    return msgspec.structs.replace(summary, game=upgraded_id(summary.game))
