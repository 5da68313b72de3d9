"""The public Python names, a line each, with the arguments that they take.

`python -m tests.released_names` prints them, to be kept in `released/` when a version is released.
"""

import inspect
import sys
from dataclasses import fields, is_dataclass
from importlib import import_module

MODULES_WITH_ALL = """
    solvers.api solvers.games solvers.exact solvers.backwords solvers.backwords.words
    solvers.backwords.search solvers.backwords.simple solvers.backwords.picking
    solvers.backwords.guide solvers.backwords.table angela_tui angela_tui.cli angela_tui.kit
    angela_tui.storage.tables angela_tui.widgets.boards
""".split()
# docs/adding-a-game.md tells people to import or subclass these.
IN_THE_MANUAL = {
    "solvers.games.rules": "Dial Ending Game Outcome Preset Puzzle Seat".split(),
    "solvers.games.grid": "Board GridGame Step".split(),
    "solvers.options": ["Options"],
}


def public_names():
    """By dotted name, its arguments, or None if it is not called."""
    exported = {module: import_module(module).__all__ for module in MODULES_WITH_ALL}
    names = {}
    for module, members in (exported | IN_THE_MANUAL).items():
        for name in members:
            value = getattr(import_module(module), name)
            names[f"{module}.{name}"] = _arguments(value)
            for member in _members(value) if inspect.isclass(value) else ():
                names[f"{module}.{name}.{member}"] = _arguments(getattr(value, member, None))
    return names


def _is_ours(value):
    return getattr(value, "__module__", "").startswith(("solvers", "angela_tui"))


def _members(kind):
    found = {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    for base in filter(_is_ours, kind.__mro__):
        found |= {*vars(base), *inspect.get_annotations(base)}
    return sorted(name for name in found if name[0] != "_" or name == "_not_a_position")


def _arguments(value):
    """In order. One that may be left out ends in =, and a * goes before those given by name."""
    is_function = inspect.isfunction(value) or inspect.ismethod(value)
    is_plain_class = inspect.isclass(value) and not issubclass(value, Exception | int | str)
    if not (_is_ours(value) and (is_function or is_plain_class)):
        return None
    words = []
    for each in inspect.signature(value).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        optional = each.default is not each.empty or each.kind is each.VAR_KEYWORD
        words.append(each.name + "=" * optional)
    return words


if __name__ == "__main__":
    sys.stdout.writelines(
        f"{name}\n" if arguments is None else f"{name}({', '.join(arguments)})\n"
        for name, arguments in public_names().items()
    )
