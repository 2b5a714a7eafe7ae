"""Makes runners, with empty caches, for a compiled target and its head."""

from dataclasses import dataclass

from ovspec_conversion.specs.target import TargetSpec
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.devices import DEVICES, kind_of
from ovspec_pipelines.runners.pair import RunnerPair
from ovspec_pipelines.runners.placement import CompiledModel


@dataclass(frozen=True)
class RunnerFactory:
    spec: TargetSpec
    models: list[CompiledModel]  # the target, followed by the head if there is one

    def runners(self, config: SchedulerConfig) -> list[Runner]:
        """The new runners replace any earlier ones, whose inference requests they take over."""
        if all(model.placement.capabilities.paged for model in self.models):
            return self._together(self.models, config)
        target, *heads = (self._together([model], config)[0] for model in self.models)
        return [RunnerPair(target, heads[0]), *heads] if heads else [target]

    def _together(self, models: list[CompiledModel], config: SchedulerConfig) -> list[Runner]:
        return DEVICES[kind_of(models[0].placement.device)].runners(models, self.spec, config)
