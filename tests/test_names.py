"""A name in the source means one thing."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_two_classes_share_a_name_unless_the_manual_gives_it_to_both():
    modules = [*(ROOT / "angela_tui").rglob("*.py"), *(ROOT / "solvers").rglob("*.py")]
    names = Counter(
        node.name
        for module in modules
        for node in ast.parse(module.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == ["Table"]
