"""What a page may ask of the app, so that no page need import it or the way to other pages."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.storage.settings import Settings
from solvers.games import AnyGame

if TYPE_CHECKING:
    from angela_tui.controllers.play.controller import FirstAction
    from angela_tui.controllers.play.review import Review
    from angela_tui.storage.machine_file import Entry
    from angela_tui.storage.requests import Request
    from angela_tui.storage.scorebook import Scorebook

Page = TypeVar("Page", contravariant=True)


class Destinations(Protocol[Page]):
    """The ways to the other screens, which `navigation` provides."""

    def open_game(self, name: str) -> None: ...
    def open_backwords(self, action: str = ...) -> None: ...
    def open_tutorial(self) -> None: ...
    def open_record(self) -> None: ...
    def open_review(self, review: "Review") -> None: ...
    def open_lesson(self, game: AnyGame) -> None: ...
    def open_find_the_win(self, game: AnyGame, replacing: Page | None = ...) -> None: ...
    def choose_pupil(self, game: AnyGame | None = ..., replacing: Page | None = ...) -> None: ...
    def open_teaching(self, game: AnyGame, replacing: Page | None = ...) -> None: ...
    def open_entry(self, entry: "Entry", opened: Callable[[], object]) -> None: ...
    def open_machine(
        self,
        request: "Request",
        then: "FirstAction" = ...,
        replacing: Page | None = ...,
        refused: Callable[[str], object] | None = ...,
    ) -> None: ...


class Shell(Protocol[Page]):
    """The app, as a page sees it."""

    settings: Settings
    tables: TableLoader
    saving: bool
    clock: Callable[[], float]
    losses: list[str]

    @property
    def answering(self) -> bool: ...
    @property
    def scorebook(self) -> "Scorebook": ...
    @property
    def navigator(self) -> Destinations[Page]: ...
    def warn(self, message: str) -> None: ...
    def leave(self, page: Page) -> None: ...
    def replace(self, page: Page, successor: Page) -> None: ...
