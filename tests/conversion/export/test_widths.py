import numpy as np
import pytest

from ovspec_conversion.export.direct.widths import Widths
from ovspec_conversion.specs.families import describe

SMOLLM3, SMOLLM2 = (36, 128256, 11008, 16, 4), (24, 49152, 8192, 32, 32)


def chosen(sizes, massive):
    """The spec, and each matrix's width, when the layers in `massive` have massive activations."""
    keys = "num_hidden_layers", "vocab_size", "intermediate_size"
    config = dict(zip((*keys, "num_attention_heads", "num_key_value_heads"), sizes, strict=True))
    spec = describe(
        config | {"model_type": "llama", "hidden_size": 2048, "max_position_embeddings": 9}
    )
    widths = Widths(spec, tied=True)
    return spec, {
        (layer, name): widths.of(layer, name, np.array([[1], [1], [40 if layer in massive else 9]]))
        for layer in range(len(spec.layers))
        for name, shape in spec.layer_shapes(spec.layers[layer]).items()
        if len(shape) == 2
    }


@pytest.mark.parametrize("massive", [[1], [1, 7]])
@pytest.mark.parametrize(
    ("sizes", "q4_k_m"), [(SMOLLM3, 1915), (SMOLLM2, 1056)], ids=["SmolLM3-3B", "SmolLM2-1.7B"]
)
def test_calibrated_int4_nearly_fills_the_megabytes_of_q4_k_m(sizes, q4_k_m, massive):
    spec, widths = chosen(sizes, massive)
    bits = spec.vocab_size * 2048 * (8 + 24 / 128)
    for (_, name), width in widths.items():
        rows, inputs = spec.layer_shapes(spec.layers[0])[name]
        groups = inputs // (width.group or inputs)
        bits += rows * (inputs * width.bits + groups * (16 + width.bits))
    assert 0.98 * q4_k_m < bits / 8e6 < q4_k_m


def test_the_large_matrices_get_the_slower_groups_of_32_only_when_bytes_are_to_spare():
    def narrow(sizes):
        widths = chosen(sizes, [1])[1]
        return {name for (_, name), width in widths.items() if width.group == 32 and "mlp" in name}

    assert (narrow(SMOLLM3), narrow(SMOLLM2)) == ({"mlp.down_proj"}, set())


def test_massive_activations_get_8_bits_but_not_in_the_last_layers_which_undo_them():
    widths = chosen(SMOLLM3, [1, 9, 33])[1]
    assert [n for n in range(36) if widths[n, "mlp.down_proj"].bits == 8] == [1, 9, 35]
