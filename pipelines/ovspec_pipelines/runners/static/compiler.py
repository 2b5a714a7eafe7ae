"""Compiles a model for the static runner."""

import re
from typing import Any

import openvino as ov

from ovspec_conversion.graph import compressed
from ovspec_conversion.graph.ports import HIDDEN, LAYER_ROWS, TAPS_INPUT, has_port
from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import mapped_weights
from ovspec_pipelines.passes import static
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.runners.placement import CompiledModel, CompileJob

# GenAI's short names for the plugin's properties, plus MAX_GENERATION_TOKEN_LEN.
_SHORT = re.compile(
    r"^(\+*)(MAX_PROMPT_LEN|MIN_RESPONSE_LEN|MAX_GENERATION_TOKEN_LEN"
    r"|(?:PREFILL|GENERATE|SHARED_HEAD)_(?:HINT|CONFIG))$"
)
_SIZES = {"MAX_PROMPT_LEN": 1024, "MIN_RESPONSE_LEN": 512, "MAX_GENERATION_TOKEN_LEN": 8}
_MAX_SIZE = 1 << 20
# A head that prefills in chunks fails on its hidden input if its subgraphs pass f16 to each other.
_HEAD = {"NPUW_ONLINE_PIPELINE": "NONE", "NPUW_F16IC": "NO"}


def compile_static(job: CompileJob) -> CompiledModel:
    model, placement, spec, drafts = job.model, job.ref.placement, job.spec, job.drafts
    _check(model, spec, drafts)
    given = {_SHORT.sub(r"\1NPUW_LLM_\2", name): v for name, v in placement.properties.items()}
    sizes = _SIZES | ({} if drafts else {"MAX_GENERATION_TOKEN_LEN": 1})
    prompt, response, width = (_size(given, name, usual) for name, usual in sizes.items())
    prompt = max(2, min(prompt, spec.context))
    context = min(prompt + response, spec.context)

    properties: dict[str, Any] = {
        "NPU_USE_NPUW": "YES",
        "NPUW_LLM": "YES",
        "NPUW_LLM_BATCH_DIM": "0",
        "NPUW_LLM_SEQ_LEN_DIM": "2",
    }
    if has_hidden := has_port(model.outputs, HIDDEN):
        static.expose_tree(model)
        is_head = has_port(model.inputs, TAPS_INPUT)
        properties["NPUW_EAGLE"] = "YES"
        properties |= _HEAD if is_head else {"NPUW_SLICE_OUT": "NO"}
    if any(
        m.bits == 4 and m.group == m.inputs
        for m in filter(None, map(compressed.match, model.get_ops()))
    ):
        # The plugin's own weight unpacking crashes on rows that are a single group.
        properties["NPUW_DQ_FULL"] = "NO"
    properties |= given | {
        "NPUW_LLM_MAX_PROMPT_LEN": str(prompt),
        # A pass occupies `width` cache slots, however few tokens it has.
        "NPUW_LLM_MIN_RESPONSE_LEN": str(context - prompt + width),
        "NPUW_LLM_MAX_GENERATION_TOKEN_LEN": str(width),
    }
    limits = RunnerLimits(
        context,
        pass_tokens=context,
        splits_prompts=False,
        batch=1,
        # The plugin takes a tree mask only from a model with a hidden output.
        tree_context=min(context, spec.tree_context) if has_hidden else 0,
        width=width,
        prompt=prompt,
    )
    request = placement.compile(model, job.ref.folder, mapped_weights(job.ref.folder), properties)
    return CompiledModel(request, placement, job.input_builder, limits, job.target_ids)


def _check(model: ov.Model, spec: TargetSpec, drafts: bool) -> None:
    """Refuses models that the plugin would run without an error but with wrong text."""
    if spec.recurrent or has_port(model.inputs, LAYER_ROWS):
        what = "recurrent layers" if spec.recurrent else "Qwen3-VL's images"
        raise OvspecError(f"The NPU misreads {what}; use the CPU or a GPU.")
    if drafts and len(model.input("position_ids").partial_shape) == 3:
        raise OvspecError(
            "The NPU cannot take back a guess from a model with positions on three axes; "
            "turn drafting off, or use the CPU or a GPU."
        )


def _size(properties: dict[str, Any], name: str, usual: int) -> int:
    value = str(properties.get(f"NPUW_LLM_{name}", usual)).strip()
    if not (value.isdecimal() and 0 < int(value) <= _MAX_SIZE):
        raise OvspecError(f"{name} is {value!r:.40}; give a whole number from 1 to {_MAX_SIZE}.")
    return int(value)
