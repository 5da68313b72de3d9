import pytest

from tests.monkey import STARTS, rampage


@pytest.mark.parametrize("seed", range(len(STARTS)))
async def test_the_app_survives_a_monkey_and_answers_it(seed):
    pictures = await rampage(STARTS[seed], 60, seed)
    assert pictures.total() > 2
