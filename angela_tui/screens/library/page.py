"""The list of saved machines, to open, rename, copy, reset, delete, export or import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import DataTable

from angela_tui.controllers.commands import Command
from angela_tui.controllers.verdicts import claim_of
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.file_dialogs import ask_where_to_write, read_path
from angela_tui.screens.common.page import Page
from angela_tui.screens.library.preview import Preview
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.exports import Export
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import RULES_CHANGED, Entry
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import shorten
from solvers.english import counted
from solvers.errors import quoted
from solvers.limits import IS_VISITOR
from solvers.matchbox.machine_json import import_json
from solvers.matchbox.names import LONGEST_NAME, read_name


def _shorten_in_middle(name: str, width: int) -> str:
    """Shorten a name in its middle, since names are most often told apart by their ends."""
    return name if len(name) <= width else shorten(name, width - 12) + name[-12:]


def _state_of(entry: Entry) -> str:
    return RULES_CHANGED if entry.summary.rules_problem() else str(claim_of(entry))


class LibraryPage(Page):
    PLACE = "machines"
    DEFAULT_CSS = """
    LibraryPage {
        DataTable { height: auto; max-height: 50%; }
        Preview { height: 1fr; }
        &.-tall Preview.-duel #her-curve { display: block; }
    }
    """

    def __init__(self, autosaver: Autosaver | None = None, game: Page | None = None) -> None:
        """`game` is the screen beneath, if there is one, and `autosaver` has its machine.

        That game goes on until she is reset or deleted, or another is opened.
        """
        super().__init__()
        self._autosaver, self._game = autosaver, game
        self._library = Library(self.angela.warn)
        self._entries: list[Entry] = []
        self._waiting: set[str] = set()
        self._states: dict[Path, str] = {}
        """What to say of each machine, as far as that has been worked out."""
        self._table: DataTable[Text] = DataTable(cursor_type="row", classes="pane")
        self._table.border_title = "Most recent first"
        self._preview = Preview(self.jobs, self.angela.warn)

    def heading(self) -> tuple[str, str]:
        return "Machines", "each is saved as she learns"

    def rules(self) -> str:
        where = (
            "on the server, for this browser alone" if IS_VISITOR else f"in {self._library.folder}"
        )
        return (
            "Every machine is saved as she learns, and each game opens with the one that you used "
            f"last. They are kept {where}."
        )

    def status(self) -> Sequence[Span]:
        return [(counted(len(self._entries), "machine"), "text bold")]

    def narration(self) -> Span:
        if (entry := self.chosen) and entry.summary.obstacle:
            return "She cannot be opened here. Her file is safe, unless you delete it.", "text"
        if entry and self._states.get(entry.path) == RULES_CHANGED:
            return (
                "Her game's rules have changed. She is kept, for when the old ones are back.",
                "text",
            )
        if entry and entry.unsaved:
            return "Her latest games are not saved. Choose Export to keep her with them.", "bad"
        if entry and entry.path.stem in self._waiting:
            return "A game with her is waiting for you. Enter goes on with it.", "text"
        if self._library.unreadable:
            return str(self._library.unreadable[0]), "bad"
        importing = (
            "Importing is off in a browser." if IS_VISITOR else "Import adds one from a file."
        )
        if not self._entries:
            return f"None yet. Begin a game, and she will be here. {importing}", "text"
        return f"Enter or a click opens the chosen machine. {importing}", "muted"

    def commands(self) -> list[Command]:
        entry = self.chosen
        can_open = entry is not None and not entry.summary.obstacle
        is_saved = entry is not None and not entry.unsaved

        def on_her(
            keys: str, run: Callable[[Entry], None], label: str, help: str, when: bool
        ) -> Command:
            return Command(keys, lambda: run(entry) if entry else None, label, help, when)

        return [
            on_her("enter", self._open, "Open", "Play with her", can_open),
            on_her("f2", self._rename, "Rename", "Give her another name", can_open),
            on_her("", self._copy, "Copy", "Copy her, with her history", can_open),
            on_her("delete", self._delete, "Delete", "Delete her for good", bool(entry)),
            on_her(
                "",
                self._export,
                "Export",
                "Write her as JSON, or her boxes or curve as CSV",
                can_open,
            ),
            on_her(
                "",
                self._reset,
                "Reset",
                "Put every counter back, and clear the score",
                can_open and is_saved,
            ),
            Command(
                "",
                self._import,
                "Import",
                "Add a machine that was exported",
                enabled=not IS_VISITOR,
            ),
        ]

    def body(self) -> ComposeResult:
        yield from (self._table, self._preview)

    def on_resize(self) -> None:
        self.call_after_refresh(self._reload)

    def on_screen_resume(self) -> None:
        self._reload()

    @property
    def chosen(self) -> Entry | None:
        return self._entries[self._table.cursor_row] if self._entries else None

    def _autosaver_of(self, entry: Entry) -> Autosaver | None:
        """Return her autosaver, if she is the machine in play."""
        autosaver = self._autosaver
        if autosaver and not autosaver.closed and autosaver.machine.path == entry.path:
            return autosaver
        return None

    def _read_entries(self) -> list[Entry]:
        """List the machines. The one in play is shown from memory, if her file is behind."""
        entries, autosaver = self._library.entries(), self._autosaver
        if autosaver and autosaver.behind and not autosaver.closed and autosaver.machine.life.games:
            return [
                autosaver.machine.entry(),
                *(e for e in entries if e.path != autosaver.machine.path),
            ]
        return entries

    def _reload(self, _result: object = None) -> None:
        chosen, self._waiting = self.chosen, self._library.games_waiting()
        entries = self._entries = self._read_entries()
        self.jobs.start(lambda: {each.path: _state_of(each) for each in entries}, self._take_states)
        paths = [each.path for each in entries]
        self._fill_table(paths.index(chosen.path) if chosen and chosen.path in paths else None)

    def _take_states(self, states: dict[Path, str]) -> None:
        if states != self._states:
            self._states = states
            self._fill_table()

    def _fill_table(self, row: int | None = None) -> None:
        """Fill the table, with the cursor on this row or else where it was."""
        table, row = self._table, self._table.cursor_row if row is None else row
        state_width = max(map(len, (RULES_CHANGED, *self._states.values())))
        widths = {"Name": 0, "Game": 25 if state_width < 16 else 19}
        widths |= {"Games".rjust(9): 9, "State": state_width}
        spare = table.size.width - sum(widths.values()) - 2 * len(widths) - 1
        widths["Name"] = min(max(spare, 14), LONGEST_NAME)
        widths["Game"] += max(spare - LONGEST_NAME, 0)
        table.clear(columns=True)
        for title, width in widths.items():
            table.add_column(title, width=width)
        for entry in self._entries:
            summary, count = entry.summary, entry.summary.tally.games
            games = f"{count:,}" if count < 10**7 else f"{count // 10**6:,}M"
            game = shorten(
                summary.game if summary.obstacle else summary.read_game().title, widths["Game"]
            )
            state = self._states.get(entry.path, "…")
            state = "not saved" if entry.unsaved else state
            cells = _shorten_in_middle(summary.name, widths["Name"]), game, games.rjust(9), state
            table.add_row(*map(Text, cells))
        table.move_cursor(row=row)
        self._highlighted()

    @on(DataTable.RowHighlighted)
    def _highlighted(self) -> None:
        self._preview.show(self.chosen)
        self.redraw()

    @on(DataTable.RowSelected)
    def _selected(self) -> None:
        if self.chosen and self.is_active:
            self._open(self.chosen)

    def _open(self, entry: Entry) -> None:
        open_entry = self.angela.navigator.open_entry
        if self._autosaver_of(entry):
            self.angela.leave(self)
        elif game := self._game:
            game.before_leaving("Go on", partial(open_entry, entry, game.release))
        else:
            open_entry(entry, lambda: None)

    def _rename(self, entry: Entry) -> None:
        autosaver = self._autosaver_of(entry)
        rename = autosaver.machine.rename if autosaver else partial(self._library.rename, entry)
        self.app.push_screen(Ask("Rename", "Her new name:", rename, entry.summary.name))

    def _copy(self, entry: Entry) -> None:
        def copy(name: str) -> None:
            def copied(_nothing: None) -> None:
                self._reload()
                self.angela.notice(f"The copy, {quoted(name)}, is on the next line.", 4)

            self.wait_for("Copying", lambda _: self._library.copy(entry, name), copied)

        free = self._library.free_name(entry.summary.name)
        self.ask(Ask("Copy", "The copy's name:", self._library.unused, free), copy)

    def _reset(self, entry: Entry) -> None:
        fate = "will forget her games, her score and her chart"
        self._destroy(entry, "Reset", fate, self._library.reset)

    def _delete(self, entry: Entry) -> None:
        self._destroy(entry, "Delete", "will be gone for good", self._library.delete)

    def _destroy(self, entry: Entry, verb: str, fate: str, work: Callable[[Entry], None]) -> None:
        """Ask first, and then close her game if she is in play, and do the work."""

        def confirmed() -> None:
            if self._game and (autosaver := self._autosaver_of(entry)):
                autosaver.settle()
                self._game.release()
            self.wait_for(verb, lambda _: work(entry), self._reload)

        games = counted(entry.summary.tally.games, "game")
        question = f"{quoted(entry.summary.name, 60)}, after {games}, {fate}."
        self.confirm(f"{verb}?", question, verb, confirmed)

    def _export(self, entry: Entry) -> None:
        name = entry.summary.name

        def exported(kind: Export) -> None:
            if kind is Export.MACHINE and (autosaver := self._autosaver_of(entry)):
                autosaver.settle()

        def ask_where(kind: Export) -> None:
            def make() -> bytes:
                return kind.contents(name, entry.load())

            ask_where_to_write(self.app, "Export", name, kind.value, make, partial(exported, kind))

        choices = (
            ("The machine", "JSON, which another Angela can import", Export.MACHINE),
            ("Her boxes", "CSV, a row for each kind of counter", Export.BOXES),
            ("Her learning curve", "CSV, her score and chance of losing by game", Export.CURVE),
        )
        self.ask(Choose("Export", "", choices), ask_where)

    def _import(self) -> None:
        def add(path: Path, progress: Callable[[float], None]) -> None:
            name, life = import_json(path, progress)
            self._library.add(self._library.free_name(read_name(name)), life).close()

        def start(path: Path) -> None:
            self.wait_for("Replaying her games", partial(add, path), self._reload)

        self.ask(Ask("Import", "The exported file:", read_path), start)
