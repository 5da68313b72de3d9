"""A machine as JSON, to give to someone else. Importing replays the whole history, so a file is
accepted only if its games really lead to its boxes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from angela_tui.storage.documents import (
    BoutDocument,
    ChapterDocument,
    Count,
    RunDocument,
    TrainingDocument,
    chapter_fields,
    training_fields,
)
from angela_tui.storage.files import read_text
from solvers.errors import InputError, printable, quoted
from solvers.exact import unfold
from solvers.games import Seat, read_game
from solvers.matchbox import engine
from solvers.matchbox.life import MOST_GAMES, Life
from solvers.matchbox.machine import Machine, Tally
from solvers.matchbox.record import Record
from solvers.matchbox.rule import read_rule

FORMAT, VERSION = "angela-machine", 1
MOST_MEGABYTES = 64
_WORTH_COMPILING = 50_000

Parsed = TypeVar("Parsed")


class _Envelope(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Box(msgspec.Struct):
    position: str
    counters: dict[str, Count]


class _Export(msgspec.Struct):
    name: str
    game: str
    rule: str
    training: TrainingDocument
    games: Count
    wins: Count
    draws: Count
    losses: Count
    discards: Count
    history: list[ChapterDocument]
    boxes: list[_Box]


def export_json(name: str, life: Life) -> str:
    """A line for each box and each chapter: short enough to send, and easy to compare."""
    boxes = life.machine.contents(Seat.BOTH).items()
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "name": name,
        "game": life.graph.game.id,
        "rule": life.machine.rule.id,
        "training": training_fields(life.training),
        **life.machine.tally._asdict(),
        "history": [chapter_fields(chapter, life.graph) for chapter in life.history.chapters],
        "boxes": [{"position": box, "counters": counters} for box, counters in boxes],
    }

    def written(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{key}": {written(v)}' for key, v in fields.items()) + "\n}\n"


def import_json(
    path: Path, progress: Callable[[float], None] = lambda share: None
) -> tuple[str, Life]:
    """The machine's name and life. Nothing is saved."""
    text = read_text(path, MOST_MEGABYTES)
    try:
        export = _parse(text)
        life = _relive(export, progress)
        _compare(export, life)
    except InputError as error:
        raise InputError(f"Cannot import {path}. {error}") from error
    return export.name, life


def _parse(text: str) -> _Export:
    envelope = _decode(text, _Envelope)
    if envelope.format != FORMAT:
        raise InputError("It is not an exported machine. Make one with: angela machines export")
    if envelope.version != VERSION:
        raise InputError(
            f"Its version is {envelope.version}, and this Angela reads {VERSION}. "
            + ("Upgrade to open it." if envelope.version > VERSION else "Export it again.")
        )
    export = _decode(text, _Export)
    games = sum(
        chapter.games if isinstance(chapter, RunDocument) else isinstance(chapter, BoutDocument)
        for chapter in export.history
    )
    if games != export.games:
        raise InputError(f"It claims {export.games:,} games, but its history has {games:,}.")
    if games > MOST_GAMES:
        raise InputError(f"It has more than the limit of {MOST_GAMES:,} games.")
    return export


def _decode(text: str, kind: type[Parsed]) -> Parsed:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)  # Some editors write 3 as 3.0.
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"{printable(str(error), 160)}.") from error


def _relive(export: _Export, progress: Callable[[float], None]) -> Life:
    graph = unfold(read_game(export.game))
    training = export.training.read(graph)
    life = Life(Machine(graph, read_rule(export.rule, graph.game)), training)
    if export.games > _WORTH_COMPILING:
        life.trainer.hasten()
        engine.wait()
    for number, chapter in enumerate(export.history, 1):
        try:
            if isinstance(chapter, RunDocument):
                life.training, end = chapter.read(graph), life.games + chapter.games
                while (start := life.games) < end:
                    life.train(end, seconds=0.1)
                    progress(life.games / export.games)
                    if life.games == start:
                        raise InputError("It goes on after the puzzle is settled.")
            elif isinstance(chapter, BoutDocument):
                life.learn_from(_possible(chapter.read(graph), life.machine))
            else:
                life.refill()
        except InputError as error:
            raise InputError(f"Entry {number} of its history is wrong. {error}") from error
    life.training = training
    return life


def _possible(record: Record, machine: Machine) -> Record:
    graph = machine.graph
    for edge in record.her_draws(graph):
        if not machine.counters[edge]:
            raise InputError(f"Box {graph.text(graph.source[edge])} had no such counter left.")
    if not record.is_over(machine):
        raise InputError(f"The game is not over at {graph.text(record.end(graph))}.")
    if graph.is_puzzle and (
        machine.tally.wins or Record.of(graph, True, record.edges[:-1]).is_over(machine)
    ):
        raise InputError("The attempt goes on after its end.")
    return record


def _compare(export: _Export, life: Life) -> None:
    expected = life.machine.contents(Seat.BOTH)
    for box in export.boxes:
        if (counters := expected.pop(box.position, None)) is None:
            raise InputError(f"Box {quoted(box.position)} is not in this game, or is there twice.")
        for reached in {**counters, **box.counters}:
            stated, found = box.counters.get(reached, "none"), counters.get(reached, "no such move")
            if stated != found:
                raise InputError(
                    f"Box {box.position} lists {stated} for {quoted(reached)}, "
                    f"but its history gives {found}."
                )
    if expected:
        raise InputError(f"Box {next(iter(expected))} is missing.")
    for name, total in zip(Tally._fields, life.machine.tally, strict=True):
        if getattr(export, name) != total:
            raise InputError(f"It claims {getattr(export, name)} {name}; its history has {total}.")
