"""`angela serve`: put the app in a browser."""

from importlib.util import find_spec
from typing import Annotated

import typer

from angela_tui.cli.output import say
from solvers.errors import AngelaError, InputError


def serve(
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

    Example: angela serve --host 0.0.0.0
    """
    import asyncio

    if not host.strip():  # It would mean every address.
        raise InputError("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    if not find_spec("textual_serve"):
        raise AngelaError(
            "Serving needs textual-serve. In Angela's folder, run make serve, or: "
            "pip install '.[serve]'. With pipx: pipx inject angela-tui textual-serve"
        )
    from angela_tui.serve.addresses import read_address
    from angela_tui.serve.server import Classroom

    addresses = [read_address(each) for each in address or ()]
    asyncio.run(Classroom(host, port, addresses, visitors, 60 * idle, say).run_until_stopped())
    say("Stopped. Everyone's machines are saved.")
