"""Opening the app, which needs no parser and so does not wait for one to be imported."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from angela_tui.cli.output import ascii_only, complain, on_a_terminal
from angela_tui.cli.signals import when_told_to_stop
from angela_tui.console.interpreter import tune_interpreter
from solvers.errors import InputError

if TYPE_CHECKING:
    from angela_tui.screens.common.page import Page


def open_app(
    first: "Callable[[], Page] | None" = None,
    saving: bool = True,
    home: "Callable[[], Page] | None" = None,
) -> int:
    """Run the app with these pages, if any are given, and return the exit status."""
    if not on_a_terminal():
        raise InputError(
            "The app needs a terminal, and there is none. Run it in one, or see angela --help "
            "for the commands that only print."
        )
    tune_interpreter()
    from angela_tui.app import AngelaApp
    from angela_tui.console.terminal import prepare_terminal

    prepare_terminal()
    app = AngelaApp(first, home=home, ascii_only=ascii_only(), saving=saving)
    with when_told_to_stop(app.exit_soon):
        app.run()
    for loss in app.losses:
        complain(loss)
    # Textual leaves no code at all after some of its own crashes.
    return 1 if app.return_code is None or app.losses else app.return_code
