"""The dialog that asks, on leaving, what to do about games that could not be saved."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from angela_tui.screens.common.dialogs import LastChance
from angela_tui.screens.common.file_dialogs import ask_where_to_write
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.exports import Export


def save_or_ask(
    app: App[Any], autosaver: Autosaver, verb: str, leave: Callable[[], object]
) -> None:
    autosaver.save()
    if not autosaver.at_risk:
        leave()
        return

    def let_go() -> None:
        autosaver.settle()
        leave()

    def export() -> None:
        name, life = autosaver.machine.name, autosaver.machine.life
        make = partial(Export.MACHINE.contents, name, life)
        ask_where_to_write(app, "Export", name, Export.MACHINE.value, make, then=let_go)

    choices = (
        ("Export her", f"to a disk that has room, then {verb.lower()}", export),
        (
            "Try again",
            "if you have put it right",
            partial(save_or_ask, app, autosaver, verb, leave),
        ),
        (f"{verb} anyway", "and lose what is not saved", let_go),
    )
    prompt = f"{autosaver.at_risk} would be lost.\n\n{autosaver.failure}"
    app.push_screen(LastChance("Not saved", prompt, choices), lambda chosen: chosen and chosen())
