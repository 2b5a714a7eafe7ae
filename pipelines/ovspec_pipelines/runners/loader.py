"""Compiles stored IR: taps, sharing, paging and the kernel are all applied here, at load."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.drafts import markov
from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.graph.matching import embedding_table
from ovspec_conversion.graph.passes import half, pairing
from ovspec_conversion.graph.passes.embeddings import take_look_up
from ovspec_conversion.graph.passes.taps import HIDDEN, add_output, add_taps, take_taps
from ovspec_conversion.graph.passes.top_k import add_top_k
from ovspec_conversion.specs.detect import DSPARK, EAGLE3, TITLES
from ovspec_conversion.specs.target import TargetSpec, read_target
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import LOOK_UP, is_vlm, read_ir
from ovspec_pipelines.core.batch import Runner
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.runners.block import BlockInputBuilder
from ovspec_pipelines.runners.factory import CompiledModel, RunnerFactory
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.paged.compiler import compile_paged
from ovspec_pipelines.runners.placement import Placement
from ovspec_pipelines.runners.stateless import compile_plain
from ovspec_pipelines.runners.static.compiler import compile_static


@dataclass(frozen=True)
class ModelRef:
    """A model's IR folder, and where it is to run."""

    folder: Path
    placement: Placement


def load_target(target: ModelRef, config: SchedulerConfig, taps: Sequence[int] = ()) -> Runner:
    return compile_target(target, taps).runners(config)[0]


def compile_target(
    target: ModelRef, taps: Sequence[int] = (), *, drafts: bool = True
) -> RunnerFactory:
    """A target with no head. Its hidden output, if any, is the given taps end to end."""
    spec, model = read_target(target.folder), read_ir(target.folder)
    add_taps(model, taps, spec.layers)
    if states := take_taps(model, taps):
        add_output(model, HIDDEN, states)
    input_builder = _target_input_builder(model, target.folder, spec)
    return RunnerFactory(
        spec, [_compile(model, target, input_builder, spec, spec.windows, drafts=drafts)]
    )


def compile_pair(target: ModelRef, head: ModelRef) -> RunnerFactory:
    """The target's hidden output is what the head takes as its hidden input."""
    spec, target_model = read_target(target.folder), read_ir(target.folder)
    head_model, requirements = read_head_ir(head.folder)
    taps = requirements.taps_in(spec, str(head.folder))
    if requirements.method != EAGLE3 and not head.placement.capabilities.paged:
        raise OvspecError(
            f"Of the drafts only EAGLE3 runs on the {head.placement.device}, and this is a "
            f"{TITLES[requirements.method]}; give the draft the device CPU."
        )
    add_taps(target_model, taps, spec.layers)
    if requirements.embedding_width is not None:
        pairing.share_embedding(head_model, embedding_table(target.folder))
    look_up = (
        take_look_up(head_model)
        if requirements.image_embeddings and is_vlm(target.folder)
        else None
    )
    input_builder = (BlockInputBuilder if requirements.block else InputBuilder)(
        head_model, look_up, ahead=1
    )
    if not (target.placement.capabilities.is_host and head.placement.capabilities.is_host):
        half.guard_projection(head_model)
    wanted = pairing.wanted_of(target_model, requirements, taps)
    add_output(target_model, HIDDEN, pairing.move_projection(head_model, wanted))
    if requirements.tap_width and not head.placement.capabilities.is_host:
        half.guard_norms(head_model.get_ops())

    ids, step = pairing.target_ids(head_model, spec.vocab_size), None
    if requirements.method == DSPARK:  # Its tokens are picked after a further step.
        add_top_k(model := read_ir(head.folder, markov.FILE), ids)
        placement = head.placement if head.placement.capabilities.is_host else Placement()
        step = compile_plain(model, head.folder, markov.FILE, placement)
    elif head.placement.capabilities.paged:
        add_top_k(head_model, ids)
    target_builder = _target_input_builder(target_model, target.folder, spec)
    parts = [
        _compile(target_model, target, target_builder, spec, spec.windows),
        replace(
            _compile(head_model, head, input_builder, spec, requirements.windows), target_ids=ids
        ),
    ]
    return RunnerFactory(spec, parts, requirements, step)


def _target_input_builder(model: ov.Model, folder: Path, spec: TargetSpec) -> InputBuilder:
    return InputBuilder(
        model, read_ir(folder, LOOK_UP) if is_vlm(folder) else None, spec.image_layers
    )


def _compile(
    model: ov.Model,
    stored: ModelRef,
    input_builder: InputBuilder,
    spec: TargetSpec,
    windows: Sequence[int],
    *,
    drafts: bool = True,
) -> CompiledModel:
    folder, placement = stored.folder, stored.placement
    if placement.capabilities.paged:
        return CompiledModel(
            compile_paged(model, folder, placement, windows), placement, input_builder
        )
    request, limits = compile_static(model, folder, placement, spec, drafts=drafts)
    return CompiledModel(request, placement, input_builder, limits)
