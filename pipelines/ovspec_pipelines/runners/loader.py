"""Compiles stored IR: taps, sharing, paging and the kernel are all applied here, at load."""

from collections.abc import Sequence

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.matching import embedding_table
from ovspec_conversion.graph.passes.taps import add_output, add_taps, take_taps
from ovspec_conversion.graph.ports import HIDDEN
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.target import TargetSpec, read_target
from ovspec_conversion.storage.ir import LOOK_UP, is_vlm, read_ir
from ovspec_conversion.storage.snapshot import Snapshot
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.passes import half, pairing
from ovspec_pipelines.passes.embeddings import take_look_up
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.devices import DEVICES, kind_of
from ovspec_pipelines.runners.factory import RunnerFactory
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.placement import CompiledModel, CompileJob, ModelRef


def load_target(target: ModelRef, config: SchedulerConfig, taps: Sequence[int] = ()) -> Runner:
    return compile_target(target, taps).runners(config)[0]


def compile_target(
    target: ModelRef, taps: Sequence[int] = (), *, drafts: bool = True
) -> RunnerFactory:
    """Compiles a target with no head. With `taps`, its hidden output is their concatenation."""
    snapshot = Snapshot([target.folder])
    spec, model = read_target(target.folder), read_ir(target.folder)
    add_taps(model, taps, spec.layers)
    if states := take_taps(model, taps):
        add_output(model, HIDDEN, states)
    with snapshot:
        return RunnerFactory(spec, [_compile_target(model, target, spec, drafts)])


def compile_pair(
    target: ModelRef,
    head: ModelRef,
    head_model: ov.Model,
    requirements: DraftRequirements,
    input_builder: type[InputBuilder],
    target_ids: NDArray[np.int64] | None,
) -> RunnerFactory:
    """Compiles a target and its head. The target's hidden output becomes the head's hidden input.
    Given `target_ids`, the target's id for each of the head's logits, the head's runner also
    returns its top-k tokens."""
    snapshot = Snapshot([target.folder, head.folder])
    spec, target_model = read_target(target.folder), read_ir(target.folder)
    taps = requirements.taps_in(spec, str(head.folder))
    add_taps(target_model, taps, spec.layers)
    if requirements.embedding_width is not None:
        pairing.share_embedding(head_model, embedding_table(target.folder))
    reads_images = requirements.image_embeddings and is_vlm(target.folder)
    look_up = take_look_up(head_model) if reads_images else None
    builder = input_builder(head_model, look_up, ahead=1)
    if not (target.placement.capabilities.is_host and head.placement.capabilities.is_host):
        half.guard_projection(head_model)
    wanted = pairing.wanted_of(target_model, requirements, taps)
    add_output(target_model, HIDDEN, pairing.move_projection(head_model, wanted))
    if requirements.tap_width and not head.placement.capabilities.is_host:
        half.guard_norms(head_model.get_ops())

    job = CompileJob(head_model, head, builder, spec, requirements.windows, target_ids=target_ids)
    with snapshot:
        compiled = [_compile_target(target_model, target, spec, True), _compile(job)]
    return RunnerFactory(spec, compiled)


def _compile_target(
    model: ov.Model, ref: ModelRef, spec: TargetSpec, drafts: bool
) -> CompiledModel:
    look_up = read_ir(ref.folder, LOOK_UP) if is_vlm(ref.folder) else None
    builder = InputBuilder(model, look_up, spec.image_layers)
    return _compile(CompileJob(model, ref, builder, spec, spec.windows, drafts, is_target=True))


def _compile(job: CompileJob) -> CompiledModel:
    return DEVICES[kind_of(job.ref.placement.device)].compile(job)
