"""Which drafter runs which method."""

from ovspec_conversion.specs import detect
from ovspec_pipelines.core.batch import Runner
from ovspec_pipelines.runners.factory import RunnerFactory
from ovspec_pipelines.speculation.drafters.assistant import AssistantDrafter
from ovspec_pipelines.speculation.drafters.dflash import DFlashDrafter, DSparkDrafter
from ovspec_pipelines.speculation.drafters.eagle import EagleDrafter
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.drafters.small import SmallModelDrafter


def drafter_for(pair: RunnerFactory, head: Runner) -> HeadDrafter:
    assert pair.requirements
    match pair.requirements.method:
        case detect.MODEL:
            return SmallModelDrafter(head)
        case detect.ASSISTANT:
            return AssistantDrafter(head)
        case detect.DFLASH:
            return DFlashDrafter(head, pair.requirements)
        case detect.DSPARK:
            return DSparkDrafter(head, pair.requirements, pair.markov)
    return EagleDrafter(head)
