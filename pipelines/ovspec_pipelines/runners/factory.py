"""Compiled models, and the runners and caches that are made for them."""

from dataclasses import dataclass, replace
from math import lcm

import numpy as np
import openvino as ov
import psutil
from numpy.typing import NDArray

from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.batch import Runner, RunnerLimits
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.paged.block_manager import BLOCK_TOKENS, BlockManager
from ovspec_pipelines.runners.paged.kv_cache import cache_for, page_size, tables_for
from ovspec_pipelines.runners.paged.recurrent import RecurrentRunner, StateSlots, state_ports
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.pair import RunnerPair
from ovspec_pipelines.runners.placement import Placement, property_of
from ovspec_pipelines.runners.static.runner import StaticRunner

_RETAINED_TOKENS = 4096
_FEWEST_STATES = 8


@dataclass(frozen=True)
class CompiledModel:
    request: ov.InferRequest
    placement: Placement
    input_builder: InputBuilder
    fixed: RunnerLimits | None = None  # if it was compiled to static shapes
    target_ids: NDArray[np.int64] | None = None  # of such a head's outputs


@dataclass(frozen=True)
class RunnerFactory:
    spec: TargetSpec
    parts: list[CompiledModel]  # the target, and then the head if there is one
    requirements: DraftRequirements | None = None  # the head's
    markov: ov.InferRequest | None = None  # DSpark's last step

    def runners(self, config: SchedulerConfig) -> list[Runner]:
        """With empty caches, in place of any earlier runners."""
        if not any(part.fixed for part in self.parts):
            return self._paged(self.parts, config)
        target, *heads = (self._alone(part, config) for part in self.parts)
        return [RunnerPair(target, heads[0]), *heads] if heads else [target]

    def _alone(self, part: CompiledModel, config: SchedulerConfig) -> Runner:
        if not part.fixed:
            return self._paged([part], config)[0]
        trees = min(part.fixed.tree_context, self._tree_context)
        limits = replace(part.fixed, tree_context=trees)
        return StaticRunner(part.request, limits, part.target_ids, part.input_builder)

    def _paged(self, parts: list[CompiledModel], config: SchedulerConfig) -> list[Runner]:
        """They share one block table."""
        size = lcm(BLOCK_TOKENS, *(page_size(part.request) for part in parts))
        caches = [
            cache_for(p.request, size, on_host=p.placement.capabilities.is_host) for p in parts
        ]
        block_bytes = sum(cache.block_bytes for cache in caches)
        cache_bytes = config.cache_size * 2**30 or min(_memory(p.placement) for p in parts) / 4
        blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
        if not blocks:
            raise OvspecError(
                f"cache_size is less than one block of {block_bytes} bytes; raise it."
            )
        # A limit that the user chose may fill up with old prefixes; our generous default may not.
        retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // size
        table = BlockManager(size, blocks, retain if config.enable_prefix_caching else 0)
        limits = RunnerLimits(
            context=min(self.spec.context, blocks * size),
            pass_tokens=config.max_num_batched_tokens,
            splits_prompts=config.dynamic_split_fuse,
            batch=config.max_num_seqs,
            tree_context=self._tree_context,
        )
        pairs = list(zip(caches, parts, strict=True))
        if not any(state_ports(part.request) for part in parts):
            return [
                PagedRunner(cache, caches, table, limits, part.input_builder)
                for cache, part in pairs
            ]

        tables = {
            cache: tables_for(part.request, ports, on_host=part.placement.capabilities.is_host)
            for cache, part in pairs
            if (ports := state_ports(part.request))
        }
        # The states may take as much memory again as the blocks. Half are for guesses.
        slots = max(_FEWEST_STATES, int(cache_bytes // sum(t.block_bytes for t in tables.values())))
        batch = min(limits.batch, slots // 2)
        limits = replace(limits, batch=batch, tree_context=0, guesses=slots - batch)
        states = {cache: StateSlots(each, slots + 1) for cache, each in tables.items()}
        return [
            RecurrentRunner(c, caches, table, limits, part.input_builder, states)
            for c, part in pairs
        ]

    @property
    def _tree_context(self) -> int:
        """A sliding window counts cache slots, and a node's slot can be beyond its depth."""
        return self.spec.sliding_window or self.spec.context


def _memory(placement: Placement) -> int:
    own = property_of(placement.device, "GPU_DEVICE_TOTAL_MEM_SIZE")
    return int(own) if own else psutil.virtual_memory().total
