"""What the lab can be asked: ready questions about any game, and a dialog for any other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.screens.common.dialogs import Form
from angela_tui.screens.lab.charts import LETTERS, Curve
from angela_tui.screens.lab.guesses import (
    ATTEMPTS,
    FIRST_BOX,
    Guesses,
    which_is_best,
    which_is_hardest,
)
from angela_tui.widgets.forms.controls import (
    Choice,
    SeatChoice,
    Suggestions,
    TickBoxes,
    field,
    read_number,
    written_rule,
)
from solvers.errors import InputError
from solvers.exact import Graph, unfold
from solvers.games import AnyGame, Puzzle, read_game
from solvers.limits import IS_VISITOR
from solvers.matchbox.lab.conclusion import Asked
from solvers.matchbox.lab.experiment import (
    MOST_GAMES_EACH,
    MOST_GAMES_IN_ALL,
    Lab,
    check_size,
    setups_for,
)
from solvers.matchbox.learning_rules import DISCARD_NAME, REWARD_NAME, RULES, read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.opponents import NAMES, Opponent

_QUICK = 5_000_000  # Games in about half a second.
_MICHIES_GAMES = 220


@dataclass(frozen=True)
class Question:
    """An experiment, as it is asked for."""

    text: str
    detail: str
    """What is compared, for those who are to guess."""
    game_ids: Sequence[str]
    rules: Sequence[str] = (DISCARD_NAME,)
    opponents: Sequence[str] = ("random",)
    machines: int = 10_000
    games: int = 400
    seats: Sequence[str | None] = (None,)
    refill: bool = False
    curve: Curve = "lost"
    asked: Asked = "who is unbeatable first"
    guesses: Guesses | None = None
    """A question of the person's own has none."""

    def lab(self, seed: int) -> Lab:
        graphs = [unfold(read_game(game_id)) for game_id in self.game_ids]
        setups = [
            setup
            for graph, seat in product(graphs, self.seats)
            for setup in setups_for(graph, self.rules, self.opponents, seat)
        ]
        return Lab(setups, self.machines, self.games, seed, self.refill)


def ready_questions(life: Life | None) -> list[Question]:
    """Return the ready questions about her game, or about Nim if `life` is None."""
    graph = life.graph if life else unfold(read_game("nim"))
    if graph.is_puzzle:
        return _puzzle_questions(graph)
    game, rule = graph.game, life.machine.rule.id if life else DISCARD_NAME
    seat = life.training.seat if life else graph.favoured_seat
    kinds = int(graph.kinds(seat).sum())
    games = 400 if kinds < 100 else min(round(40 * kinds, -3), 100_000, MOST_GAMES_EACH)
    usual = Question("", "", [game.id], [rule], ["random"], _machines(games), games, [str(seat)])
    third = replace(
        usual,
        text="First or second?",
        detail="Some always start, and the others never do. Which lose less in the end?",
        asked="who loses least",
        seats=["first", "second"],
        guesses=which_is_best("who loses least", "when she starts", "when she goes second"),
    )
    if twins := _symmetry_twins(game if life else read_game("hexapawn")):
        third = replace(
            usual,
            text="Does symmetry pay?",
            detail="Some Angelas share one box between positions that are mirror images. The "
            "others have a box for each. How does she learn sooner?",
            game_ids=twins,
            games=max(games, 1000),
            machines=_machines(max(games, 1000)),
            seats=usual.seats if life else [None],
            guesses=which_is_best(usual.asked, "with shared boxes", "with separate boxes"),
        )
    return [
        replace(
            usual,
            text="Who teaches faster?",
            detail="The lab trains thousands of fresh Angelas, against three kinds of player. With "
            "which does she become unbeatable soonest?",
            guesses=which_is_best(
                usual.asked,
                "with a perfect player",
                "with one who slips one move in five",
                "with a random player",
            ),
            opponents=["perfect", str(Opponent.CARELESS), "random"],
        ),
        replace(
            usual,
            text="Discard or reward?",
            detail="Some throw away a counter when they lose, as Angela does. The others also gain "
            "counters when they win, which is called reward. Which lose less in the end?",
            rules=list(RULES),
            guesses=which_is_best("who loses least", "if she only discards", "if she is rewarded"),
            asked="who loses least",
        ),
        third,
        replace(
            usual,
            text="Michie's graph",
            detail="Donald Michie's machine took counters out of its first box after a loss, and "
            "put more in after a win. What becomes of that box against a perfect player, and a "
            "random one?",
            rules=[REWARD_NAME],
            opponents=["perfect", "random"],
            machines=10_000,
            games=_MICHIES_GAMES,
            curve="first box",
            guesses=FIRST_BOX,
            asked="who loses least",
        ),
    ]


def _puzzle_questions(graph: Graph) -> list[Question]:
    game, games = graph.game, min(len(graph.target) + 1, MOST_GAMES_EACH)  # A counter an attempt.
    detail = "She tries blindly, and throws one counter away at each failure."
    own = Question(
        "How many attempts?",
        f"{detail} How many attempts will it take her?",
        [game.id],
        machines=_machines(50 * games),
        games=games,
        curve="playing",
        guesses=ATTEMPTS,
    )
    ids = {game.id: game.full_title}
    ids |= {read_game(preset.game).id: preset.name for preset in game.presets[:3]}
    sizes = replace(
        own,
        text="Which is hardest?",
        detail=f"{detail} Which version of the puzzle takes her longest?",
        game_ids=list(ids),
        games=max(games, 500),
        guesses=which_is_hardest(list(ids.values())),
    )
    return [own, sizes] if len(ids) > 1 else [own]


def _machines(games: int) -> int:
    """Choose how many machines can each play so many games in about half a second."""
    return min(max(_QUICK // games, 100), 10_000)


def _symmetry_twins(game: AnyGame) -> list[str]:
    """Return the game's IDs with symmetry on and off, or none if it has no such option."""
    twins = [re.sub("symmetry=(on|off)", f"symmetry={each}", game.id) for each in ("on", "off")]
    return twins if twins[0] != twins[1] else []


class QuestionDialog(Form[Question]):
    HELP = (
        "Every rule that you mark is trained against every trainer that you mark; Space marks "
        "one. Slips adds perfect players who pick blindly with each of those chances. Reward takes "
        "numbers such as start=4,3,2,1:win=2, and a space between several sets of them.\n\n"
        "Machines is how many Angelas each such set-up gets, and Games how many each plays. More "
        "machines make the answer surer, and more games let slow learners finish. A machine that "
        "gives up can stop, or have her empty boxes refilled. A puzzle uses only the two numbers."
    )

    def __init__(self, last: Question) -> None:
        super().__init__("Set-up · the lab", accept="Run")
        line = partial(Input, compact=True, max_length=200)
        rules = [rule.partition(":") for rule in last.rules]
        rivals = [Opponent.named(name) for name in last.opponents]
        self._game = line(last.game_ids[0], max_length=1000)
        self._rules = TickBoxes(tuple(RULES), [name for name, _, _ in rules])
        self._numbers = line(" ".join(each for _, _, each in rules).strip(), "the usual numbers")
        self._opponents = TickBoxes(NAMES, [each.name for each in rivals if not each.slips])
        self._slips = line(" ".join(f"{each.slips}" for each in rivals if each.slips), "none")
        self._seat = SeatChoice(last.seats[0])
        self._giving_up = Choice(("stop", "refill"), "refill" if last.refill else "stop")
        self._machines, self._games = line(f"{last.machines:,}"), line(f"{last.games:,}")

    def body(self) -> ComposeResult:
        yield Static("Every rule that you mark is run against every trainer.", classes="prompt")
        yield field("Game ID", self._game)
        yield field("", Suggestions(self._game, "nim", "hexapawn", "noughts", "chomp", "lift"))
        yield field("Rules", self._rules)
        yield field("Reward", self._numbers)
        yield field("Trainers", self._opponents)
        yield field("Slips", self._slips, Suggestions(self._slips, "20%", "5%,20%,50%"))
        yield field("Her seat", self._seat)
        yield field("Given up", self._giving_up)
        yield field(
            "Machines", self._machines, Suggestions(self._machines, "1,000", "10,000", "100,000")
        )
        yield field("Games", self._games, Suggestions(self._games, "400", "2,000", "20,000"))

    def answer(self) -> Question:
        game = read_game(self._game.value)
        machines = read_number(self._machines.value, "Machines", 1, MOST_GAMES_IN_ALL)
        games = read_number(self._games.value, "Games", 1, MOST_GAMES_EACH)
        question = Question("Your own question", "", [game.id], machines=machines, games=games)
        if isinstance(game, Puzzle):
            check_size(1, machines, games)
            return replace(question, curve="playing")
        written = product(self._rules.marked, self._numbers.value.split() or [""])
        rules = list(dict.fromkeys(read_rule(written_rule(*each), game).id for each in written))
        slips = (f"perfect:slips={each}" for each in self._slips.value.replace(",", " ").split())
        named = map(Opponent.named, (*self._opponents.marked, *slips))
        opponents = list(dict.fromkeys(map(str, named)))
        check_size(setups := len(rules) * len(opponents), machines, games)
        if setups > len(LETTERS):
            raise InputError(
                f"That is {setups} set-ups, and the screen holds {len(LETTERS)}. Ask for fewer"
                + ("." if IS_VISITOR else ", or use the command angela lab.")
            )
        refill, seats = self._giving_up.chosen == "refill", [self._seat.seat]
        return replace(question, rules=rules, opponents=opponents, seats=seats, refill=refill)
