"""The model that is served."""

import time
from pathlib import Path

from ovspec import ContinuousBatchingPipeline
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.api.pipeline import input_processor
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text


class Model:
    def __init__(
        self,
        name: str,
        pipe: ContinuousBatchingPipeline,
        folder: Path,
        max_new_tokens: int,
        tool_format: str | None = None,
    ) -> None:
        """`max_new_tokens` is for a chat that sets no limit."""
        spec = read_target(folder)
        self.name, self.created, self.max_new_tokens = name, int(time.time()), max_new_tokens
        self.context, self.vocab_size = spec.context, spec.vocab_size
        self.default_config = pipe.get_config
        self.processor = input_processor(pipe)
        self.vocabulary = self.processor.vocabulary
        self.processor.tool_format = tool_format
        self.choice = self.processor.chat.choice
        self.format = form = FORMATS[self.choice.name]

        added = self.processor.text_tokenizer.added
        self._marks = {mark: added[mark] for mark in form.marks if mark in added}
        self.mark_tokens = set(self._marks.values())
        self._words = {n for n in added.values() if n < self.vocab_size} - self.mark_tokens
        self._words -= set(self.vocabulary.special)
        self.end_tokens = end_tokens(pipe.get_config())
        self.end_tokens |= {added[end] for end in form.end_tokens if end in added}
        self.can_think = any(
            mark in added or mark in self.processor.template for mark in form.thinking
        )

    def tokens(self, prompt: str) -> list[int]:
        """Tokenises a text to continue."""
        text.check_text(prompt, self.context)
        return self.processor.text_tokenizer.encode(prompt, add_special_tokens=True)

    def lark(self) -> Lark:
        return Lark(self._marks, self._words)

    def describe_format(self) -> str:
        if not self.processor.template:
            return "The model has no chat template, so it serves only /v1/completions."
        if self.choice.guessed:
            return (
                f"Tool calls: guessing the {self.choice.name} format, as the chat template shows "
                "no known one; --tool-format names another."
            )
        return f"Tool calls: the {self.choice.name} format."
