"""`angela table`: how many words need each number of flips."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Annotated, Any

import typer

from angela_tui.cli.options import AsCsv, AsJson, check_one_format
from angela_tui.cli.output import complain, print_json, progress, say, show
from angela_tui.storage.tables import list_words, load_table, table_path, word_list
from angela_tui.style.glyphs import bar
from solvers.backwords import Word, gap_counts, simple_counts
from solvers.backwords.table import mean_flips
from solvers.errors import InputError

_WIDEST_BAR = 20


def table(
    length: Annotated[int, typer.Argument(metavar="[LENGTH]", help="From 1 to 13 symbols.")] = 9,
    words: Annotated[
        int | None, typer.Option(metavar="FLIPS", help="List the words that need so many flips.")
    ] = None,
    spares: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="List the words that need N more flips than gaps."),
    ] = None,
    limit: Annotated[
        int, typer.Option(min=0, max=10**7, metavar="N", help="The most words to list.")
    ] = 1000,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Ignore the cache.")] = False,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Count the Backwords words that need each number of flips.

    Example: angela table 10
    """
    check_one_format(as_json, as_csv)
    with progress(f"Table of length {length}") as report:
        built = load_table(length, lambda _, share: report(share), rebuild=rebuild)
    counts, seconds = built.counts, built.seconds
    del built  # Listing words needs its memory.
    listing: dict[str, Any] = {}
    if words is not None or spares is not None:
        listed, total = _list_words(length, counts, words, spares, limit)
        listing = {"words": listed, "complete": len(listed) == total}
        if not as_json:
            if lines := ["word", *listed] if as_csv else listed:
                say("\n".join(lines))
            if len(listed) < total:
                complain(f"That is {limit:,} of {total:,} words. See --limit.")
            elif not total:
                complain(f"No word of length {length} is like that.")
            return
    columns = {"optimal": counts, "simple": simple_counts(length), "gaps": gap_counts(length)}
    if as_json:
        print_json({"length": length, **columns, "seconds": round(seconds, 6), **listing})
    elif as_csv:
        _say_csv(columns)
    else:
        say(f"Words of length {length} by the flips they need, {sum(counts):,} in all\n")
        _show_columns({name: column for name, column in columns.items() if column})
        say(f"\nBuilt in {seconds:.3g} s.")
        path = table_path(length)
        try:
            say(f"Cached in {path} ({path.stat().st_size / 1e6:,.2f} MB; safe to delete).")
        except OSError:
            say(f"Not cached: {path.parent} cannot be written.")


def _list_words(
    length: int, counts: Sequence[int], flips: int | None, spares: int | None, limit: int
) -> tuple[list[str], int]:
    """List up to `limit` of the words that are asked for, and count them all."""
    if flips is not None and not 0 <= flips < len(counts):
        raise InputError(
            f"Words of length {length} need 0 to {len(counts) - 1} flips, not {flips}."
        )
    with progress("Listing the words") as report:
        if spares is None and flips is not None:  # There is no need to look at them all.
            found = list_words(length, flips, limit, lambda _, share: report(share))
            total = counts[flips]
        else:
            every = word_list(counts, length, flips, spares, report)
            found, total = sorted(every.words(0, limit)), len(every)
    return [str(Word.from_ranks(ranks)) for ranks in found], total


def _say_csv(columns: Mapping[str, Sequence[int] | None]) -> None:
    say(",".join(["flips", *columns]))
    rows = zip_longest(*filter(None, columns.values()), fillvalue=0)
    for flips, row in enumerate(rows):
        say(",".join(map(str, (flips, *row))) + "," * (len(columns) - len(row)))


def _show_columns(columns: Mapping[str, Sequence[int]]) -> None:
    from rich.table import Table

    most = max(map(max, columns.values()))
    digits = len(f"{most:,}")
    bar_width = min(_WIDEST_BAR, 72 // len(columns) - 4 - max(digits, 7))  # To fit in 80 columns.
    grid = Table(box=None, show_footer=True)
    grid.add_column("flips", "mean", justify="right")
    for (name, counts), colour in zip(columns.items(), ("green", "yellow", "cyan"), strict=False):
        mean = f"{mean_flips(counts):.3f}"
        grid.add_column(name, mean, justify="right", no_wrap=True, min_width=digits)
        grid.add_column(style=colour, overflow="crop")
    for flips, row in enumerate(zip_longest(*columns.values(), fillvalue=0)):
        cells = [cell for words in row for cell in (f"{words:,}", bar(words / most, bar_width))]
        grid.add_row(str(flips), *cells)
    show(grid)
