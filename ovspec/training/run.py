"""A training run: generate text, fit the head, save it. It stops on time, and resumes if killed."""

import logging
import secrets
import shutil
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from ovspec import OvspecError
from ovspec.training import plot, report
from ovspec.training.checkpoint import Evaluation, TrainingState
from ovspec.training.data.dataset import Dataset, Example
from ovspec.training.data.generator import DataGenerator
from ovspec.training.model.init import init_head
from ovspec.training.model.packs import DatasetPacks
from ovspec.training.model.teacher import EmbeddingAndLmHead, Teacher
from ovspec.training.model.transfer import Sibling
from ovspec.training.plan import TrainingOptions, TrainingPlan, make_plan
from ovspec.training.trainer import Trainer, schedule
from ovspec_conversion.drafts.eagle3.formats import compact, specforge
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.files import atomic_directory, locked
from ovspec_conversion.storage.ir import is_vlm

PLOT = "training.png"
_RATE, _FINE_TUNING_RATE = 2e-3, 1e-3
_CHECKS = 8  # the most evaluations in a run
_CHECKING_SHARE = 0.04  # the largest share of the time that they may take
_PROBE_SECONDS = 20
log = logging.getLogger("ovspec")

Progress = Callable[[float, str], None]  # the share of the time spent, and what is happening


def train(options: TrainingOptions, progress: Progress) -> report.Outcome:
    plan = make_plan(options)
    log.info("Training on the %s for %g minutes", plan.hardware, options.minutes)
    with locked(plan.work):
        with atomic_directory(options.output) as folder:
            run = _Run(plan, progress)
            run.write()
            head = run.fit()
            if options.compact:
                compact.write(head, folder)
            else:
                specforge.write(EmbeddingAndLmHead(plan.target).completed(head), folder)
            plot.save(run.state.checks, folder / PLOT)
            report.write_card(options, run.dataset.tokens, run.state.checks, folder)
        shutil.rmtree(plan.work)
    progress(1, "Measuring the speed-up")
    seconds = plan.seconds - run.end
    return report.conclude(options, plan, run.dataset.tokens, run.state.checks, seconds)


class _Run:
    def __init__(self, plan: TrainingPlan, progress: Progress) -> None:
        self.dataset = Dataset(plan.work / "corpus")
        self.state = TrainingState.open(plan.work)
        self.end = plan.seconds - min(_PROBE_SECONDS, plan.seconds / 20)
        self._plan, self._progress = plan, progress

    def write(self) -> None:
        plan, state, dataset = self._plan, self.state, self.dataset
        if state.written:
            return
        generator = DataGenerator(
            plan.target, plan.taps, plan.templates, secrets.randbits(64), plan.images
        )
        unsaved: list[Example] = []

        def tokens() -> int:
            return (
                dataset.tokens + sum(len(example.states) for example in unsaved) + generator.in_hand
            )

        def keep() -> None:
            dataset.extend(unsaved, generator.unfinished())
            unsaved.clear()

        for _ in state.until(lambda: plan.has_enough(tokens(), state.now()), keep):
            unsaved.extend(generator.step())
            self._report(f"Writing text: {tokens():,} tokens")
        dataset.extend(generator.unfinished(), [])
        if len(dataset) < 2:
            shutil.rmtree(plan.work)
            raise OvspecError("The time was too short to write any text; raise --minutes.")
        state.written = True
        state.save()

    def fit(self) -> HeadSpec:
        """Returns the best head."""
        plan, state = self._plan, self.state
        teacher = Teacher.of(plan.target, self.dataset, plan.taps)
        head = replace(
            self._starting_head(teacher), taps=plan.taps, trained_for=teacher.tables.fingerprint
        )
        head = replace(head, image_embeddings=is_vlm(plan.target))
        trainer = Trainer(head, teacher, plan.hardware, DatasetPacks(teacher, secrets.randbits(64)))
        since = state.fitting_since = state.fitting_since or state.now()
        losses: list[float] = []

        def check() -> float:
            """Evaluates the head, and keeps it if it is the best so far. Returns the time taken."""
            started = state.now()
            latest = Evaluation(started, fmean(losses) if losses else None, trainer.agreement())
            if all(latest.tokens_per_pass > each.tokens_per_pass for each in state.checks):
                state.keep_head("best", trainer.student.to_spec())
            state.checks.append(latest)
            losses.clear()
            return state.now() - started

        def keep() -> None:
            state.keep_head("latest", trainer.student.to_spec())

        took = check()
        end = self.end - 2 * took  # Leave time for the last evaluation and for saving.
        interval = max((end - since) / _CHECKS, took / _CHECKING_SHARE)
        peak = _FINE_TUNING_RATE if plan.start else _RATE
        for _ in state.until(lambda: state.now() >= end, keep):
            share = (state.now() - since) / (end - since)
            losses.append(trainer.step(peak * schedule(share)))
            if state.checks[-1].seconds + interval < state.now() < end - interval / 2:
                check()
            shares = ", ".join(f"{share:.0%}" for share in state.checks[-1].agreement)
            self._report(f"Training: held-out agreement by depth {shares}")
        check()
        best = state.head("best")
        assert best is not None
        return best

    def _starting_head(self, teacher: Teacher) -> HeadSpec:
        start = self._plan.start
        if latest := self.state.head("latest"):
            return latest
        self._report("Preparing the head")
        if isinstance(start, Sibling):
            start = start.transplant(teacher, self._labels(start))
        return teacher.with_own_vocabulary(start) if start else init_head(teacher)

    def _labels(self, sibling: Sibling) -> Dataset:
        labels, state = Dataset(self._plan.work / "sibling"), self.state
        examples, unsaved = sibling.label(self.dataset, len(labels)), list[Example]()
        end, more = (2 * state.now() + self.end) / 3, True

        def keep() -> None:
            labels.extend(unsaved, [])
            unsaved.clear()

        def done() -> bool:
            return not more or (state.now() > end and bool(unsaved or labels))

        for _ in state.until(done, keep):
            example = next(examples, None)
            unsaved += [example] if example else []
            more = example is not None
            self._report("Comparing the target with its sibling")
        return labels

    def _report(self, what: str) -> None:
        spent, seconds = self.state.now(), self._plan.seconds
        minutes, rest = divmod(max(0, round(seconds - spent)), 60)
        self._progress(min(1, spent / seconds), f"{minutes}:{rest:02} left. {what}")
