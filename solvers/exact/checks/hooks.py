"""Checks on a game's attributes, its start, and its optional `theory`, `lesson` and `rung`."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from solvers.english import listed
from solvers.exact.graph import Graph
from solvers.games.catalogue import make
from solvers.games.checked_rules import CheckedRules, bounded, is_line
from solvers.games.faults import FAULTS, NOWHERE, blame, fault, shown, what_happened
from solvers.games.rules import COLOURS, AnyGame, Dial, Exercise, Preset, Seat, Theory, Working

RUNGS_TRIED = 10
_SEEDS_TRIED = 30


def check_attributes(game: AnyGame) -> None:
    texts = ("id", "label", "title", "pitch", "aim", "instructions", "usage", "step")
    needs: dict[str, tuple[Callable[[Any], object], str]] = {
        **dict.fromkeys(texts, (_is_text, "text")),
        "colours": (_are_colours, f"a dict, from parts of the picture to {listed(COLOURS, 'or')}"),
        "in_title": (lambda keys: _all_are(keys, _is_text), "a tuple of options' names"),
        "presets": (
            lambda presets: presets and _all_are(presets, _is_preset),
            'a tuple of one or more, such as (Preset("Small", "mine:size=3"),)',
        ),
        "dials": (
            lambda dials: _all_are(dials, lambda dial: _is_dial(dial, game.defaults)),
            'a tuple such as (Dial("size", [range(1, 10)]),), for options that are in defaults',
        ),
        "reward_stock": (
            lambda stock: stock and _all_are(stock, lambda n: isinstance(n, int) and n > 0),
            "a tuple of whole numbers from 1, such as (8, 4, 2)",
        ),
    }
    for name, (is_right, wanted) in needs.items():
        if not is_right(value := getattr(game, name)):
            raise fault(game, name, f"{name} must be {wanted}, not {shown(value)}")


def check_start(game: AnyGame) -> None:
    """Refuse a game whose ID does not settle its start, since a saved machine keeps only the ID."""
    for seed in range(_SEEDS_TRIED):
        if (start := make(type(game), game.id, seed).start) != game.start:
            words = (
                f"the ID {game.id} starts once at {shown(game.start)} and once at {shown(start)}. "
                "An ID must always give the same start, so put whatever chance chose into its id"
            )
            raise fault(game, "from_options", words)


def check_hooks(graph: Graph, rules: CheckedRules) -> None:
    """Check the form of what `theory`, `lesson` and `rung` return."""
    if (theory := rules.ask("theory")) is not None:
        _check_theory(graph, rules, theory)
    lesson = rules.ask("lesson", then=lambda parts: bounded(parts) and parts)
    if lesson and not _all_are(lesson, _is_exercise):
        raise rules.wrong("lesson", NOWHERE, lesson, "Return a list of Exercise, each made of text")
    for level in range(RUNGS_TRIED):
        match rung := rules.ask("rung", level, Random(level)):
            case (str(), _):
                pass
            case _:
                wanted = "Return a game's ID, and a position that is won in it or None"
                raise rules.wrong("rung", NOWHERE, rung, wanted)


def _check_theory(graph: Graph, rules: CheckedRules, theory: Any) -> None:
    if graph.is_puzzle:
        raise rules.wrong("theory", NOWHERE, theory, "Only a game for two has one. Return None")
    if not (
        isinstance(theory, Theory)
        and _all_are((theory.rule, theory.pattern), _is_text)
        and _all_are(theory.larger, _is_text)
    ):
        wanted = "Return None, or Theory(rule, pattern, working, larger): see the manual"
        raise rules.wrong("theory", NOWHERE, theory, wanted)
    for node in graph.boxes(Seat.BOTH).tolist():
        if graph.values.value[node] < 0:
            _check_working(graph.game, theory, graph.positions[node])


def _check_working(game: AnyGame, theory: Theory, position: Any) -> None:
    try:
        working = theory.working(position)
    except FAULTS as error:
        words = f"the theory's working {what_happened(error)}"
        raise blame(error, position) or fault(game, "theory", words, position) from error
    if not (
        isinstance(working, Working)
        and _all_are((working.heading, working.total), is_line)
        and working.rows
        and _all_are(working.rows, lambda row: _all_are(row, is_line) and len(row) == 2)
    ):
        words = (
            f"the theory's working returns {shown(working)}. Return Working(heading, rows, total), "
            "with at least one row of a label and its marks, all text"
        )
        raise fault(game, "theory", words, position)


def _all_are(values: Any, is_right: Callable[[Any], object]) -> bool:
    is_several = isinstance(values, Sequence) and not isinstance(values, str)
    return is_several and all(map(is_right, values))


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _are_colours(colours: Any) -> bool:
    return isinstance(colours, Mapping) and all(
        part and _is_text(part) and colour in COLOURS for part, colour in colours.items()
    )


def _is_preset(preset: Any) -> bool:
    return (
        isinstance(preset, Preset)
        and _all_are((preset.name, preset.game, preset.rule), _is_text)
        and (preset.seat is None or isinstance(preset.seat, Seat))
    )


def _is_dial(dial: Any, options: Mapping[str, str]) -> bool:
    return (
        isinstance(dial, Dial)
        and _all_are((dial.key, dial.separator), lambda text: text and _is_text(text))
        and dial.key in options
        and bool(dial.parts)
        and _all_are(dial.parts, lambda values: isinstance(values, Sequence) and len(values))
    )


def _is_exercise(part: Any) -> bool:
    return isinstance(part, Exercise) and _all_are(part[:-1], _is_text)
