"""The games that are not on the first screen: five more, and the user's own."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.controllers.game_list import Found, look_at
from angela_tui.controllers.standings import Standing, standings
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.picture import Picture
from angela_tui.widgets.art.posters import draw_counters
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.forms.controls import Menu
from solvers.english import capitalised, counted
from solvers.errors import AngelaError
from solvers.exact import unfold
from solvers.games.catalogue import HOME_GAMES, Listing, listings
from solvers.limits import IS_VISITOR

_SOURCES = {"built-in": "", "user": "yours", "package": "from a package"}
_KINDS = {"game": "for two", "puzzle": "a puzzle", None: "broken"}

_ONLY_RULES = "Each of these is one short file of rules. Angela is told nothing else about them."
_YOUR_OWN = (
    "To write your own, start with: angela games new mine.py. It needs a name, a start and three "
    "methods. After angela games add mine.py, it is in this list."
)


class MoreGamesPage(Page):
    PLACE = "more games"
    DEFAULT_CSS = """
    MoreGamesPage {
        Menu { width: 32; height: 100%; max-height: 100%; border: round $accent; }
        Menu { text-wrap: nowrap; text-overflow: ellipsis; padding: 0 1; }
        #about { width: 1fr; height: 100%; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._listings = [
            each for each in listings() if each.source != "built-in" or each.name not in HOME_GAMES
        ]
        self._found: dict[Listing, Found] = {}
        self._standings: dict[str, Standing] = {}
        self._asked: set[Listing] = set()
        self._menu = Menu(map(self._menu_line, self._listings), classes="pane")
        self._menu.highlighted = 0
        self._about = Drawing(self._draw_about, id="about", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "More games", "the same matchboxes can learn anything"

    def rules(self) -> str:
        return _ONLY_RULES if IS_VISITOR else f"{_ONLY_RULES}\n\n{_YOUR_OWN}"

    def status(self) -> Sequence[Span]:
        return [(counted(len(self._listings), "game"), "text bold")]

    def narration(self) -> Span:
        invitation = "Your own game can be here too. Start with: angela games new mine.py"
        return "" if IS_VISITOR else f"\n{invitation}", "muted"

    def commands(self) -> list[Command]:
        return [Command("enter", self._play, "Play", "Play the chosen game")]

    def body(self) -> ComposeResult:
        yield Horizontal(self._menu, self._about)

    @property
    def _chosen(self) -> Listing:
        return self._listings[self._menu.highlighted or 0]

    def on_screen_resume(self) -> None:
        if self.angela.saving:
            read = partial(standings, self.angela.attempts, lambda warning: None)
            self.jobs.start(read, self._standings.update)

    def on_mount(self) -> None:
        for listing in self._listings:
            if listing.source == "built-in":
                self._show_found(look_at(listing))

    @on(Menu.OptionHighlighted)
    def _check_chosen(self) -> None:
        """Check the chosen game in the background. Nobody's file is run until it is chosen."""
        if (listing := self._chosen) not in self._asked and listing not in self._found:
            self._asked.add(listing)
            self.jobs.start(partial(_load_and_check, listing), self._show_found)
        self.redraw()

    def _show_found(self, found: Found) -> None:
        self._found[listing := found.listing] = found
        self._menu.replace_option_prompt_at_index(
            self._listings.index(listing), self._menu_line(listing)
        )

    def _menu_line(self, listing: Listing) -> Content:
        found = self._found.get(listing)
        label = found.game.label if found and found.game else capitalised(listing.name)
        notes = _KINDS[found.kind] if found else "", _SOURCES[listing.source]
        return Content.assemble((label, "bold"), f"\n  {' · '.join(filter(None, notes))}")

    def _draw_about(self, canvas: Canvas) -> None:
        found, width = self._found.get(self._chosen), canvas.width - 4
        game = found and found.game
        standing = self._standings.get(self._chosen.name)
        words = f"{standing.title}: {standing.words}" if standing and game else ""
        self._about.caption(game.label if game else self._chosen.name, words)
        if not (found and game):
            words, ink = (found.problem, "bad") if found else ("Checking its rules…", "muted")
            canvas.paragraph(2, 1, width, words, ink)
            return
        lines = [(line, "accent bold") for line in wrap(game.pitch, width) if line]
        lines += [(line, "text") for line in wrap(game.instructions, width)]
        top = max(canvas.height - len(lines) - 1, 0)
        for y, span in enumerate(lines, top):
            canvas.spans(2, y, span)
        area = Region(1, 1, canvas.width - 2, max(top - 2, 0))
        if not (picture := Picture(game.picture(game.start), game.colours)).rows:
            draw_counters(canvas, area)
            return
        scale = picture.scale_for(area.size)
        x, y = (max(a - scale * b, 0) // 2 for a, b in zip(area.size, picture.size, strict=True))
        picture.draw(canvas, area.shrink((y, 0, 0, x)), scale)

    @on(Menu.OptionSelected)
    def _play(self) -> None:
        if self.is_active and not ((found := self._found.get(self._chosen)) and found.problem):
            self.angela.navigator.open_game(self._chosen.name)


def _load_and_check(listing: Listing) -> Found:
    """Load a game and unfold it, to find whatever is wrong with it."""
    found = look_at(listing)
    try:
        if found.game:
            unfold(found.game)
    except AngelaError as error:
        return Found(listing, problem=str(error))
    return found
