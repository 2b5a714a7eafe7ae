"""A loaded model that writes text, as the APIs see it."""

from pathlib import Path

from ovspec import ContinuousBatchingPipeline
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.api.pipeline import input_processor
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.infill import INFILL_ENDS
from ovspec_pipelines.inputs.processor import ids_of


class Model:
    def __init__(
        self,
        name: str,
        pipe: ContinuousBatchingPipeline,
        folder: Path,
        max_new_tokens: int,
        tool_format: str | None = None,
        disk_cache: str = "off",
    ) -> None:
        """`max_new_tokens` is for a chat that sets no limit. `disk_cache` says what may be written
        to the disk: "openings", "conversations" or, with "off", nothing."""
        self.name, self.pipe, self.max_new_tokens = name, pipe, max_new_tokens
        self.disk_cache = disk_cache
        self.default_config = pipe.get_config
        self.processor = input_processor(pipe)
        self.context, self.vocab_size = self.processor.context, read_target(folder).vocab_size
        self.vocabulary = self.processor.vocabulary
        self.processor.tool_format = tool_format
        style = self.processor.chat
        self.choice, self.format, self.can_think = style.choice, style.format, style.can_think

        added, self._marks = self.processor.text_tokenizer.added, style.marks
        self.mark_tokens = set(self._marks.values())
        self._words = {n for n in added.values() if n < self.vocab_size} - self.mark_tokens
        self._words -= set(self.vocabulary.special)
        self.end_tokens = end_tokens(pipe.get_config())
        self.end_tokens |= {
            added[end] for end in (*self.format.end_tokens, *INFILL_ENDS) if end in added
        }

    def tokens(self, prompt: str) -> list[int]:
        """Tokenises a text to continue."""
        text.check_text(prompt, self.context)
        return ids_of(self.processor.tokenize(text.Rendered(prompt, templated=False)))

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
