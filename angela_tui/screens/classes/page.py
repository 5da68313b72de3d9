"""The teacher's page: three views of a class, live, and the commands that run the lesson."""

import json
import time
from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from angela_tui.controllers.classes.register import Register
from angela_tui.controllers.commands import Command
from angela_tui.screens.classes.finishes import Finishes
from angela_tui.screens.classes.pairs import PairsList
from angela_tui.screens.classes.paper_pair import PaperPairDialog
from angela_tui.screens.classes.shared_boxes import SharedBoxes
from angela_tui.screens.common.chrome import tabs
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.file_dialogs import ask_where_to_write
from angela_tui.screens.common.page import Page
from angela_tui.storage.classes import Pair
from angela_tui.storage.csv_exports import class_csv, encoded
from angela_tui.storage.database import StorageError
from angela_tui.style.glyphs import Span
from solvers.english import counted
from solvers.errors import quoted

_VIEWS = "pairs", "boxes", "results"
_EXPORTED = (
    "The file has the pairs' real names. Its losses are Angela's: the games that a pair won."
)


class ClassPage(Page):
    TICK_SECONDS = 0.25
    DEFAULT_CSS = "ClassPage .pane { height: 1fr; }"

    def __init__(self, register: Register) -> None:
        super().__init__()
        register.warn, self.register = self.angela.warn, register
        self._pairs, self._finishes = PairsList(register, self._offer_changes), Finishes(register)
        self._panes = self._pairs, SharedBoxes(register), self._finishes
        self._view = 0

    def body(self) -> ComposeResult:
        yield from self._panes

    def heading(self) -> tuple[str, str]:
        return f"Class {self.register.school_class.name}", self.register.graph.game.title

    def status(self) -> Sequence[Span]:
        register, state = self.register, self.register.school_class
        return (
            (" PAUSED " if state.is_paused else "", "accent bold reverse"),
            (f" hints {'unlocked' if state.has_hints else 'locked'} · ", "muted"),
            (f"{len(register.finishes)} of {len(register.pairs)} unbeatable", "good bold"),
        )

    def rules(self) -> str:
        return (
            "Each pair plays an Angela of their own, and she throws away a counter whenever they "
            "beat her. Their task is to make her unbeatable. Only games that they play by hand "
            "count here.\n\nPairs shows who needs help: those who keep missing a win, have not "
            "won for a while, or have stopped while the others play on. Boxes shows how many "
            "pairs have thrown each counter away. Results sets the class beside thousands of "
            "simulated pairs.\n\nUntil you unlock the hints, pupils have no hints, undo, review, "
            "x-ray, training or findings, and are not told who should win. Hidden names stay "
            "hidden only here: each pair's screen shows their number."
        )

    def narration(self) -> Span:
        return self._panes[self._view].narration()

    def commands(self) -> list[Command]:
        state, pair = self.register.school_class, self._pairs.chosen if self._view == 0 else None
        following = (self._view + 1) % len(_VIEWS)

        def switch(setting: str, key: str, when_off: str, when_on: str, help: str) -> Command:
            is_on = getattr(state, setting)
            run = partial(self._decide, **{setting: not is_on})
            return Command(key, run, when_on if is_on else when_off, help)

        def on_pair(key: str, run: Callable[[Pair], None], label: str, help: str) -> Command:
            return Command(key, lambda: run(pair) if pair else None, label, help, pair is not None)

        return [
            switch("is_paused", "space", "Pause", "Resume", "Cover or uncover every pair's screen"),
            Command(
                "v",
                partial(self.action_tab, following),
                f"View {_VIEWS[following]}",
                "Go round the pairs, the boxes and the results",
            ),
            switch(
                "has_hints",
                "",
                "Unlock hints",
                "Lock hints",
                "Hints, x-ray, training and findings, for every pair",
            ),
            switch(
                "hides_names",
                "",
                "Hide names",
                "Show names",
                "Numbers can stand in for names on a projector",
            ),
            Command(
                "",
                self._add_paper_pair,
                "Add a paper pair",
                "Type in the totals from a score sheet",
            ),
            on_pair("f2", self._rename, "Rename", "Change the chosen pair's name"),
            on_pair("delete", self._remove, "Remove", "Take the chosen pair off the list"),
            Command("", self._export, "Export", "Write the results as CSV or JSON"),
            Command("", self._delete, "Delete the class", "With every name, result and machine"),
        ]

    def footer(self) -> list[Command]:
        return self.commands()[:5]

    def controls(self) -> list[tuple[str, str]]:
        return [("↑, ↓", "Choose a pair, or turn the pages of the boxes")]

    def on_mount(self) -> None:
        self.action_tab(0)

    def action_tab(self, view: int) -> None:
        self._view = view
        for index, pane in enumerate(self._panes):
            pane.display, pane.border_title = index == view, tabs(_VIEWS, view)
        self._panes[view].focus()
        self.after_change()

    def tick(self) -> None:
        if self._read_again() or (self._finishes.display and self._finishes.has_news()):
            self.redraw()

    def after_change(self) -> None:
        self._read_again()
        self.redraw()

    def obey(self, action: Callable[[], object]) -> None:
        try:
            super().obey(action)
        except StorageError as error:
            self.angela.notice(str(error), 8)

    def release(self) -> None:
        self._finishes.stop()

    def _offer_changes(self, pair: Pair) -> None:
        choices = [
            ("Rename", "give this pair another name", partial(self._rename, pair)),
            ("Remove", "take them off the list", partial(self._remove, pair)),
        ]
        self.choose(self.register.name_of(pair), "", choices)

    def _read_again(self) -> bool:
        try:
            return self.register.refresh()
        except StorageError as error:
            self.angela.warn(str(error))
            return False

    def _decide(self, **changes: bool) -> None:
        resumed = {} if changes.get("is_paused", True) else {"resumed_at": time.time()}
        self.register.file.change(**changes, **resumed)

    def _add_paper_pair(self) -> None:
        self.app.push_screen(PaperPairDialog(self.register.file))

    def _rename(self, pair: Pair) -> None:
        rename = partial(self.register.file.rename, pair)
        shown = "" if self.register.school_class.hides_names else pair.name
        self.app.push_screen(Ask("Rename", f"A new name for pair {pair.number}:", rename, shown))

    def _remove(self, pair: Pair) -> None:
        name, games = quoted(self.register.name_of(pair)), counted(pair.progress.games, "game")
        question = f"{name}, with {games}, will be gone from the class for good."
        self.confirm("Remove?", question, "Remove", partial(self.register.file.remove, pair))

    def _export(self) -> None:
        register = self.register

        def write(ending: str) -> None:
            def make() -> bytes:
                if ending == ".csv":
                    return encoded(class_csv(register.pairs))
                return json.dumps(register.as_json()).encode()

            ask_where_to_write(self.app, "Export", self.heading()[0], ending, make)

        choices = (
            ("CSV", "for a spreadsheet, with a row for each pair", ".csv"),
            ("JSON", "for a program, with the counters thrown away too", ".json"),
        )
        self.ask(Choose("Export", _EXPORTED, choices), write)

    def _delete(self) -> None:
        def delete() -> None:
            self.register.file.delete()
            self.app.exit(message=Text(f"{self.heading()[0]} is deleted."))

        with self.register.file.serving():  # Refuse before asking, if it cannot be done.
            pairs = counted(len(self.register.pairs), "pair")
        question = f"The names, results and machines of {pairs} will be gone for good."
        self.confirm("Delete the class?", question, "Delete", delete)
