"""Exports and imports a machine as JSON, to give to someone else.

Importing replays the whole history, so a file is accepted only if its games lead to its boxes.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from solvers.disk.files import read_text, source_name
from solvers.errors import InputError, printable, quoted
from solvers.exact import Graph, unfold
from solvers.games import Seat, read_game
from solvers.games.catalogue import upgraded_id
from solvers.matchbox.history import Chapter, HandChange, HumanGame, TrainingRun
from solvers.matchbox.history_schema import (
    ChapterDocument,
    Count,
    HumanGameDocument,
    TrainingDocument,
    TrainingRunDocument,
    read_chapter,
    write_chapter,
)
from solvers.matchbox.kernels import engine
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import MOST_GAMES, Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.names import read_name

FORMAT, VERSION = "angela-machine", 3
MOST_MEGABYTES = 64
_WORTH_COMPILING = 50_000

Parsed = TypeVar("Parsed")


class _Envelope(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Box(msgspec.Struct):
    position: str
    counters: dict[str, Count]


class _Export(msgspec.Struct, kw_only=True):
    name: str
    game: str
    signature: int | None = None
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
    """Write her as JSON, with a line for each box and each chapter, so files compare easily."""
    boxes = life.machine.contents(Seat.BOTH).items()
    export = _Export(
        name=name,
        game=life.graph.game.id,
        signature=life.graph.signature,
        rule=life.machine.rule.id,
        training=TrainingDocument.of(life.training),
        history=[write_chapter(chapter, life.graph) for chapter in life.history.chapters],
        boxes=[_Box(position, counters) for position, counters in boxes],
        **life.machine.tally._asdict(),
    )
    fields = msgspec.to_builtins(_Envelope(FORMAT, VERSION)) | msgspec.to_builtins(export)

    def written(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{key}": {written(v)}' for key, v in fields.items()) + "\n}\n"


def import_json(
    path: Path,
    progress: Callable[[float], None] = lambda share: None,
    naming: Callable[[str], str] = read_name,
    graph: Graph | None = None,
) -> tuple[str, Life]:
    """Read a file, and return her name, passed through `naming`, and her life. Nothing is saved.

    A replay can take minutes, so all that can be refused without one is refused first.
    """
    text = read_text(path, MOST_MEGABYTES)
    try:
        export = _parse(text)
        name, life = naming(export.name), _fresh_life(export, graph)
        _check_boxes(export, life.machine)
        chapters = _read_history(export, life.graph)
        _replay(export, chapters, life, progress)
        _check_replay_matches(export, life.machine)
    except InputError as error:
        raise InputError(f"Cannot import {source_name(path)}. {error}") from error
    return name, life


def _parse(text: str) -> _Export:
    envelope = _decode(text, _Envelope)
    if envelope.format != FORMAT:
        raise InputError("It is not an exported machine. Make one with: angela machines export")
    if not 1 <= envelope.version <= VERSION:
        raise InputError(
            f"Its version is {envelope.version}, and this Angela reads 1 to {VERSION}. "
            + ("Upgrade to open it." if envelope.version > VERSION else "Export it again.")
        )
    export = _decode(text, _Export)
    games = sum(each.games for each in export.history if isinstance(each, TrainingRunDocument))
    games += sum(isinstance(each, HumanGameDocument) for each in export.history)
    if games != export.games:
        raise InputError(f"It claims {export.games:,} games, but its history has {games:,}.")
    if games > MOST_GAMES:
        raise InputError(f"It has more than the limit of {MOST_GAMES:,} games.")
    for result in ("wins", "draws", "losses"):
        if getattr(export, result) > games:
            raise InputError(f"It claims {getattr(export, result):,} {result} in {games:,} games.")
    if (results := export.wins + export.draws + export.losses) != games:
        raise InputError(f"It has {games:,} games, but {results:,} wins, draws and losses.")
    return export


def _decode(text: str, kind: type[Parsed]) -> Parsed:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)  # Some editors write 3 as 3.0.
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"{printable(str(error), 160)}.") from error


def _fresh_life(export: _Export, graph: Graph | None) -> Life:
    graph = graph or unfold(read_game(upgraded_id(export.game)))
    if export.signature not in (None, graph.signature):
        raise InputError(f"She learned under other rules than those of {graph.game.title} here.")
    return Life(Machine(graph, read_rule(export.rule, graph.game)), export.training.read(graph))


def _check_boxes(export: _Export, fresh: Machine) -> None:
    """Check that the file has this game's boxes and moves, with counts that her rule can give."""
    expected = fresh.contents(Seat.BOTH)
    for box in export.boxes:
        if (stock := expected.pop(box.position, None)) is None:
            raise InputError(f"Box {quoted(box.position)} is not in this game, or is there twice.")
        for reached in {**stock, **box.counters}:
            if reached not in stock:
                raise InputError(f"Box {box.position} has no move to {quoted(reached)}.")
            stated = box.counters.get(reached)
            if stated is None or (stated > stock[reached] and not fresh.rule.shows_counts):
                raise InputError(
                    f"Box {box.position} lists {stated or 'none'} for {quoted(reached)}, "
                    f"which {fresh.rule.name} never gives."
                )
    if expected:
        raise InputError(f"Box {next(iter(expected))} is missing.")


def _read_history(export: _Export, graph: Graph) -> list[Chapter]:
    chapters: list[Chapter] = []
    for number, document in enumerate(export.history, 1):
        with _in_entry(number):
            chapters.append(read_chapter(document, chapters[-1].end if chapters else 0, graph))
    return chapters


def _replay(
    export: _Export, chapters: list[Chapter], life: Life, progress: Callable[[float], None]
) -> None:
    """Replay the chapters into `life`. Stop as soon as her score passes what the file claims."""

    def check_so_far() -> None:
        progress(life.games / max(export.games, 1))
        for name, total in life.machine.tally._asdict().items():
            if total > getattr(export, name):
                raise InputError(f"It gives more {name} than the {getattr(export, name)} claimed.")

    training = life.training
    if export.games > _WORTH_COMPILING:
        life.trainer.start_compiling()
        engine.wait(check_so_far)
    for number, chapter in enumerate(chapters, 1):
        with _in_entry(number):
            if isinstance(chapter, TrainingRun):
                life.training = chapter.training
                _train(life, chapter.end, check_so_far)
            elif isinstance(chapter, HumanGame):
                life.learn_from(chapter.record.checked(life.machine))
            elif isinstance(chapter, HandChange):
                life.change_by_hand(chapter.edge, chapter.by)
            else:
                life.refill()
            check_so_far()
    life.training = training


def _train(life: Life, end: int, between_games: Callable[[], None]) -> None:
    while (start := life.games) < end:
        life.train(end, seconds=0.1)
        between_games()
        if life.games == start:
            raise InputError("It goes on after the puzzle is settled.")


@contextmanager
def _in_entry(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Entry {number} of its history is wrong. {error}") from error


def _check_replay_matches(export: _Export, machine: Machine) -> None:
    replayed = machine.contents(Seat.BOTH)
    for box in export.boxes:
        for reached, stated in box.counters.items():
            if stated != (found := replayed[box.position][reached]):
                raise InputError(
                    f"Box {box.position} lists {stated} for {quoted(reached)}, "
                    f"but its history gives {found}."
                )
    for name, total in machine.tally._asdict().items():
        if getattr(export, name) != total:
            raise InputError(f"It claims {getattr(export, name)} {name}; its history has {total}.")
