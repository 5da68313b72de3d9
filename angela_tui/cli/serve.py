"""`angela serve`: put the app in a browser."""

from functools import partial
from importlib.util import find_spec
from typing import Annotated

import typer

from angela_tui.cli.output import making_boxes, say
from solvers.errors import AngelaError, InputError


def serve(
    class_name: Annotated[
        str | None,
        typer.Option(
            "--class", metavar="NAME", help="Ask pupils for names, and keep their results."
        ),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="The class's. By default, a pile of 6 matches."
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other computers in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks one.")] = 8000,
    address: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A further name that reaches her, as behind a proxy."),
    ] = None,
    visitors: Annotated[int, typer.Option(min=1, max=500, metavar="N", help="At once.")] = 40,
    idle: Annotated[
        float, typer.Option(min=0.01, metavar="MINUTES", help="Then a tab's place is freed.")
    ] = 30,
) -> None:
    """Put the app in a browser, for a whole class.

    Example: angela serve --host 0.0.0.0 --class 8B
    """
    import asyncio

    if not host.strip():  # It would mean every address.
        raise InputError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    if game is not None and class_name is None:
        raise InputError("--game is the game of a class. Add --class, with the class's name.")
    if not find_spec("textual_serve"):
        raise AngelaError(
            "Serving needs textual-serve. In Angela's folder, run make serve, or: "
            "pip install '.[serve]'. With pipx: pipx inject angela-tui textual-serve"
        )
    from angela_tui.serve.addresses import read_address
    from angela_tui.serve.doors import ClassDoor, OpenDoor
    from angela_tui.serve.server import WebServer

    addresses = [read_address(each) for each in address or ()]
    server = partial(WebServer, host, port, addresses, visitors, 60 * idle, say)
    if class_name is None:
        asyncio.run(server(OpenDoor()).run_until_stopped())
    else:
        from angela_tui.controllers.classes.beginning import begin_class

        file = making_boxes(partial(begin_class, class_name, game))
        with file.serving():
            asyncio.run(server(ClassDoor(file, say)).run_until_stopped())
            file.change(address="")
    say("Stopped. Everyone's machines are saved.")
