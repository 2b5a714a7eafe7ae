"""One request's text and progress."""

import time
from itertools import count

from openvino_genai import GenerationFinishReason

from ovspec_conversion.errors import OvspecError
from ovspec_pipelines.config import UNLIMITED, GenerationConfig
from ovspec_pipelines.metrics import Record
from ovspec_pipelines.runners.base import Floats

_ids = count()


class Sequence:
    def __init__(self, prompt: list[int], config: GenerationConfig, context: int) -> None:
        if not prompt:
            raise OvspecError("The prompt has no tokens; give some text to continue.")
        self.id = next(_ids)
        self.config = config
        self.tokens = list(prompt)
        self.prompt_length = len(prompt)
        self.max_length = _max_length(len(prompt), config, context)
        self.stop_ids = config.stop_token_ids | {config.eos_token_id} - {-1}
        self.finish_reason = GenerationFinishReason.NONE
        self.record = Record(len(prompt), started=time.perf_counter())

        # How many tokens the target has cached. The last token never is: its logits come next.
        self.computed = 0
        # The target's hidden states for the last of those tokens, which the head has yet to read.
        self.hidden: list[Floats] = []

    @property
    def generated(self) -> list[int]:
        return self.tokens[self.prompt_length :]

    @property
    def uncomputed(self) -> int:
        return len(self.tokens) - self.computed

    @property
    def finished(self) -> bool:
        return bool(self.finish_reason != GenerationFinishReason.NONE)

    def append(self, token: int) -> None:
        self.tokens.append(token)
        if token in self.stop_ids and not self.config.ignore_eos:
            self.finish_reason = GenerationFinishReason.STOP
        elif len(self.tokens) == self.max_length:
            self.finish_reason = GenerationFinishReason.LENGTH

    def forget(self) -> None:
        """Its caches were taken away, so everything must be computed again."""
        self.computed = 0
        self.hidden = []


def _max_length(prompt: int, config: GenerationConfig, context: int) -> int:
    if prompt >= context:
        raise OvspecError(
            f"The prompt has {prompt} tokens and the model and its cache hold {context}, "
            "answer included; shorten it."
        )
    if config.max_new_tokens != UNLIMITED:  # As in GenAI and transformers, it outranks max_length.
        return min(prompt + int(config.max_new_tokens), context)
    if prompt >= config.max_length:
        raise OvspecError(
            f"The prompt has {prompt} tokens and max_length is {config.max_length}; "
            "raise it, or set max_new_tokens."
        )
    return min(config.max_length, context)
