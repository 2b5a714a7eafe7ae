"""Stored IR to runners: taps, sharing, paging and the kernel are all applied here, at load."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openvino as ov
import psutil
from numpy.typing import NDArray

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.head_folder import read_head_ir
from ovspec_conversion.ir import read_ir
from ovspec_conversion.passes import pairing
from ovspec_conversion.passes.taps import add_hidden, add_taps, take_taps
from ovspec_conversion.target import TargetSpec, read_target
from ovspec_pipelines.blocks import BlockTable
from ovspec_pipelines.config import SchedulerConfig
from ovspec_pipelines.runners.base import Limits, Runner
from ovspec_pipelines.runners.devices import Placement, compile_paged
from ovspec_pipelines.runners.paged import PagedRunner
from ovspec_pipelines.runners.paged_cache import PagedCache

_RETAINED_TOKENS = 4096
_CHEAP_TOKENS = 4  # With AVX2, arithmetic takes longer than reading the weights beyond this.


@dataclass(frozen=True)
class Stored:
    """A model's IR folder, and where it is to run."""

    folder: Path
    placement: Placement


@dataclass(frozen=True)
class Pair:
    target: Runner
    head: Runner
    target_ids: NDArray[np.int64]  # of the head's vocabulary


def load_target(target: Stored, config: SchedulerConfig, taps: Sequence[int] = ()) -> Runner:
    """A target with no head. Its hidden output, if any, is the given taps end to end."""
    spec, model = read_target(target.folder), read_ir(target.folder)
    add_taps(model, taps, spec.layers)
    if states := take_taps(model, taps):
        add_hidden(model, states)
    return _runners([compile_paged(model, target.folder, target.placement)], spec, config)[0]


def load_pair(target: Stored, head: Stored, config: SchedulerConfig) -> Pair:
    """The target's hidden output is what the head takes as its hidden input."""
    spec, target_model = read_target(target.folder), read_ir(target.folder)
    head_model, needs = read_head_ir(head.folder)
    taps = needs.taps_in(spec, str(head.folder))
    add_taps(target_model, taps, spec.layers)
    if needs.embedding_width is not None:
        pairing.share_embedding(head_model, target_model)
    add_hidden(target_model, pairing.move_projection(head_model, take_taps(target_model, taps)))
    d2t = pairing.take_d2t(head_model)

    compiled = [
        compile_paged(target_model, target.folder, target.placement),
        compile_paged(head_model, head.folder, head.placement),
    ]
    target_runner, head_runner = _runners(compiled, spec, config)
    return Pair(target_runner, head_runner, np.arange(len(d2t)) + d2t)


def _runners(
    requests: list[ov.InferRequest], spec: TargetSpec, config: SchedulerConfig
) -> list[Runner]:
    """The target comes first. A block holds the same tokens in every model's cache."""
    caches = [PagedCache(request) for request in requests]
    block_bytes = sum(cache.block_bytes for cache in caches)
    cache_bytes = config.cache_size * 2**30 or psutil.virtual_memory().total / 4
    blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
    if not blocks:
        raise OvspecError(f"cache_size is less than one block of {block_bytes} bytes; raise it.")
    block_size = caches[0].block_size
    # A limit that the user chose may fill up with old prefixes; our generous default may not.
    retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // block_size
    table = BlockTable(block_size, blocks, retain if config.enable_prefix_caching else 0)
    context = min(spec.context, table.limit * table.block_size)
    limits = Limits(
        context=context,
        pass_tokens=config.max_num_batched_tokens,
        splits_prompts=config.dynamic_split_fuse,
        batch=config.max_num_seqs,
        cheap_tokens=_CHEAP_TOKENS,
        # A sliding window counts cache slots, and a node's slot can be beyond its depth.
        tree_context=spec.sliding_window or context,
    )
    return [PagedRunner(cache, caches, table, limits) for cache in caches]
