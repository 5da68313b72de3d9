from functools import cache, reduce

import numpy as np
import pytest

from solvers import api
from solvers.backwords import burnt_kernel, solve_burnt
from solvers.backwords.burnt import burnt_flip
from solvers.backwords.deepening import walked


@cache
def plain_distances(height):
    queue = [tuple(range(1, height + 1))]
    distances = {queue[0]: 0}
    for stack in queue:
        for near in (burnt_flip(stack, size) for size in range(1, height + 1)):
            if near not in distances:
                distances[near] = distances[stack] + 1
                queue.append(near)
    return distances


def upside_down(height):
    return tuple(range(-1, -height - 1, -1))


@pytest.mark.parametrize("height", range(1, 6))
def test_every_small_stack(height):
    for stack, distance in plain_distances(height).items():
        solution = solve_burnt(stack)
        assert (len(solution.flips), solution.optimal) == (distance, True)
        assert reduce(burnt_flip, solution.flips, stack) == tuple(range(1, height + 1))


def test_no_flip_cuts_the_shortfall_by_more_than_4_and_the_short_cut_agrees():
    shortfalls = {stack: burnt_kernel.distances(stack)[1] for stack in plain_distances(6)}
    assert shortfalls[1, 2, 3, 4, 5, 6] == 0
    for stack, shortfall in shortfalls.items():
        plated = np.array([*stack, 7])
        for size in range(1, 7):
            after = shortfalls[burnt_flip(stack, size)]
            assert burnt_kernel.shortfall_after(plated, size, shortfall) == after >= shortfall - 4


def test_remembering_and_cibulkas_bound_hide_no_solution():
    for stack, distance in list(plain_distances(6).items())[::-97]:
        assert any(walked(burnt_kernel.BurntWalk(stack, distance, reserve=0)))


def test_the_published_row():
    """OEIS A078942. `make bench` takes it to 15."""
    found = [len(solve_burnt(upside_down(height)).flips) for height in range(1, 12)]
    assert found == [1, 4, 6, 8, 10, 12, 14, 15, 17, 18, 19]


def test_with_no_time_the_answer_is_unproved():
    solution = solve_burnt(stack := upside_down(50), time_limit=0)
    assert reduce(burnt_flip, solution.flips, stack) == tuple(range(1, 51))
    assert (solution.optimal, solution.lower_bound) == (False, 76)


@pytest.mark.parametrize("stack", [[2, -1, 3], "2 -1 3", [20, -5, 31]])
def test_from_python(stack):
    assert len(api.solve(stack, burnt=True).flips) == 2
