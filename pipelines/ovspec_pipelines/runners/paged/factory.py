"""Makes the caches and the runners of paged models."""

import logging
from dataclasses import replace
from math import lcm

from ovspec_conversion.graph.ports import LONG_ROPE, has_port
from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core import cgroups
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.kernels.decoder.installation import KEYS
from ovspec_pipelines.runners import memory
from ovspec_pipelines.runners.base import Runner, RunnerLimits
from ovspec_pipelines.runners.paged.block_manager import BLOCK_TOKENS, BlockManager
from ovspec_pipelines.runners.paged.kv_cache import (
    PagedCache,
    cache_for,
    page_size,
    tables_for,
    window_cache_for,
)
from ovspec_pipelines.runners.paged.one_tree import OneTreeRunner
from ovspec_pipelines.runners.paged.recurrent import StateSlots, state_ports
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.paged.side_cache import SideCache
from ovspec_pipelines.runners.paged.windows import WindowBlocks
from ovspec_pipelines.runners.placement import CompiledModel, Placement, property_of

_RETAINED_TOKENS = 4096
_FEWEST_STATES = 8
_FEWEST_SAVED, _SAVED_BYTES = 6, 512 << 20  # of recurrent states, for the prefix cache
log = logging.getLogger("ovspec")


def paged_runners(
    models: list[CompiledModel], spec: TargetSpec, config: SchedulerConfig
) -> list[Runner]:
    """One runner for each model, all sharing one block manager."""
    size = lcm(BLOCK_TOKENS, *(page_size(model.request) for model in models))
    caches = [cache_for(m.request, size, on_host=m.placement.capabilities.is_host) for m in models]
    windows = {cache: pool for cache in caches if (pool := window_cache_for(cache.request))}
    block_bytes = sum(cache.block_bytes for cache in (*caches, *windows.values()))
    cache_bytes = config.cache_size * 2**30 or min(_memory(m.placement) for m in models) / 4
    blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
    if models[0].placement.capabilities.is_host:
        blocks = _within_container(blocks, block_bytes)
    if not blocks:
        raise OvspecError(f"cache_size is less than one block of {block_bytes} bytes; raise it.")
    # Unasked, old prefixes may fill a cache whose size the user chose, but not the large default.
    fills = bool(config.num_kv_blocks or config.cache_size or config.fill_cache)
    retain = (blocks if fills else _RETAINED_TOKENS // size) * config.enable_prefix_caching
    target = models[0].request.get_compiled_model().inputs
    is_long = has_port(target, LONG_ROPE)
    context = min(spec.long_context if is_long else spec.context, blocks * size)
    limits = RunnerLimits(
        context=context,
        pass_tokens=config.max_num_batched_tokens,
        splits_prompts=config.dynamic_split_fuse,
        batch=config.max_num_seqs,
        tree_context=context if has_port(target, KEYS) else spec.tree_context,
        short_context=spec.context if is_long else context,
    )

    if not all(model.placement.capabilities.is_host for model in models):
        limits = replace(limits, tree_batch=1)  # Each further tree would cost an inference.

    sides: dict[PagedCache, list[SideCache]] = {cache: [] for cache in caches}
    tables = {}
    for cache, model in zip(caches, models, strict=True):
        if cache in windows:
            # Enough to go on from a text that has just ended, and from the start of one.
            kept = retain + 2 * model.window // size * bool(retain)
            sides[cache].append(WindowBlocks(windows[cache], model.window, blocks, kept))
        if ports := state_ports(model.request):
            on_host = model.placement.capabilities.is_host
            tables[cache] = tables_for(model.request, ports, on_host=on_host)
    if tables:
        # Recurrent states may take as much memory as the KV blocks. At least half of the slots are
        # kept for draft tokens.
        state_bytes = sum(table.block_bytes for table in tables.values())
        slots = max(_FEWEST_STATES, int(cache_bytes // state_bytes))
        batch = min(limits.batch, slots // 2)
        limits = replace(limits, batch=batch, tree_context=0, guesses=slots - batch)
        most = slots // 2 if fills else min(slots // 2, _SAVED_BYTES // state_bytes)
        saved = max(_FEWEST_SAVED, min(retain, most)) * bool(retain)
        for cache, table in tables.items():
            sides[cache].append(StateSlots(table, size, batch, 2 * slots, saved))

    manager = BlockManager(
        size, blocks, retain, lambda count: min(each.make_room(count, blocks) for each in caches)
    )
    pairs = zip(caches, models, strict=True)
    kinds = {True: PagedRunner, False: OneTreeRunner}
    return [
        kinds[m.placement.capabilities.is_host](cache, sides, manager, limits, m.input_builder)
        for cache, m in pairs
    ]


def _memory(placement: Placement) -> int:
    own = property_of(placement.device, "GPU_DEVICE_TOTAL_MEM_SIZE")
    return int(own) if own else memory.usable()


def _within_container(blocks: int, block_bytes: int) -> int:
    """A container that passes its limit is killed, with no failed allocation to warn of it."""
    limit = min(cgroups.memory_limits(), default=None)
    if limit is None or limit > memory.physical() or 2 * blocks * block_bytes <= limit:
        return blocks
    log.warning("The KV cache is held to %.1f GB, half of this container's memory.", limit / 2**31)
    return limit // (2 * block_bytes)
