import numpy as np
import openvino as ov
import pytest
import torch

import tiny
from ovspec import SchedulerConfig
from ovspec_conversion.graph import matching
from ovspec_conversion.graph.passes.taps import add_taps
from ovspec_conversion.storage.ir import core, read_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.passes.paging import page
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef
from support import SMOL

EXACT = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}


def hidden_states(model, prompt):
    with torch.no_grad():
        return [h[0].numpy() for h in model(torch.tensor([prompt]), output_hidden_states=True)[-1]]


def run_stateful(model, prompt):
    ids = np.array([prompt])
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "position_ids": np.arange(len(prompt))[None],
        "beam_idx": np.zeros(1, np.int32),
    }
    return core().compile_model(model, "CPU", EXACT)(inputs)


@pytest.mark.parametrize("family", tiny.FAMILIES)
def test_taps_equal_transformers_hidden_states_with_every_name_erased(family, converted, reference):
    model, prompt = read_ir(converted(family)), tiny.tokens(21)
    for number, node in enumerate(model.get_ordered_ops()):
        node.set_friendly_name(f"node{number}")
    add_taps(model, range(tiny.LAYERS), tiny.LAYERS)

    outputs = run_stateful(model, prompt)
    for layer, expected in enumerate(hidden_states(reference(family), prompt)[:-1]):
        np.testing.assert_allclose(outputs[f"tap.{layer}"][0], expected, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize("family", ["llama", "qwen3", "qwen3_moe"])
def test_the_paged_runner_gives_the_taps_in_order_across_chunks(family, converted, reference):
    stored, prompt = ModelRef(converted(family), place(exact=True)), tiny.tokens(45)
    runner = load_target(stored, SchedulerConfig(), (5, 2, tiny.LAYERS))
    runner.admit(0, prompt, reuse=False)
    seq_inputs = [SequenceInput(0, start, prompt[start : start + 20]) for start in (0, 20, 40)]
    states = np.concatenate(
        [runner.forward([seq_input])[0].hidden.copy() for seq_input in seq_inputs]
    )

    five, two, last = np.split(states, 3, axis=1)
    expected = hidden_states(reference(family), prompt)
    # transformers' last entry has been through the final norm.
    normed = reference(family).model.norm(torch.tensor(last)).detach().numpy()
    for actual, layer in ((five, 5), (two, 2), (normed, tiny.LAYERS)):
        np.testing.assert_allclose(actual, expected[layer], rtol=1e-3, atol=1e-3)


def test_a_real_model_is_stored_with_its_taps_after_the_logits(smol, reference):
    model, prompt = read_ir(smol("fp32") / "target"), [504, 3575, 282, 4649, 314]
    assert "logits" in model.output(0).get_names()
    outputs, expected = run_stateful(model, prompt), hidden_states(reference(SMOL), prompt)
    for index, layer in enumerate((2, 15, 27), 1):
        assert f"tap.{layer}" in model.output(index).get_names()
        np.testing.assert_allclose(outputs[index][0], expected[layer], rtol=1e-3, atol=1e-2)


def test_passes_can_be_run_twice(converted):
    model = read_ir(converted())
    for _ in range(2):
        add_taps(model, (2, 4, 2), tiny.LAYERS)
    assert len(model.outputs) == 3
    page(model)
    nodes = len(model.get_ops())
    page(model)
    assert len(model.get_ops()) == nodes


def test_the_fingerprint_ignores_the_weight_format_but_not_the_weights(converted):
    def of(*what):
        return matching.fingerprint(read_ir(converted(*what)))

    assert len({of("llama", name) for name in ("fp32", "fp16", "int8", "int4")}) == 1
    assert of("llama") != of("qwen3")


@pytest.mark.parametrize(("name", "bits"), [("fp32", 32), ("fp16", 16), ("int8", 8), ("int4", 4)])
def test_most_weights_have_the_format_asked_for(name, bits, converted):
    model = read_ir(converted("llama", name))
    constants = [node for node in model.get_ops() if isinstance(node, ov.op.Constant)]
    sizes = [(c.get_element_type().bitwidth, np.prod(list(c.shape))) for c in constants]
    assert sum(n for width, n in sizes if width == bits) > 0.7 * sum(n for _, n in sizes)
