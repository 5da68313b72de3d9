"""A few short visits. `make monkey` makes long ones, from every start."""

import pytest

from tests.monkey import STARTS, rampage


@pytest.mark.parametrize("seed", range(0, len(STARTS), 7))
async def test_the_app_survives_a_monkey_and_answers_it(seed):
    pictures = await rampage(STARTS[seed], 60, seed)
    assert pictures.total() > 2
