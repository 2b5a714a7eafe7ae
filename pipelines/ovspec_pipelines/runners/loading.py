"""Stored IR to runners: taps, sharing, paging and the kernel are all applied here, at load."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openvino as ov
import psutil

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.head_folder import read_head_ir
from ovspec_conversion.ir import read_ir
from ovspec_conversion.passes import pairing
from ovspec_conversion.passes.likeliest import add_likeliest
from ovspec_conversion.passes.taps import HIDDEN, add_output, add_taps, take_taps
from ovspec_conversion.target import TargetSpec, read_target
from ovspec_pipelines.blocks import BlockTable
from ovspec_pipelines.config import SchedulerConfig
from ovspec_pipelines.runners.base import Limits, Runner
from ovspec_pipelines.runners.devices import Placement, compile_paged
from ovspec_pipelines.runners.paged import PagedRunner
from ovspec_pipelines.runners.paged_cache import PagedCache

_RETAINED_TOKENS = 4096


@dataclass(frozen=True)
class Stored:
    """A model's IR folder, and where it is to run."""

    folder: Path
    placement: Placement


@dataclass(frozen=True)
class Compiled:
    spec: TargetSpec
    requests: list[ov.InferRequest]  # the target's, and then the head's if there is one

    def runners(self, config: SchedulerConfig) -> list[Runner]:
        """With empty caches, in place of any earlier runners. They share one block table."""
        caches = [PagedCache(request) for request in self.requests]
        block_bytes = sum(cache.block_bytes for cache in caches)
        cache_bytes = config.cache_size * 2**30 or psutil.virtual_memory().total / 4
        blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
        if not blocks:
            raise OvspecError(
                f"cache_size is less than one block of {block_bytes} bytes; raise it."
            )
        size = caches[0].block_size
        # A limit that the user chose may fill up with old prefixes; our generous default may not.
        retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // size
        table = BlockTable(size, blocks, retain if config.enable_prefix_caching else 0)
        context = min(self.spec.context, blocks * size)
        limits = Limits(
            context=context,
            pass_tokens=config.max_num_batched_tokens,
            splits_prompts=config.dynamic_split_fuse,
            batch=config.max_num_seqs,
            # A sliding window counts cache slots, and a node's slot can be beyond its depth.
            tree_context=self.spec.sliding_window or context,
        )
        return [PagedRunner(cache, caches, table, limits) for cache in caches]


def load_target(target: Stored, config: SchedulerConfig, taps: Sequence[int] = ()) -> Runner:
    return compile_target(target, taps).runners(config)[0]


def compile_target(target: Stored, taps: Sequence[int] = ()) -> Compiled:
    """A target with no head. Its hidden output, if any, is the given taps end to end."""
    spec, model = read_target(target.folder), read_ir(target.folder)
    add_taps(model, taps, spec.layers)
    if states := take_taps(model, taps):
        add_output(model, HIDDEN, states)
    return Compiled(spec, [compile_paged(model, target.folder, target.placement)])


def compile_pair(target: Stored, head: Stored) -> Compiled:
    """The target's hidden output is what the head takes as its hidden input."""
    spec, target_model = read_target(target.folder), read_ir(target.folder)
    head_model, needs = read_head_ir(head.folder)
    taps = needs.taps_in(spec, str(head.folder))
    add_taps(target_model, taps, spec.layers)
    if needs.embedding_width is not None:
        pairing.share_embedding(head_model, target_model)
    projected = pairing.move_projection(head_model, take_taps(target_model, taps))
    add_output(target_model, HIDDEN, projected)
    d2t = pairing.take_d2t(head_model)
    add_likeliest(head_model, np.arange(len(d2t)) + d2t)
    pair = (target_model, target), (head_model, head)
    return Compiled(
        spec, [compile_paged(model, each.folder, each.placement) for model, each in pair]
    )
