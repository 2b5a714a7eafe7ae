"""What a finished run tells its user, and the card that it saves beside the head."""

from dataclasses import dataclass
from pathlib import Path

from ovspec.bench.probe import Probe, probe
from ovspec.heads import shipped_head
from ovspec.training.checkpoint import Evaluation
from ovspec.training.data.scripts import processor_for
from ovspec.training.data.template import render
from ovspec.training.plan import TrainingOptions, TrainingPlan
from ovspec_conversion import bundle
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.hub import locate, origin
from ovspec_conversion.storage.ir import read_ir

CARD = "README.md"
_CLEARLY = 1.05  # On so few prompts, the better of two heads can come out a little behind.


@dataclass(frozen=True)
class Outcome:
    tokens: int
    agreement: list[float]
    probe: Probe
    earlier: Probe | None  # of the head that the model already has
    warning: str | None

    def lines(self) -> list[str]:
        lines = [f"Held-out agreement by depth: {_shares(self.agreement)}.", str(self.probe)]
        if self.earlier:
            better = self.earlier.tokens_per_pass > _CLEARLY * self.probe.tokens_per_pass
            lines.append(
                f"The head that the model already has gives {self.earlier.speed_up:.2f} times, at "
                f"{self.earlier.tokens_per_pass:.2f} tokens per pass{', so keep that' * better}."
            )
        return lines + ([self.warning] if self.warning else [])


def conclude(
    options: TrainingOptions,
    plan: TrainingPlan,
    tokens: int,
    checks: list[Evaluation],
    seconds: float,
) -> Outcome:
    """Measures the head for about `seconds`."""
    best = _best(checks)
    earlier = bundle.split(locate(options.target))[1] or shipped_head(read_ir(plan.target))
    heads = [options.output, *filter(None, [earlier])]
    new, *old = probe(plan.target, heads, seconds, _own_prompts(plan))
    warning = None
    if all(check.loss is None for check in checks):
        warning = "The time ran out before training began, so it learnt nothing; raise --minutes."
    elif best is checks[0]:
        warning = "Training did not improve the head, which is saved as it began; raise --minutes."
    return Outcome(tokens, best.agreement, new, next(iter(old), None), warning)


def write_card(
    options: TrainingOptions, tokens: int, checks: list[Evaluation], folder: Path
) -> None:
    located = locate(options.target)
    about = origin(located)
    if (located / bundle.MANIFEST).exists():
        about = read_json(located / bundle.MANIFEST)["target"]
    name = about["source"] if "commit" in about else Path(about["source"]).name
    name = " ".join(name.replace("`", "'").split())
    commit = f", commit {about['commit']}" if "commit" in about else ""
    answering = "the user's prompts and " * bool(options.prompts)
    text = f"""# EAGLE3 head for `{name}`

| | |
| --- | --- |
| Target | The model above{commit} |
| Data | {tokens:,} tokens written by the target, from {answering}model-written opening words |
| Time | {options.minutes:g} minutes of `ovspec train` |
| Held-out agreement by depth | {_shares(_best(checks).agreement)} |
"""
    (folder / CARD).write_text(text, encoding="utf-8")


def _own_prompts(plan: TrainingPlan) -> list[list[int]]:
    """Those with no images, evenly spread through the file. The head has trained on them."""
    processor = processor_for(plan.target, read_target(plan.target).context)
    spread = plan.templates[:: max(len(plan.templates) // 8, 1)]
    rendered = (render(template, processor)[0][0] for template in spread)
    return [tokens for tokens in rendered if isinstance(tokens, list)]


def _best(checks: list[Evaluation]) -> Evaluation:
    return max(checks, key=lambda each: each.tokens_per_pass)


def _shares(agreement: list[float]) -> str:
    return ", ".join(f"{share:.0%}" for share in agreement)
