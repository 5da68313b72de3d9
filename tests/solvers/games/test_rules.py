import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.games import read_game
from solvers.games.catalogue import HOME_GAMES, built_in
from solvers.games.lift import Party
from tests.support import graph_of


@pytest.mark.parametrize(
    ("typed", "full"),
    [
        ("nim", "nim:piles=3,3,3:last=loses:take=any"),
        (" NIM : Piles = 5, 3,4 :take=2", "nim:piles=3,4,5:last=loses:take=2"),
        ("hexapawn", "hexapawn:size=3x3:symmetry=on"),
        ("noughts", "noughts:symmetry=on"),
        ("lift", "lift:vampires=3:maidens=3:capacity=2"),
        ("backwords:word=CFIADGBEH", "backwords:word=cfiadgbeh"),
        ("backwords:word=10,9,11", "backwords:word=10,9,11"),
    ],
)
def test_ids_are_completed_with_their_defaults(typed, full):
    assert read_game(typed).id == full


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("chess", "no game called 'chess'"),
        ("nim:heaps=3", "no option 'heaps'"),
        ("nim:piles", "needs a value"),
        ("nim:last=wins:last=loses", "twice"),
        ("nim:piles=100", "0 to 99"),
        ("nim:piles=1,1,1,1,1,1,1,1,1", "at most 8"),
        ("nim:piles=0,0", "at least one match"),
        ("nim:take=0", "1 to 99"),
        ("hexapawn:size=3", "width x height"),
        ("lift:vampires=4", "already fatal"),
        ("lift:vampires=0:maidens=0", "no people"),
        ("lift:capacity=0", "lift for nobody"),
        ("lift:maidens=31", "0 to 30"),
        ("backwords:word=3113", "'1' is repeated"),
        ("backwords:length=27", "2 to 26"),
        ("backwords:word=abc", "already in order"),
        ("[/bold]\x1b", r"'\[/bold\]\\x1b'"),
    ],
)
def test_a_bad_id_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_game(typed)


@st.composite
def nearly_an_id(draw):
    game = draw(st.sampled_from(list(map(built_in, HOME_GAMES))))
    keys = st.sampled_from(list(game.defaults))
    values = st.text(max_size=8) | st.text("0123456789,x -", max_size=6)
    pairs = draw(st.dictionaries(keys, values))
    return ":".join([game.name, *(f"{key}={value}" for key, value in pairs.items())])


@given(nearly_an_id() | st.text())
def test_any_id_gives_a_game_or_a_one_line_error(typed):
    try:
        game = read_game(typed)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert read_game(game.id).id == game.id


def test_a_length_picks_a_word_by_the_seed():
    ids = [read_game("backwords:length=9", seed).id for seed in (1, 1, 2)]
    assert ids[0] == ids[1] != ids[2]


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("take", ["any", 1, 2, 3])
def test_the_nim_sum_knows_every_lost_position(last, take):
    graph = graph_of(f"nim:piles=2,5,7,9:last={last}:take={take}")
    assert [graph.game.sum_of(piles).lost for piles in graph.positions] == list(
        graph.values.value < 0
    )


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("w.b/.../.w. b", "reached the far row"),
        (".../.w./w.. b", "took every pawn"),
        ("b.b/wbw/.w. w", "left the other side no move"),
    ],
)
def test_hexapawn_says_why_it_ended(position, reason):
    game = read_game("hexapawn")
    assert game.ending(game.parse(position)).reason == reason


def test_maidens_can_be_bitten_in_the_lift_alone():
    lift = read_game("lift:vampires=3:maidens=6:capacity=3")
    assert lift.peril(lift.parse("3,3,down"), Party(2, 1)) == "2 vampires bite 1 maiden in the lift"


@pytest.mark.parametrize("options", ["piles=3,4,5", "piles=2,3,4:last=wins", "piles=1,5,7:take=2"])
def test_nims_stated_rule_only_ever_advises_a_winning_move(options):
    graph = graph_of(f"nim:{options}")
    for edge, worth in enumerate(graph.worth):
        before, after = (
            graph.game.sum_of(graph.positions[n[edge]]) for n in (graph.source, graph.target)
        )
        if before.endgame:
            advised = max(after.worths) <= 1 and sum(after.worths) % 2 == 1
        else:
            advised = after.nim_sum == 0
        assert not advised or worth == 1
        assert advised or worth == -1 or graph.game.limit
