"""Text for data-aware compression, which the target writes itself."""

from pathlib import Path

from ovspec.training.data.generator import Writer

_TOKENS = 6000


def written_by(target: Path) -> list[list[int]]:
    writer, texts = Writer(target, (), [], seed=0), list[list[int]]()
    while sum(map(len, texts)) + writer.in_hand < _TOKENS:
        texts += [example.tokens.tolist() for example in writer.step()]
    return texts + [example.tokens.tolist() for example in writer.unfinished()]
