"""A process that fills the cache which all visitors share, so that each need not do the work."""

import os

from angela_tui.serve.server_input import ServerInput
from angela_tui.storage.tables import load_table


def main() -> None:
    ServerInput().ended.add_done_callback(lambda _: os._exit(0))
    load_table()
    print("The table is ready.", flush=True)

    from angela_tui.storage.requests import Request
    from solvers import api
    from solvers.exact import unfold
    from solvers.matchbox.kernels import engine

    for game in ("nim", "lift"):
        Request().fresh(unfold(api.make_game(game))).trainer.start_compiling()
    engine.wait()
    api.lab(machines=1, games=1)
    for word in ("banana", "qwertyuiopasdf"):
        api.solve(word)
    os._exit(0)


if __name__ == "__main__":
    main()
