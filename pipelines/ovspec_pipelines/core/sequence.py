"""One answer being generated: its tokens, its stopping rules and its place in the caches."""

import copy
import time
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple, Self

from openvino_genai import GenerationFinishReason

from ovspec_conversion.storage.errors import ContextLengthError, OvspecError
from ovspec_pipelines.core.config import GenerationConfig, end_tokens
from ovspec_pipelines.core.grammar.matcher import Grammar
from ovspec_pipelines.core.image_spans import ImageSpans
from ovspec_pipelines.core.stats import RequestStats
from ovspec_pipelines.core.stop_strings import Scan, StopStrings
from ovspec_pipelines.core.validation import UNLIMITED

_ids = count()
_LONG_PREFIX = 256  # A shorter one is soon computed again.
_UNFINISHED = GenerationFinishReason.NONE


class TokenInfo(NamedTuple):
    """What is reported of a token besides its id."""

    logprob: float = 0.0
    top: tuple[tuple[int, float], ...] = ()  # the top-k tokens at its position
    drafter: str | None = None  # the drafter that proposed it


class Sequence:
    def __init__(
        self,
        prompt: list[int],
        config: GenerationConfig,
        context: int,
        stop_strings: StopStrings | None = None,
        grammar: Grammar | None = None,
        image_spans: ImageSpans | None = None,
    ) -> None:
        if not prompt:
            raise OvspecError("The prompt has no tokens; give some text to continue.")
        self.id = next(_ids)
        self.request = self.id  # Forks keep this id, so it also gives the order of arrival.
        self.sample = 0  # which of the request's answers this is
        self.config = config
        self._context = context
        self.stop_ids = end_tokens(config)
        self.max_length = _max_length(len(prompt), config, context)
        self.grammar = grammar
        self._stop_strings, self._scan = stop_strings, Scan()

        self.tokens = list(prompt)
        self.image_spans = image_spans
        self.prompt_length = len(prompt)
        self.token_infos: list[TokenInfo] = []  # one for each generated token
        self.needs_scores = True  # False saves a softmax over the vocabulary for each token.
        self.prompt_infos = [TokenInfo()]  # filled only if the prompt is to be scored
        self.stable = 0  # generated tokens that no stop string can take back
        self.tail = ""  # the start of a token that a stop string cut
        self.finish_reason = _UNFINISHED
        self.stats = RequestStats(len(prompt), started=time.perf_counter())

        # How many tokens the target has cached. The newest is cached only by the next pass.
        self.computed = 0
        self.admitted_length = 0  # its length when it last got a cache
        self.draft_lag = 0  # how many of the computed tokens the draft model's cache lacks
        # What each drafter keeps for this sequence. The values are immutable, so forks share them.
        self.drafter_state: dict[object, Any] = {}
        self.decoding = False  # whether its last token came from its last pass

    @property
    def generated(self) -> list[int]:
        return self.tokens[self.prompt_length :]

    @property
    def identity(self) -> list[int]:
        """The tokens as keys of the prefix cache, where each image's rows have their own ids."""
        return self.image_spans.identify(self.tokens) if self.image_spans else self.tokens

    @property
    def uncomputed(self) -> int:
        return len(self.tokens) - self.computed

    @property
    def settled(self) -> int:
        """How many tokens have their final entries in every cache, the head's included."""
        return self.computed - self.draft_lag

    @property
    def kept(self) -> int:
        """How many of the first tokens may have their entries written to the disk. An entry of the
        head's depends on the token after it, so the last that the request allows is left out."""
        allowed = self.config.disk_cache_tokens
        return allowed - 1 if min(allowed, len(self.tokens)) > _LONG_PREFIX else 0

    @property
    def scoring_prompt(self) -> bool:
        wanted = self.config.echo and self.config.logprobs > 0
        return wanted and len(self.prompt_infos) < self.prompt_length

    @property
    def finished(self) -> bool:
        return self.finish_reason is not _UNFINISHED

    @property
    def stop_string(self) -> str:
        """The stop string that ended the answer, if one did."""
        return self._scan.match

    def append(self, token: int, info: TokenInfo = TokenInfo()) -> None:  # noqa: B008
        self.tokens.append(token)
        self.token_infos.append(info)
        self.decoding = True
        if self.config.max_new_tokens == 0:  # The request only scores its prompt.
            self.finish_reason = GenerationFinishReason.LENGTH
            return

        stopped = token in self.stop_ids and not self.config.ignore_eos
        if self.grammar and not stopped:
            stopped = self.grammar.advance(token)
        scan = None
        if self._stop_strings:
            scan = self._scan = self._stop_strings.advance(self._scan, token)
        if stopped or (scan and scan.stopped):
            self.finish_reason = GenerationFinishReason.STOP
        elif len(self.tokens) == self.max_length:
            self.finish_reason = GenerationFinishReason.LENGTH

        if scan and (scan.stopped or not self.finished):
            self.stable, self.tail = scan.stable, scan.tail
        else:
            self.stable = len(self.token_infos)

    def resume(self, tokens: list[int], config: GenerationConfig) -> None:
        """Makes `tokens` the prompt of a new answer. They must start with the computed tokens."""
        assert tokens[: self.computed] == self.tokens[: self.computed]
        self.max_length = _max_length(len(tokens), config, self._context)
        self.tokens, self.prompt_length, self.config = tokens, len(tokens), config
        self.stop_ids = end_tokens(config)
        self.token_infos, self.stable, self.finish_reason = [], 0, _UNFINISHED
        self._scan = Scan()

    def stop(self) -> None:
        self.finish_reason = GenerationFinishReason.STOP

    def fork(self) -> Self:
        """An independent copy. The scheduler gives the copy its cache blocks."""
        twin = copy.copy(self)
        twin.id = next(_ids)
        twin.tokens, twin.token_infos = self.tokens[:], self.token_infos[:]
        twin.drafter_state = dict(self.drafter_state)
        twin.grammar = self.grammar and self.grammar.fork()
        twin.stats = replace(self.stats, steps=self.stats.steps[:])
        return twin

    def start_from(self, prefix: "Sequence") -> None:
        """Takes over what `prefix` has computed. The scheduler gives it the cache blocks."""
        assert self.tokens[:-1][: prefix.computed] == prefix.tokens[: prefix.computed]
        self.computed, self.draft_lag = prefix.computed, prefix.draft_lag
        self.admitted_length = prefix.admitted_length
        self.drafter_state = dict(prefix.drafter_state)

    def forget(self) -> None:
        """After preemption, the sequence has no cache and its tokens must be computed again."""
        self.computed = self.draft_lag = 0
        self.drafter_state = {}
        self.decoding = False


def _max_length(prompt: int, config: GenerationConfig, context: int) -> int:
    if prompt >= context:
        raise ContextLengthError(
            f"The prompt has {prompt} tokens and the model and its cache hold {context}, "
            "answer included; shorten it.",
            prompt,
            context,
        )
    if config.max_new_tokens != UNLIMITED:  # As in GenAI and transformers, it outranks max_length.
        return min(prompt + config.max_new_tokens, context)
    if prompt >= config.max_length:
        raise OvspecError(
            f"The prompt has {prompt} tokens and max_length is {config.max_length}; "
            "raise it, or set max_new_tokens."
        )
    return min(config.max_length, context)
