"""Makes the caches and the runners of paged models."""

from dataclasses import replace
from math import lcm

import psutil

from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.runners.base import Runner, RunnerLimits
from ovspec_pipelines.runners.paged.block_manager import BLOCK_TOKENS, BlockManager
from ovspec_pipelines.runners.paged.kv_cache import cache_for, page_size, tables_for
from ovspec_pipelines.runners.paged.recurrent import RecurrentRunner, StateSlots, state_ports
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.placement import CompiledModel, Placement, property_of

_RETAINED_TOKENS = 4096
_FEWEST_STATES = 8


def paged_runners(
    models: list[CompiledModel], spec: TargetSpec, config: SchedulerConfig
) -> list[Runner]:
    """The runners share one block manager."""
    size = lcm(BLOCK_TOKENS, *(page_size(model.request) for model in models))
    caches = [cache_for(p.request, size, on_host=p.placement.capabilities.is_host) for p in models]
    block_bytes = sum(cache.block_bytes for cache in caches)
    cache_bytes = config.cache_size * 2**30 or min(_memory(p.placement) for p in models) / 4
    blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
    if not blocks:
        raise OvspecError(f"cache_size is less than one block of {block_bytes} bytes; raise it.")
    # A limit that the user chose may fill up with old prefixes; our generous default may not.
    retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // size
    table = BlockManager(size, blocks, retain if config.enable_prefix_caching else 0)
    limits = RunnerLimits(
        context=min(spec.context, blocks * size),
        pass_tokens=config.max_num_batched_tokens,
        splits_prompts=config.dynamic_split_fuse,
        batch=config.max_num_seqs,
        tree_context=spec.tree_context,
    )
    pairs = list(zip(caches, models, strict=True))
    if not any(state_ports(model.request) for model in models):
        return [
            PagedRunner(cache, caches, table, limits, model.input_builder) for cache, model in pairs
        ]

    tables = {
        cache: tables_for(model.request, ports, on_host=model.placement.capabilities.is_host)
        for cache, model in pairs
        if (ports := state_ports(model.request))
    }
    # The states may take as much memory again as the blocks. Half are for guesses.
    slots = max(_FEWEST_STATES, int(cache_bytes // sum(t.block_bytes for t in tables.values())))
    batch = min(limits.batch, slots // 2)
    limits = replace(limits, batch=batch, tree_context=0, guesses=slots - batch)
    states = {cache: StateSlots(each, slots + 1) for cache, each in tables.items()}
    return [
        RecurrentRunner(c, caches, table, limits, model.input_builder, states) for c, model in pairs
    ]


def _memory(placement: Placement) -> int:
    own = property_of(placement.device, "GPU_DEVICE_TOTAL_MEM_SIZE")
    return int(own) if own else psutil.virtual_memory().total
