"""The model that is served, and a request's settings in its terms."""

import json
import secrets
import time
from pathlib import Path
from typing import Any

from ovspec import ContinuousBatchingPipeline, GenerationConfig, StructuredOutputConfig
from ovspec.server.apis.protocol import Body
from ovspec.server.errors import ApiError
from ovspec.server.parsers.tool_formats import format_of
from ovspec.server.vocabulary import Vocabulary
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text

_SAME_NAMES = {
    "presence_penalty",
    "frequency_penalty",
    "repetition_penalty",
    "temperature",
    "min_p",
    "ignore_eos",
}


class Model:
    def __init__(
        self, name: str, pipe: ContinuousBatchingPipeline, folder: Path, max_new_tokens: int
    ) -> None:
        """`max_new_tokens` is for a chat that sets no limit."""
        spec = read_target(folder)
        self.name, self.created, self.max_new_tokens = name, int(time.time()), max_new_tokens
        self.context, self.vocab_size = spec.context, spec.vocab_size
        self.tokenizer, self._pipe = pipe.get_tokenizer(), pipe
        self.processor = pipe._frontend.processor
        self.template: str = self.tokenizer.get_original_chat_template() or ""
        self.format = format_of(self.template)
        self.vocabulary = Vocabulary(folder, spec.vocab_size, self.format.marks)
        self.end_tokens = end_tokens(pipe.get_config())

    def tokens(self, prompt: str) -> list[int]:
        """Of a text to continue."""
        text.check_text(prompt, self.context)
        return text.tokenize(self.tokenizer, text.Rendered(prompt, templated=False))

    def config(
        self, body: Body, schema: dict[str, Any] | None, **settings: Any
    ) -> GenerationConfig:
        """What a request leaves out is as the model's own generation_config.json has it."""
        if body.logit_bias:
            raise ApiError(400, "logit_bias is not supported; leave it out.", param="logit_bias")
        config = self._pipe.get_config()
        settings |= body.model_dump(include=_SAME_NAMES, exclude_none=True)
        if body.top_p is not None:
            settings["top_p"] = max(body.top_p, 1e-9)
        if body.top_k is not None:
            settings["top_k"] = max(body.top_k, 0)
        asked = (body.temperature, body.top_p, body.top_k, body.min_p, body.seed)
        if schema is not None:
            settings["structured_output_config"] = StructuredOutputConfig(
                json_schema=json.dumps(schema)
            )
        config.update_generation_config(
            **settings,
            do_sample=config.do_sample or body.n > 1 or any(each is not None for each in asked),
            rng_seed=secrets.randbits(63) if body.seed is None else body.seed % 2**64,
            num_return_sequences=body.n,
            stop_strings=set(
                filter(None, [body.stop] if isinstance(body.stop, str) else body.stop)
            ),
        )
        return config


def schema_of(body: Body) -> dict[str, Any] | None:
    wanted = body.response_format
    if wanted.type != "json_schema":
        return {"type": "object"} if wanted.type == "json_object" else None
    if wanted.json_schema is None:
        raise ApiError(400, "response_format has no json_schema; add one.", param="response_format")
    return wanted.json_schema.schema_
