"""Exposes a target's hidden states as extra outputs after `logits`."""

from collections.abc import Sequence

import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.matching import residual_stream
from ovspec_conversion.storage.errors import OvspecError


def tap_name(layer: int) -> str:
    return f"tap.{layer}"


def add_taps(model: ov.Model, taps: Sequence[int], layers: int) -> None:
    """Adds an output for the input of each given layer; `layers` stands for the last's output."""
    present = {name for output in model.outputs for name in output.get_names()}
    missing = [tap for tap in dict.fromkeys(taps) if tap_name(tap) not in present]
    if not missing:
        return
    stream = residual_stream(model)
    if len(stream) != layers + 1:
        raise OvspecError(
            f"This target has attention in {len(stream) - 1} of its {layers} layers, which is not "
            "supported with a head; use a Llama-like model, or run it with no draft."
        )
    for tap in missing:
        model.add_outputs(stream[tap])[0].get_tensor().add_names({tap_name(tap)})


def take_taps(model: ov.Model, taps: Sequence[int]) -> ov.Output | None:
    """Removes every output but the logits, and returns the given taps end to end."""
    states = [model.output(tap_name(tap)).get_node().input_value(0) for tap in taps]
    for result in model.get_results():
        if "logits" not in result.output(0).get_names():
            model.remove_result(result)
    return ops.concat(states, -1).output(0) if states else None


def add_output(model: ov.Model, name: str, value: ov.Output) -> None:
    result = ops.result(value)
    result.output(0).get_tensor().set_names({name})
    model.add_results([result])
