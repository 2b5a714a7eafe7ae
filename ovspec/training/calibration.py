"""Text for data-aware compression, which the target writes itself."""

from pathlib import Path

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data.generator import DataGenerator
from ovspec.training.data.scripts import processor_for
from ovspec_conversion.storage.progress import track
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.parallel_sampling import ParallelSampling
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

_TOKENS = 6000
_LENGTH = 50  # The same for every text, so that they are read back as one batch.
# Model-written, and unlike each other, so that few tokens reach many of a model's features.
_OPENINGS = (
    "The history of",
    "Officials said on Tuesday that",
    "Question: Why do",
    "Problem: A farmer has 36",
    "import os\n\ndef",
    "She had never expected",
    "Dear colleagues,\n\n",
    "In this paper, we",
    '{"name": "',
    "Die Regierung hat",
    "How to make",
    "The film was released in",
    "I think the best way to",
    "After the match, the",
    "Theorem. Let",
    "El proyecto de",
)


def continued_by(target: Path) -> list[list[int]]:
    """800 tokens. They have no chat template, whose preamble alone can be 250."""
    runner = load_target(ModelRef(target, place()), SchedulerConfig(cache_size=1))
    tokenizer = processor_for(target, runner.limits.context).text_tokenizer
    engine, sequences = Engine(runner, []), []
    for seed, opening in enumerate(_OPENINGS):
        prompt = tokenizer.encode(opening, add_special_tokens=True)
        config = GenerationConfig(
            max_new_tokens=_LENGTH - len(prompt), do_sample=True, rng_seed=seed, ignore_eos=True
        )
        sequences.append(Sequence(prompt, config, runner.limits.context))
        engine.add(ParallelSampling(sequences[-1]))
    for _ in track(range(_LENGTH - min(len(each.tokens) for each in sequences)), "Writing"):
        engine.step_or_raise()
    return [sequence.tokens for sequence in sequences]


def written_by(target: Path) -> list[list[int]]:
    """Conversations, as a head is trained on."""
    generator, texts = DataGenerator(target, (), [], seed=0), list[list[int]]()
    while sum(map(len, texts)) + generator.in_hand < _TOKENS:
        texts += [example.tokens.tolist() for example in generator.step()]
    return texts + [example.tokens.tolist() for example in generator.unfinished()]
