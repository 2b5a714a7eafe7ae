"""LLMPipeline: text in, text out."""

import threading
import time
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from openvino_genai import (
    ChatHistory,
    GenerationFinishReason,
    StreamerBase,
    StreamingStatus,
    TextStreamer,
    Tokenizer,
)

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.sources import Source
from ovspec_pipelines import text
from ovspec_pipelines.assembly import assemble
from ovspec_pipelines.config import GenerationConfig
from ovspec_pipelines.metrics import PerfMetrics
from ovspec_pipelines.results import DecodedResults, EncodedResults, as_text
from ovspec_pipelines.sequence import Sequence

Streamer: TypeAlias = Callable[[str], Any] | StreamerBase


class LLMPipeline:
    def __init__(
        self,
        models_path: Source,
        device: str = "CPU",
        config: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        """Loads a converted folder, an IR folder, a checkpoint or a Hugging Face id.

        Settings, by keyword or in `config`: draft_model, prompt_lookup, exact, kernels,
        scheduler_config, and any OpenVINO property of the device.
        """
        self._parts = assemble(models_path, device, **{**(config or {}), **settings})
        self._defaults = self._parts.defaults
        self._lock = threading.Lock()

    def get_tokenizer(self) -> Tokenizer:
        return self._parts.tokenizer

    def get_generation_config(self) -> GenerationConfig:
        return GenerationConfig._copy_of(self._defaults)

    def set_generation_config(self, config: GenerationConfig) -> None:
        self._defaults = self._config(config, {})

    def generate(
        self,
        inputs: Any,
        generation_config: GenerationConfig | None = None,
        streamer: Streamer | None = None,
        **settings: Any,
    ) -> Any:
        """Answers a string (with a str), a list of strings or a ChatHistory (DecodedResults), or
        token ids in a Tensor or TokenizedInputs (EncodedResults).

        Keywords override the settings of `generation_config`.
        """
        started = time.perf_counter()
        config = self._config(generation_config or self._defaults, settings)
        context = self._parts.engine.target.limits.context
        sequences = [Sequence(p, config, context) for p in self._prompts(inputs, config, context)]
        for sequence in sequences:
            sequence.record.started = started
        if streamer is not None and len(sequences) != 1:
            raise OvspecError(
                f"A streamer takes one prompt, not {len(sequences)}; send them singly."
            )
        if callable(streamer):
            streamer = TextStreamer(self._parts.tokenizer, streamer)
        with self._lock:
            self._run(sequences, streamer)

        reasons = [sequence.finish_reason for sequence in sequences]
        metrics = PerfMetrics([s.record for s in sequences], self._parts.load_seconds)
        if text.is_tokens(inputs):
            return EncodedResults(reasons, metrics, [s.generated for s in sequences])
        texts = [self._parts.tokenizer.decode(s.generated) for s in sequences]
        results = DecodedResults(reasons, metrics, texts)
        return as_text(results) if isinstance(inputs, str) else results

    def _config(self, base: GenerationConfig, settings: dict[str, Any]) -> GenerationConfig:
        config = GenerationConfig._copy_of(base, **settings)
        # A config made from scratch still has to know where the model's answers end.
        if config.eos_token_id == -1:
            config.eos_token_id = self._defaults.eos_token_id
        config.stop_token_ids = config.stop_token_ids or self._defaults.stop_token_ids
        if config.num_assistant_tokens and not self._parts.engine.drafters:
            raise OvspecError(
                "num_assistant_tokens is set but nothing drafts; "
                "give the pipeline a draft_model or prompt_lookup=True."
            )
        return config

    def _prompts(self, inputs: Any, config: GenerationConfig, context: int) -> list[list[int]]:
        if text.is_tokens(inputs):
            return text.token_rows(inputs, self._parts.vocab_size)
        if isinstance(inputs, str | ChatHistory):
            inputs = [inputs]
        elif not (isinstance(inputs, list | tuple) and all(isinstance(p, str) for p in inputs)):
            raise OvspecError(
                "generate takes a string, a list of strings, a ChatHistory, a Tensor or "
                f"TokenizedInputs, not {inputs!r:.40}."
            )
        tokenizer = self._parts.tokenizer
        return [text.encode(tokenizer, p, config.apply_chat_template, context) for p in inputs]

    def _run(self, sequences: list[Sequence], streamer: StreamerBase | None) -> None:
        engine = self._parts.engine
        try:
            for sequence in sequences:
                engine.scheduler.add(sequence)
            while engine.scheduler:
                for sequence in engine.step():
                    if streamer is not None and not _stream(sequence, streamer):
                        engine.scheduler.remove(sequence)
        finally:  # After an exception or Ctrl-C, the next call starts with an empty engine.
            for sequence in sequences:
                engine.scheduler.remove(sequence)
        if streamer is not None:
            streamer.end()


def _stream(sequence: Sequence, streamer: StreamerBase) -> bool:
    """Writes the last pass's tokens. If told to stop, ends the text at the token just written."""
    record, total = sequence.record, len(sequence.tokens)
    first = total - record.passes[-1].tokens
    for position in range(first, total):
        if streamer.write(sequence.tokens[position]) not in (None, False, StreamingStatus.RUNNING):
            del sequence.tokens[position + 1 :]
            record.passes[-1] = record.passes[-1]._replace(tokens=position + 1 - first)
            sequence.finish_reason = GenerationFinishReason.STOP
            return False
    return True
