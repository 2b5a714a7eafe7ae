"""Stored IR to runners: taps, sharing, paging and the kernel are all applied here, at load."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import lcm
from pathlib import Path

import numpy as np
import openvino as ov
import psutil
from numpy.typing import NDArray

from ovspec_conversion.drafts import markov
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.head_folder import read_head_ir
from ovspec_conversion.ir import LOOK_UP, read_ir, sees
from ovspec_conversion.methods import DSPARK, EAGLE3, TITLES
from ovspec_conversion.needs import Needs
from ovspec_conversion.passes import half, pairing
from ovspec_conversion.passes.embeddings import take_look_up
from ovspec_conversion.passes.likeliest import add_likeliest
from ovspec_conversion.passes.structure import embedding_table
from ovspec_conversion.passes.taps import HIDDEN, add_output, add_taps, take_taps
from ovspec_conversion.target import TargetSpec, read_target
from ovspec_pipelines.blocks import BLOCK_TOKENS, BlockTable
from ovspec_pipelines.config import SchedulerConfig
from ovspec_pipelines.runners.apart import Apart
from ovspec_pipelines.runners.base import Limits, Runner
from ovspec_pipelines.runners.block import BlockFeed
from ovspec_pipelines.runners.devices import Placement, property_of
from ovspec_pipelines.runners.feed import Feed
from ovspec_pipelines.runners.paged import PagedRunner
from ovspec_pipelines.runners.paged_cache import cache_for, page_size, tables_for
from ovspec_pipelines.runners.paged_model import compile_paged
from ovspec_pipelines.runners.plain_model import compile_plain
from ovspec_pipelines.runners.recurrent import RecurrentRunner, States, state_ports
from ovspec_pipelines.runners.static import StaticRunner
from ovspec_pipelines.runners.static_model import compile_static

_RETAINED_TOKENS = 4096
_FEWEST_STATES = 8


@dataclass(frozen=True)
class Stored:
    """A model's IR folder, and where it is to run."""

    folder: Path
    placement: Placement


@dataclass(frozen=True)
class _Part:
    request: ov.InferRequest
    placement: Placement
    feed: Feed
    fixed: Limits | None = None  # if it was compiled to static shapes
    target_ids: NDArray[np.int64] | None = None  # of such a head's outputs


@dataclass(frozen=True)
class Compiled:
    spec: TargetSpec
    parts: list[_Part]  # the target, and then the head if there is one
    needs: Needs | None = None  # the head's
    markov: ov.InferRequest | None = None  # DSpark's last step

    def runners(self, config: SchedulerConfig) -> list[Runner]:
        """With empty caches, in place of any earlier runners."""
        if not any(part.fixed for part in self.parts):
            return self._paged(self.parts, config)
        target, *heads = (self._alone(part, config) for part in self.parts)
        return [Apart(target, heads[0]), *heads] if heads else [target]

    def _alone(self, part: _Part, config: SchedulerConfig) -> Runner:
        if not part.fixed:
            return self._paged([part], config)[0]
        trees = min(part.fixed.tree_context, self._tree_context)
        limits = replace(part.fixed, tree_context=trees)
        return StaticRunner(part.request, limits, part.target_ids, part.feed)

    def _paged(self, parts: list[_Part], config: SchedulerConfig) -> list[Runner]:
        """They share one block table."""
        size = lcm(BLOCK_TOKENS, *(page_size(part.request) for part in parts))
        caches = [cache_for(p.request, size, on_host=p.placement.traits.is_host) for p in parts]
        block_bytes = sum(cache.block_bytes for cache in caches)
        cache_bytes = config.cache_size * 2**30 or min(_memory(p.placement) for p in parts) / 4
        blocks = config.num_kv_blocks or int(cache_bytes // block_bytes)
        if not blocks:
            raise OvspecError(
                f"cache_size is less than one block of {block_bytes} bytes; raise it."
            )
        # A limit that the user chose may fill up with old prefixes; our generous default may not.
        retain = blocks if config.num_kv_blocks or config.cache_size else _RETAINED_TOKENS // size
        table = BlockTable(size, blocks, retain if config.enable_prefix_caching else 0)
        limits = Limits(
            context=min(self.spec.context, blocks * size),
            pass_tokens=config.max_num_batched_tokens,
            splits_prompts=config.dynamic_split_fuse,
            batch=config.max_num_seqs,
            tree_context=self._tree_context,
        )
        pairs = list(zip(caches, parts, strict=True))
        if not any(state_ports(part.request) for part in parts):
            return [PagedRunner(cache, caches, table, limits, part.feed) for cache, part in pairs]

        tables = {
            cache: tables_for(part.request, ports, on_host=part.placement.traits.is_host)
            for cache, part in pairs
            if (ports := state_ports(part.request))
        }
        # The states may take as much memory again as the blocks. Half are for guesses.
        slots = max(_FEWEST_STATES, int(cache_bytes // sum(t.block_bytes for t in tables.values())))
        batch = min(limits.batch, slots // 2)
        limits = replace(limits, batch=batch, tree_context=0, guesses=slots - batch)
        states = {cache: States(each, slots + 1) for cache, each in tables.items()}
        return [RecurrentRunner(c, caches, table, limits, part.feed, states) for c, part in pairs]

    @property
    def _tree_context(self) -> int:
        """A sliding window counts cache slots, and a node's slot can be beyond its depth."""
        return self.spec.sliding_window or self.spec.context


def load_target(target: Stored, config: SchedulerConfig, taps: Sequence[int] = ()) -> Runner:
    return compile_target(target, taps).runners(config)[0]


def compile_target(target: Stored, taps: Sequence[int] = (), *, drafts: bool = True) -> Compiled:
    """A target with no head. Its hidden output, if any, is the given taps end to end."""
    spec, model = read_target(target.folder), read_ir(target.folder)
    add_taps(model, taps, spec.layers)
    if states := take_taps(model, taps):
        add_output(model, HIDDEN, states)
    feed = _target_feed(model, target.folder, spec)
    return Compiled(spec, [_compile(model, target, feed, spec, spec.windows, drafts=drafts)])


def compile_pair(target: Stored, head: Stored) -> Compiled:
    """The target's hidden output is what the head takes as its hidden input."""
    spec, target_model = read_target(target.folder), read_ir(target.folder)
    head_model, needs = read_head_ir(head.folder)
    taps = needs.taps_in(spec, str(head.folder))
    if needs.method != EAGLE3 and not head.placement.traits.paged:
        raise OvspecError(
            f"Of the drafts only EAGLE3 runs on the {head.placement.device}, and this is a "
            f"{TITLES[needs.method]}; give the draft the device CPU."
        )
    add_taps(target_model, taps, spec.layers)
    if needs.embedding_width is not None:
        pairing.share_embedding(head_model, embedding_table(target.folder))
    look_up = take_look_up(head_model) if needs.image_embeddings and sees(target.folder) else None
    feed = (BlockFeed if needs.block else Feed)(head_model, look_up, ahead=1)
    if not (target.placement.traits.is_host and head.placement.traits.is_host):
        half.guard_projection(head_model)
    wanted = pairing.wanted_of(target_model, needs, taps)
    add_output(target_model, HIDDEN, pairing.move_projection(head_model, wanted))
    if needs.tap_width and not head.placement.traits.is_host:
        half.guard_norms(head_model.get_ops())

    ids, step = pairing.target_ids(head_model, spec.vocab_size), None
    if needs.method == DSPARK:  # Its tokens are picked after a further step.
        add_likeliest(model := read_ir(head.folder, markov.FILE), ids)
        placement = head.placement if head.placement.traits.is_host else Placement()
        step = compile_plain(model, head.folder, markov.FILE, placement)
    elif head.placement.traits.paged:
        add_likeliest(head_model, ids)
    target_feed = _target_feed(target_model, target.folder, spec)
    parts = [
        _compile(target_model, target, target_feed, spec, spec.windows),
        replace(_compile(head_model, head, feed, spec, needs.windows), target_ids=ids),
    ]
    return Compiled(spec, parts, needs, step)


def _target_feed(model: ov.Model, folder: Path, spec: TargetSpec) -> Feed:
    return Feed(model, read_ir(folder, LOOK_UP) if sees(folder) else None, spec.image_layers)


def _compile(
    model: ov.Model,
    stored: Stored,
    feed: Feed,
    spec: TargetSpec,
    windows: Sequence[int],
    *,
    drafts: bool = True,
) -> _Part:
    folder, placement = stored.folder, stored.placement
    if placement.traits.paged:
        return _Part(compile_paged(model, folder, placement, windows), placement, feed)
    if spec.recurrent and drafts:
        raise OvspecError(
            f"The {placement.device} cannot take back a guess from this model's recurrent layers; "
            "use the CPU or a GPU."
        )
    request, limits = compile_static(model, folder, placement, spec.context, drafts=drafts)
    return _Part(request, placement, feed, limits)


def _memory(placement: Placement) -> int:
    own = property_of(placement.device, "GPU_DEVICE_TOTAL_MEM_SIZE")
    return int(own) if own else psutil.virtual_memory().total
