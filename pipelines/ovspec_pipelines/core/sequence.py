"""One text being generated, and everything that goes with it."""

import copy
import time
from dataclasses import replace
from itertools import count
from typing import NamedTuple, Self

from openvino_genai import GenerationFinishReason

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.api.metrics import Record
from ovspec_pipelines.core.acceptance import Account
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import GenerationConfig, end_tokens
from ovspec_pipelines.core.grammar import Grammar
from ovspec_pipelines.core.image_spans import Images
from ovspec_pipelines.core.stop_strings import StopStrings
from ovspec_pipelines.core.validation import UNLIMITED

_ids = count()
_UNFINISHED = GenerationFinishReason.NONE


class Note(NamedTuple):
    """What is reported of a token besides its id."""

    logprob: float = 0.0
    top: tuple[tuple[int, float], ...] = ()  # the likeliest tokens in its place
    drafter: str | None = None  # who guessed it


class Sequence:
    def __init__(
        self,
        prompt: list[int],
        config: GenerationConfig,
        context: int,
        stop_strings: StopStrings | None = None,
        grammar: Grammar | None = None,
        images: Images | None = None,
    ) -> None:
        if not prompt:
            raise OvspecError("The prompt has no tokens; give some text to continue.")
        self.id = next(_ids)
        self.request = self.id  # Forks keep it, so it also gives the order of arrival.
        self.sample = 0  # which of the request's answers this is
        self.config = config
        self.stop_ids = end_tokens(config)
        self.max_length = _max_length(len(prompt), config, context)
        self.grammar = grammar
        self._stop_strings = stop_strings

        self.tokens = list(prompt)
        self.images = images
        self.prompt_length = len(prompt)
        self.notes: list[Note] = []  # one for each generated token
        self.prompt_notes = [Note()]  # filled only if the prompt is to be scored
        self.stable = 0  # generated tokens that are in the answer for good; see Scan
        self.tail = ""
        self.finish_reason = _UNFINISHED
        self.record = Record(len(prompt), started=time.perf_counter())

        # How many tokens the target has cached. The last is not, until its logits are needed.
        self.computed = 0
        # The target's hidden states for the last of those tokens, which the head has yet to read.
        self.hidden: list[Floats] = []
        self.decoding = False  # whether its last token came from its last pass
        self.account = Account()

    @property
    def generated(self) -> list[int]:
        return self.tokens[self.prompt_length :]

    @property
    def identity(self) -> list[int]:
        """Its tokens, as the prefix cache must tell them apart."""
        return self.images.identify(self.tokens) if self.images else self.tokens

    @property
    def uncomputed(self) -> int:
        return len(self.tokens) - self.computed

    @property
    def settled(self) -> int:
        """How many tokens have their final entries in every cache, the head's included."""
        return self.computed - len(self.hidden)

    @property
    def scoring_prompt(self) -> bool:
        wanted = self.config.echo and self.config.logprobs > 0
        return wanted and len(self.prompt_notes) < self.prompt_length

    @property
    def finished(self) -> bool:
        return self.finish_reason is not _UNFINISHED

    def append(self, token: int, note: Note = Note()) -> None:  # noqa: B008
        self.tokens.append(token)
        self.notes.append(note)
        self.decoding = True
        if self.config.max_new_tokens == 0:  # It was run for its prompt's scores alone.
            self.finish_reason = GenerationFinishReason.LENGTH
            return

        stopped = token in self.stop_ids and not self.config.ignore_eos
        if self.grammar and not stopped:
            stopped = self.grammar.advance(token)
        scan = self._stop_strings and self._stop_strings.scan(self.generated, self.stable)
        if stopped or (scan and scan.stopped):
            self.finish_reason = GenerationFinishReason.STOP
        elif len(self.tokens) == self.max_length:
            self.finish_reason = GenerationFinishReason.LENGTH

        if scan and (scan.stopped or not self.finished):
            self.stable, self.tail = scan.stable, scan.tail
        else:
            self.stable = len(self.notes)

    def fork(self) -> Self:
        """A copy that can go its own way. The scheduler gives it a cache."""
        twin = copy.copy(self)
        twin.id = next(_ids)
        twin.tokens, twin.notes, twin.hidden = self.tokens[:], self.notes[:], self.hidden[:]
        twin.account = copy.deepcopy(self.account)
        twin.grammar = self.grammar and self.grammar.fork()
        twin.record = replace(self.record, passes=self.record.passes[:])
        return twin

    def forget(self) -> None:
        """Its caches were taken away, so its tokens must be computed again."""
        self.computed = 0
        self.hidden = []
        self.decoding = False


def _max_length(prompt: int, config: GenerationConfig, context: int) -> int:
    if prompt >= context:
        raise OvspecError(
            f"The prompt has {prompt} tokens and the model and its cache hold {context}, "
            "answer included; shorten it."
        )
    if config.max_new_tokens != UNLIMITED:  # As in GenAI and transformers, it outranks max_length.
        return min(prompt + config.max_new_tokens, context)
    if prompt >= config.max_length:
        raise OvspecError(
            f"The prompt has {prompt} tokens and max_length is {config.max_length}; "
            "raise it, or set max_new_tokens."
        )
    return min(config.max_length, context)
