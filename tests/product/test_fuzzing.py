from random import Random

import pytest

import fuzzing


@pytest.mark.parametrize("name", fuzzing.TARGETS)
def test_changed_inputs_are_read_or_refused_with_our_own_error(name):
    (target, seeds), rng = fuzzing.TARGETS[name], Random(0)
    for _ in range(1500):
        data = rng.choice(seeds)
        for _ in range(rng.randint(1, 3)):
            data = fuzzing.changed(data, rng)
        target(data)
