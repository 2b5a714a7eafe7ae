"""Scripts from worker processes, since rendering them would keep the GPU waiting."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.data.template import Content, Slot, Template
from ovspec_pipelines.inputs.processor import ids_of

# Short texts teach most for their cost, but a head must also meet long passages, the end of a
# thought, and chats of thousands of tokens.
_STRETCHED_SHARE, _STRETCH = 0.15, 3
_LONG_CHAT_SHARE, _LONG_CHAT_PARTS = 0.006, 12
_PASSAGE = 64  # A slot of at least this many tokens is a passage.


def feed(target: Path, context: int, seed: int, workers: int) -> Iterator[Script]:
    loader = DataLoader(
        _Feed(target, context, seed),
        batch_size=64,
        collate_fn=list,
        num_workers=workers,
        prefetch_factor=8 if workers else None,
        multiprocessing_context="spawn" if workers else None,
    )
    return chain.from_iterable(iter(loader))


class _Feed(IterableDataset[Script]):
    def __init__(self, target: Path, context: int, seed: int) -> None:
        self._target, self._context, self._seed = target, context, seed

    def __iter__(self) -> Iterator[Script]:
        worker = get_worker_info()
        rng = Random(f"{self._seed} {worker.id if worker else 0}")
        scripts = Scripts(self._target, self._context, [], rng)
        while True:
            template, variables = scripts.choose()
            if (chance := rng.random()) < _LONG_CHAT_SHARE:
                parts = [scripts.prompts.conversation() for _ in range(_LONG_CHAT_PARTS)]
                template, variables = list(chain(*parts)), scripts.direct
            elif chance < _LONG_CHAT_SHARE + _STRETCHED_SHARE:
                template = _stretched(template)
            script = scripts.render(template, variables)
            if len(ids_of(script.steps[0][0])) < self._context:
                yield script


def _stretched(template: Template) -> Template:
    def longer(part: Content) -> Content:
        if isinstance(part, Slot) and (part.is_answer or part.least >= _PASSAGE):
            return replace(part, most=part.most * _STRETCH, least=part.least * _STRETCH)
        return part

    return [replace(message, parts=tuple(map(longer, message.parts))) for message in template]
