"""Loads a target together with the head that drafts for it."""

from collections.abc import Callable
from dataclasses import dataclass

from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.specs.methods import METHODS
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.passes import pairing
from ovspec_pipelines.passes.top_k import add_top_k
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.devices import kind_of, place
from ovspec_pipelines.runners.factory import RunnerFactory
from ovspec_pipelines.runners.loader import compile_pair, compile_target
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.runners.stateless import compile_plain
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.drafters.registry import DRAFTERS


@dataclass(frozen=True)
class LoadedModels:
    factory: RunnerFactory
    make_drafter: Callable[[Runner], HeadDrafter] | None = None

    def start(self, config: SchedulerConfig) -> tuple[Runner, HeadDrafter | None]:
        """The target's runner and the head's drafter, with empty caches."""
        target, *heads = self.factory.runners(config)
        return target, self.make_drafter(heads[0]) if self.make_drafter else None


def load_models(
    target: ModelRef, head: ModelRef | None = None, *, lookup: bool = True
) -> LoadedModels:
    """With no head and no `lookup`, no pass will hold a draft."""
    if head is None:
        return LoadedModels(compile_target(target, drafts=lookup))
    model, requirements = read_head_ir(head.folder)
    kind, device = DRAFTERS[requirements.method], kind_of(head.placement.device)
    if device not in kind.devices:
        able = ", ".join(
            METHODS[name].title for name, each in DRAFTERS.items() if device in each.devices
        )
        raise OvspecError(
            f"Of the drafts only {able} runs on the {head.placement.device}, and this is a "
            f"{METHODS[requirements.method].title}; give the draft the device CPU."
        )
    ids, graphs = pairing.target_ids(model, read_target(target.folder).vocab_size), []
    if kind.last_graph:
        add_top_k(last := read_ir(head.folder, kind.last_graph), ids)
        placement = head.placement if head.placement.capabilities.is_host else place()
        graphs.append(compile_plain(last, head.folder, kind.last_graph, placement))
    factory = compile_pair(
        target, head, model, requirements, kind.input_builder, None if graphs else ids
    )
    return LoadedModels(factory, lambda runner: kind.drafter(runner, requirements, *graphs))
