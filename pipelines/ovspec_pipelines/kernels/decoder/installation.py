"""Puts a Decoder in a graph in place of each translated segment."""

from itertools import chain

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.graph.builder import parameter
from ovspec_conversion.graph.ports import LOGIT_ROWS, PAGING_INPUTS, STATE_INPUTS
from ovspec_pipelines.kernels.calls import Argument, Calls
from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.builder import Unsupported, live_steps, require
from ovspec_pipelines.kernels.decoder.program import BLOCK_TOKENS, STRIP, Buffer, Slice
from ovspec_pipelines.kernels.decoder.segment import CacheLayout, Segment, shape_of
from ovspec_pipelines.kernels.decoder.translation import Translation
from ovspec_pipelines.kernels.library import Operation

# The caches are bytes, laid out as csrc/ops/kv_cache.hpp says.
KEYS, VALUES = "keys", "values"
WINDOW_BLOCKS, WINDOW_KEYS, WINDOW_VALUES = "window_blocks", "window_keys", "window_values"
STATES = "recurrent_state_table.all"
_NOTHING: Argument = np.empty(0, np.uint8)
Exports = dict[ov.Output, Slice]


def install_decoders(
    model: ov.Model,
    calls: Calls,
    translation: Translation,
    weights: NDArray[np.uint8],
    *,
    is_head: bool,
) -> None:
    """The last segment stops on the rows before those that need logits once it has cached them,
    unless something else reads its later results. A head's outputs are read only for such rows."""
    shared = [*map(model.input, PAGING_INPUTS), *_cache_inputs(model, translation.layout)]
    # From the last segment back, since each one's inputs decide what the earlier ones must give.
    wanted = [result.input_value(0) for result in translation.results]
    programs: list[tuple[Segment, list[int], dict[Buffer, ov.Output], Exports, bool]] = []
    for segment in reversed(translation.segments):
        exports, wanted = _exports(segment, wanted)
        steps = live_steps(segment.steps, list(exports.values()))
        used = set(program.buffers_in([steps, list(exports.values())]))
        inputs = {buffer: source for buffer, source in segment.inputs.items() if buffer in used}
        wanted += inputs.values()
        code = program.encode(steps, [*inputs], [*exports.values()])
        stops = not programs and (is_head or _ends_in_logits_alone(segment, steps, exports))
        programs.append((segment, code, inputs, exports, stops))

    for segment, code, inputs, exports, stops in programs:
        rows = [ops.reshape(segment.original(x), [-1, b.width], False) for b, x in inputs.items()]
        read = model.input(LOGIT_ROWS) if stops else _NOTHING
        arguments = [weights, segment.constants(), *shared, read, *(x.output(0) for x in rows)]
        results = [(ov.Type.f32, each.width) for each in exports.values()]
        outputs = calls.add(Operation("Decoder", code), arguments, results)
        for value, output in zip(exports, outputs, strict=True):
            shape = list(shape_of(value))
            shape[next(axis for axis, size in enumerate(shape) if size > 1)] = -1
            segment.original(value).replace(ops.reshape(output, shape, False).output(0))
    _remove_unread_inputs(model)
    model.validate_nodes_and_infer_types()


def _ends_in_logits_alone(segment: Segment, steps: list[program.Step], exports: Exports) -> bool:
    """Whether what follows the last mixer is read only for the rows that need logits."""
    mixers = [number for number, step in enumerate(steps) if isinstance(step, program.Mixer)]
    early = set(program.buffers_in(steps[: max(mixers, default=0)]))
    frontier = [segment.original(x) for x, each in exports.items() if each.buffer not in early]
    seen = set(frontier)
    while frontier:
        for reader in frontier.pop().get_target_inputs():
            node = reader.get_node()
            if node.get_type_name() == "Result":
                return False
            if not any(LOGIT_ROWS in source.names for source in node.input_values()):
                frontier += (new := {*node.outputs()} - seen)
                seen |= new
    return True


def _exports(segment: Segment, wanted: list[ov.Output]) -> tuple[Exports, list[ov.Output]]:
    """The segment's values that the `wanted` ones depend on, and what else to follow further.

    A value that is not a row of floats for each token is computed again by OpenVINO, from others.
    """
    exports, frontier, seen = Exports(), wanted[:], set[ov.Output]()
    while frontier:
        if (output := frontier.pop()) in seen:
            continue
        seen.add(output)
        try:
            value = segment.values.get(output)
            require(value and not value.experts and output.get_element_type() == ov.Type.f32)
            require(segment.has_rows(output))
            exports[output] = segment.dense(segment.values[output])
        except Unsupported:
            frontier += output.get_node().input_values()
    return exports, wanted


def _cache_inputs(model: ov.Model, layout: CacheLayout) -> list[Argument]:
    def pool(number: int, names: tuple[str, str]) -> list[Argument]:
        # The usual pool exists even if every layer slides, since its blocks count the tokens.
        keys, values = (
            max(STRIP, each[number]) for each in (layout.key_channels, layout.value_channels)
        )
        shapes = [-1, keys // 2, BLOCK_TOKENS, 4], [-1, values // STRIP, BLOCK_TOKENS, 2 * STRIP]
        return [added(name, shape, ov.Type.u8) for name, shape in zip(names, shapes, strict=True)]

    def added(name: str, shape: list[int], element: ov.Type) -> ov.Output:
        model.add_parameters([node := parameter(name, shape, element)])
        return node.output(0)

    windows = states = [_NOTHING] * 3
    if layout.window:
        windows = [added(WINDOW_BLOCKS, [-1], ov.Type.i32), *pool(1, (WINDOW_KEYS, WINDOW_VALUES))]
    if layout.state_floats:
        table = added(STATES, [-1, 4 * layout.state_floats], ov.Type.u8)
        states = [*map(model.input, STATE_INPUTS[:2]), table]
    return [*chain(pool(0, (KEYS, VALUES)), windows, states)]


def _remove_unread_inputs(model: ov.Model) -> None:
    """OpenVINO's own caches."""
    for each in model.get_parameters():
        name = each.get_friendly_name()
        is_cache = name.startswith(("key_cache.", "value_cache.")) or "_state_table." in name
        if (is_cache and name != STATES) or name == "max_context_len":
            model.remove_parameter(each)
