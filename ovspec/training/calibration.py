"""Text for data-aware compression, which the target writes itself."""

from pathlib import Path

from ovspec.training.data.generator import DataGenerator

_TOKENS = 6000


def written_by(target: Path) -> list[list[int]]:
    generator, texts = DataGenerator(target, (), [], seed=0), list[list[int]]()
    while sum(map(len, texts)) + generator.in_hand < _TOKENS:
        texts += [example.tokens.tolist() for example in generator.step()]
    return texts + [example.tokens.tolist() for example in generator.unfinished()]
