"""Which drafter runs which method."""

from ovspec_conversion import methods
from ovspec_pipelines.drafters.assistant import AssistantDrafter
from ovspec_pipelines.drafters.dflash import DFlashDrafter, DSparkDrafter
from ovspec_pipelines.drafters.eagle import EagleDrafter
from ovspec_pipelines.drafters.head import HeadDrafter
from ovspec_pipelines.drafters.small import SmallModelDrafter
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.compiled import Compiled


def drafter_for(pair: Compiled, head: Runner) -> HeadDrafter:
    assert pair.needs
    match pair.needs.method:
        case methods.MODEL:
            return SmallModelDrafter(head)
        case methods.ASSISTANT:
            return AssistantDrafter(head)
        case methods.DFLASH:
            return DFlashDrafter(head, pair.needs)
        case methods.DSPARK:
            return DSparkDrafter(head, pair.needs, pair.markov)
    return EagleDrafter(head)
