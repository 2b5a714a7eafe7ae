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
    """One runner for each model, all sharing one block manager."""
    size = lcm(BLOCK_TOKENS, *(page_size(model.request) for model in models))
    caches = [cache_for(m.request, size, on_host=m.placement.capabilities.is_host) for m in models]
    block_bytes = sum(cache.block_bytes for cache in caches)
    cache_bytes = config.cache_size * 2**30 or min(_memory(m.placement) for m in models) / 4
    blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
    if not blocks:
        raise OvspecError(f"cache_size is less than one block of {block_bytes} bytes; raise it.")
    # Old prefixes may fill a cache whose size the user chose, but not our large default one.
    retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // size
    manager = BlockManager(size, blocks, retain if config.enable_prefix_caching else 0)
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
            PagedRunner(cache, caches, manager, limits, model.input_builder)
            for cache, model in pairs
        ]

    tables = {
        cache: tables_for(model.request, ports, on_host=model.placement.capabilities.is_host)
        for cache, model in pairs
        if (ports := state_ports(model.request))
    }
    # Recurrent states may take as much memory as the KV blocks. At least half of the slots are kept
    # for draft tokens.
    slots = max(_FEWEST_STATES, int(cache_bytes // sum(t.block_bytes for t in tables.values())))
    batch = min(limits.batch, slots // 2)
    limits = replace(limits, batch=batch, tree_context=0, guesses=slots - batch)
    states = {cache: StateSlots(each, slots + 1) for cache, each in tables.items()}
    return [
        RecurrentRunner(c, caches, manager, limits, model.input_builder, states)
        for c, model in pairs
    ]


def _memory(placement: Placement) -> int:
    own = property_of(placement.device, "GPU_DEVICE_TOTAL_MEM_SIZE")
    return int(own) if own else psutil.virtual_memory().total
