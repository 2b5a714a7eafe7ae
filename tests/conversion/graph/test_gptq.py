import numpy as np
import pytest

from ovspec_conversion.graph.gptq import Quantiser
from ovspec_conversion.graph.quantise import round_to_nearest


def values_of(rounded):
    zeros = 0 if rounded.zeros is None else rounded.zeros.astype("f")
    return ((rounded.codes - zeros) * rounded.scales.astype("f")).reshape(len(rounded.codes), -1)


@pytest.mark.parametrize("symmetric", [False, True])
def test_outputs_on_unseen_inputs_are_far_closer_than_by_plain_rounding(symmetric):
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(800, 24)) @ rng.normal(size=(24, 512)) + rng.normal(size=(800, 512))
    seen, unseen = np.split(inputs.astype("f"), 2)
    matrix = rng.normal(size=(70, 512)).astype("f")
    ours = Quantiser(seen).rounded(matrix, 32, symmetric=symmetric)
    plain = round_to_nearest(matrix, 4, 32, symmetric=symmetric)
    errors = [(unseen @ (values_of(each) - matrix).T).std() for each in (ours, plain)]
    assert errors[0] < 0.5 * errors[1]
    assert (ours.codes.min(), ours.codes.max()) == ((-8, 7) if symmetric else (0, 15))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("inputs", ["silent", "one token", "partly dead", "one huge token"])
def test_degenerate_inputs_and_rows_still_round_well(inputs, symmetric):
    rng = np.random.default_rng(0)
    seen, matrix = rng.normal(size=(50, 128)).astype("f"), rng.normal(size=(5, 128)).astype("f")
    seen = {
        "silent": 0 * seen,
        "one token": seen[:1],
        "partly dead": seen * (np.arange(128) < 40),
        "one huge token": seen * np.float32([[1e6]] + [[1]] * 49),
    }[inputs]
    matrix[0], matrix[1], matrix[2] = 0, 3, -np.abs(matrix[2])
    found = values_of(Quantiser(seen).rounded(matrix, 32, symmetric=symmetric))
    assert not found[0].any()
    assert (found - matrix).std() < 0.2


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("group", [32, 128])
def test_rounding_does_not_shrink_a_matrix(group, symmetric):
    rng = np.random.default_rng(0)
    seen, matrix = rng.normal(size=(2, 400, 512)).astype("f")
    found = values_of(Quantiser(seen).rounded(matrix, group, symmetric=symmetric))
    assert (found * matrix).sum() / np.square(matrix).sum() == pytest.approx(1, abs=0.001)
