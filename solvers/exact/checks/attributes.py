"""Checks on a game's attributes and its start."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from solvers.english import listed
from solvers.games.catalogue import make
from solvers.games.faults import fault, shown
from solvers.games.rules import COLOURS, AnyGame, Dial, Preset, Seat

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
