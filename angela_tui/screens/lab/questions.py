"""What the lab can be asked: three ready questions, and a dialog for any other."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.screens.common.dialogs import Form
from angela_tui.widgets.forms.controls import (
    Choices,
    SeatChoice,
    Suggestions,
    field,
    read_number,
    written_rule,
)
from solvers.exact import unfold
from solvers.games import read_game
from solvers.matchbox.lab.experiment import (
    MOST_GAMES_EACH,
    MOST_GAMES_IN_ALL,
    Lab,
    check_size,
    setups_for,
)
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.opponents import Opponent

_QUICK = 5_000_000  # Games in about half a second.


@dataclass(frozen=True)
class Question:
    """An experiment, as it is asked for."""

    text: str
    game_ids: Sequence[str]
    rules: Sequence[str] = ("discard",)
    opponents: Sequence[str] = ("random",)
    machines: int = 10_000
    games: int = 400
    seat: str | None = None

    def lab(self, seed: int) -> Lab:
        graphs = (unfold(read_game(game_id)) for game_id in self.game_ids)
        setups = [
            s for graph in graphs for s in setups_for(graph, self.rules, self.opponents, self.seat)
        ]
        return Lab(setups, self.machines, self.games, seed)


READY = (
    Question("Who teaches faster?", ["nim"], opponents=("perfect", "random")),
    Question("Discard or reward?", ["nim"], rules=("discard", "reward")),
    Question(
        "Does symmetry help?",
        ["hexapawn:symmetry=on", "hexapawn:symmetry=off"],
        games=1000,
        machines=5000,
    ),
)


def about(life: Life) -> Question:
    """Others like this one, for long enough that most of them learn."""
    kinds = int(life.graph.kinds(life.training.seat).sum())
    games = 400 if kinds < 100 else min(round(40 * kinds, -3), 100_000)
    return Question(
        "How does she compare?",
        [life.graph.game.id],
        [life.machine.rule.id],
        ("perfect", "random"),
        min(max(_QUICK // games, 100), 10_000),
        games,
        str(life.training.seat),
    )


class QuestionDialog(Form[Question]):
    HELP = (
        "Every rule that you mark is trained against every opponent that you mark; Space marks "
        "one. Machines is how many Angelas each such set-up gets, and Games how many each plays. "
        "More machines make the answer surer, and more games let slow learners finish."
    )

    def __init__(self, last: Question) -> None:
        super().__init__("Set-up · the lab", accept="Run")
        rewards = [rule for rule in last.rules if rule.startswith("reward:")]
        self._game = Input(last.game_ids[0], compact=True, max_length=1000)
        self._rules = Choices(
            ("discard", "reward"), [rule.partition(":")[0] for rule in last.rules]
        )
        self._numbers = Input(
            "".join(rewards[:1]).partition(":")[2],
            "the usual numbers",
            compact=True,
            max_length=200,
        )
        self._opponents = Choices(list(Opponent), last.opponents)
        self._seat = SeatChoice(last.seat)
        self._machines = Input(f"{last.machines:,}", compact=True, max_length=20)
        self._games = Input(f"{last.games:,}", compact=True, max_length=20)

    def body(self) -> ComposeResult:
        yield Static("Every rule that you mark is run against every trainer.", classes="prompt")
        yield field("Game ID", self._game)
        yield field("", Suggestions(self._game, "nim", "nim:piles=3,4,5", "hexapawn", "noughts"))
        yield field("Rules", self._rules)
        yield field("Reward", self._numbers)
        yield field("Trainers", self._opponents)
        yield field("Her seat", self._seat)
        yield field(
            "Machines", self._machines, Suggestions(self._machines, "1,000", "10,000", "100,000")
        )
        yield field("Games", self._games, Suggestions(self._games, "400", "2,000", "20,000"))

    def answer(self) -> Question:
        game = read_game(self._game.value)
        written = (written_rule(rule, self._numbers.value) for rule in self._rules.marked)
        rules, opponents = [read_rule(rule, game).id for rule in written], self._opponents.marked
        machines = read_number(self._machines.value, "Machines", 1, MOST_GAMES_IN_ALL)
        games = read_number(self._games.value, "Games", 1, MOST_GAMES_EACH)
        check_size(len(rules) * len(opponents), machines, games)
        seat = self._seat.seat
        return Question("Your own question", [game.id], rules, opponents, machines, games, seat)
