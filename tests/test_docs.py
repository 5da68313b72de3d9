"""The manual's commands and examples are run, and its links are followed."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path
from textwrap import indent

import pytest

from angela_tui import __version__
from angela_tui.cli import play
from solvers.api import Game, audit_player, best_moves
from tests.piloting import playing
from tests.support import SQUARES, install

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("angela ")]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_commands(page, angela, monkeypatch):
    monkeypatch.setattr(play, "open_app", lambda first, saving: 0)  # All but taking the terminal.
    Path("words.txt").write_text("planet\n3 1 2\n")
    Path("words.csv").write_text("id,word\n1,planet\n")
    for arguments in (each for each in commands(page) if each[0] != "serve"):
        ran = angela(*arguments)
        assert ran.status == 0, (arguments, ran.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    targets = set(re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE))
    assert set(re.findall(r"(?:`|^)make (\w+)", text, re.MULTILINE)) <= targets


def test_the_example_of_an_export_imports(angela):
    Path("ada.json").write_text(blocks(ROOT / "docs" / "formats.md", "json")[0])
    assert angela("machines", "import", "ada.json").status == 0


@pytest.mark.parametrize("page", ["python.md", "studying.md"])
def test_the_python_examples(page):
    examples = "\n".join(blocks(ROOT / "docs" / page, "pycon"))
    outcome = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(examples, {}, page, None, 0)
    )
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_michies_graph():
    exec(blocks(ROOT / "docs" / "python.md", "python")[0], names := {})
    random, careless, perfect = (run.first_box[-1] for run in names["runs"])
    assert random > careless > perfect
    assert Path("michie.png").read_bytes().startswith(b"\x89PNG")


def test_the_q_learner_learns(capsys):
    exec(blocks(ROOT / "docs" / "python.md", "python")[1], names := {})
    game = names["game"]
    blind = audit_player(
        game, lambda position: dict.fromkeys(game.moves(position), 1), None, "random"
    )
    learned = audit_player(game, names["greedy"], opponent="random")
    assert learned.chance_of_losing < blind.chance_of_losing / 4
    assert "Angela: Audit(unbeatable=True" in capsys.readouterr().out


@pytest.mark.parametrize("is_released", [False, True])
async def test_the_worked_example_of_a_new_game(angela, is_released):
    old = (ROOT / "tests" / "released" / "squares_1_0.py").read_text(encoding="utf-8")
    install(old if is_released else blocks(ROOT / "docs" / "adding-a-game.md", "python")[0])
    assert "Unbeatable after" in angela("train", "squares", "--seed", 1).out
    assert angela("kit", "squares", "--output", "kit.pdf").status == 0
    async with playing("squares", seat="second") as player:
        await player.play_out()
        assert player.said.startswith("You win")


def test_the_public_names_are_those_that_the_manual_lists():
    table = (ROOT / "docs" / "python.md").read_text("utf-8").partition("## The public names")[2]
    rows = [
        re.findall(r"`([\w.]+)`", line) for line in table.splitlines() if line.startswith("| `")
    ]
    assert len(rows) == 5
    for module, *names in rows:
        found = import_module(module)
        assert [name for name in names if not hasattr(found, name)] == []
        assert sorted(getattr(found, "__all__", names)) == sorted(names)


def test_every_optional_part_of_a_game_has_an_example_that_passes_the_check(angela):
    examples = blocks(ROOT / "docs" / "adding-a-game.md", "python")[1:]
    shown = set(re.findall(r"^    (?:def )?(\w+)(?:\(| =)", "".join(examples), re.MULTILINE))
    parts = {name for name in (*vars(Game), *Game.__annotations__) if not name.startswith("_")}
    assert parts - shown == {"id", "full_title"}  # These two are worked out.
    for example in examples:
        Path("example.py").write_text(example, encoding="utf-8")
        assert (ran := angela("games", "check", "example.py")).status == 0, ran.err


def test_an_extra_turn_is_written_as_one_move():
    methods = indent(blocks(ROOT / "docs" / "adding-a-game.md", "py")[0], "    ")
    install(SQUARES.replace("21", "3") + methods)
    assert best_moves("squares", 3) == [(2, 1)]


def test_the_changelog_starts_with_this_version():
    changelog = (ROOT / "docs" / "changelog.md").read_text("utf-8")
    assert re.findall(r"^## (.*)", changelog, re.MULTILINE)[0] == __version__


def test_the_architecture_names_every_module():
    named = set(re.findall(r"`(\w+)[`/.]", (ROOT / "docs" / "architecture.md").read_text("utf-8")))
    modules = [*(ROOT / "angela_tui").rglob("[a-z]*.py"), *(ROOT / "solvers").rglob("[a-z]*.py")]
    assert [path for path in modules if path.stem not in named] == []
