"""The model that is served."""

import time
from pathlib import Path

from ovspec import ContinuousBatchingPipeline
from ovspec.server.parsers.tool_formats import format_of
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.api.pipeline import input_processor
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text


class Model:
    def __init__(
        self, name: str, pipe: ContinuousBatchingPipeline, folder: Path, max_new_tokens: int
    ) -> None:
        """`max_new_tokens` is for a chat that sets no limit."""
        spec = read_target(folder)
        self.name, self.created, self.max_new_tokens = name, int(time.time()), max_new_tokens
        self.context, self.vocab_size = spec.context, spec.vocab_size
        self.tokenizer, self.default_config = pipe.get_tokenizer(), pipe.get_config
        self.processor = input_processor(pipe)
        self.template: str = self.tokenizer.get_original_chat_template() or ""
        self.format = format_of(self.template)
        self.vocabulary = self.processor.vocabulary
        added = self.processor.text_tokenizer.added
        self.mark_tokens = {added[mark] for mark in self.format.marks if mark in added}
        self.end_tokens = end_tokens(pipe.get_config())

    def tokens(self, prompt: str) -> list[int]:
        """Of a text to continue."""
        text.check_text(prompt, self.context)
        return self.processor.text_tokenizer.encode(prompt, add_special_tokens=True)
