"""The question that stands between games that could not be saved and their loss."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from angela_tui.screens.dialogs import LastChance
from angela_tui.screens.machine.keeper import Keeper
from angela_tui.screens.paths import ask_where_to_write
from angela_tui.storage.exports import Export


def save_or_ask(app: App[Any], keeper: Keeper, verb: str, leave: Callable[[], object]) -> None:
    keeper.save()
    if not keeper.at_risk:
        leave()
        return

    def let_go() -> None:
        keeper.settle()
        leave()

    def export() -> None:
        name, life = keeper.saved.name, keeper.saved.life
        write = partial(Export.MACHINE.write, name=name, life=life)
        ask_where_to_write(app, "Export", name, Export.MACHINE.value, write, then=let_go)

    choices = (
        ("Export her", f"to a disk that has room, then {verb.lower()}", export),
        ("Try again", "if you have put it right", partial(save_or_ask, app, keeper, verb, leave)),
        (f"{verb} anyway", "and lose what is not saved", let_go),
    )
    prompt = f"{keeper.at_risk} would be lost.\n\n{keeper.failure}"
    app.push_screen(LastChance("Not saved", prompt, choices), lambda chosen: chosen and chosen())
