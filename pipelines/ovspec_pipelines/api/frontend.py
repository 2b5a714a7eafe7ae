"""What the public pipelines have in common: a loaded model that takes prompts and gives answers."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from openvino_genai import ChatHistory, GenerationStatus, Tokenizer

from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.errors import ContextLengthError, OvspecError
from ovspec_conversion.storage.hub import Source
from ovspec_conversion.storage.snapshot import Snapshot
from ovspec_pipelines.api.builder import build_engine
from ovspec_pipelines.api.metrics import PerfMetrics
from ovspec_pipelines.api.streaming import Stream, Streamer
from ovspec_pipelines.chat.tags.grammar import to_lark
from ovspec_pipelines.core.config import GenerationConfig, end_tokens
from ovspec_pipelines.core.grammar.matcher import Grammars
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.stop_strings import StopStrings
from ovspec_pipelines.core.validation import Flag, Positive, checked, copy_of
from ovspec_pipelines.engine.request import GenerationOutput, Request, Update, merge
from ovspec_pipelines.engine.shared_engine import SharedEngine
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import load_images
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of
from ovspec_pipelines.inputs.tokenizer import JsonTokenizer
from ovspec_pipelines.inputs.tokenizer_damage import warn_of_damage
from ovspec_pipelines.inputs.vision.chat_images import ChatImages
from ovspec_pipelines.inputs.vision.processor import MultimodalPrompt
from ovspec_pipelines.runners.inference import exit_guard

Prompt: TypeAlias = str | ChatHistory | list[int] | MultimodalPrompt
log = logging.getLogger("ovspec")


class Frontend:
    def __init__(
        self, source: Source, device: str, tokenizer: Tokenizer | None, settings: Mapping[str, Any]
    ) -> None:
        started = time.perf_counter()
        settings = dict(settings)
        if (image_tokens := settings.pop("max_image_tokens", None)) is not None:
            image_tokens = checked("max_image_tokens", image_tokens, Positive)
        parse_special = settings.pop("parse_special_tokens", False)
        self.tokenizer: Tokenizer

        def read_tokenizer(folder: Path) -> None:
            self._snapshot = Snapshot([folder])
            self.tokenizer = tokenizer or text.read_tokenizer(folder)

        engine, target = build_engine(source, device, read_tokenizer, **settings)
        folder = target.folder
        self.shared_engine = SharedEngine(engine)
        self.defaults = text.read_defaults(folder, self.tokenizer)
        self.vocab_size = read_target(folder).vocab_size
        self.chat: list[dict[str, str]] | None = None  # between start_chat and finish_chat
        limits = self._limits = engine.target.limits
        self._drafts = bool(engine.drafters)
        caching = getattr(settings.get("scheduler_config"), "enable_prefix_caching", True)
        self.processor = InputProcessor(
            folder,
            self.tokenizer,
            limits.context,
            target.placement,
            image_tokens,
            caching,
            limits.prompt,
            callers_tokenizer=tokenizer is not None,
            parse_special_tokens=checked("parse_special_tokens", parse_special, Flag),
        )
        self._vocabulary = self.processor.vocabulary
        if isinstance(self.processor.text_tokenizer, JsonTokenizer):
            warn_of_damage(folder, self.processor.text_tokenizer)
        self._chat_images = ChatImages()
        added = self.processor.text_tokenizer.added
        added = {spelling: token for spelling, token in added.items() if token < self.vocab_size}
        tags = partial(to_lark, added=added, special=self._vocabulary.special)
        self._grammars = Grammars(folder, self.vocab_size, sorted(end_tokens(self.defaults)), tags)
        self._warned: set[str] = set()
        self._snapshot.check()  # All that was read is of one model.
        self._load_seconds = time.perf_counter() - started

    def config(self, base: object, /, **changes: Any) -> GenerationConfig:
        """A checked copy, which the caller's later changes cannot reach."""
        config = copy_of(GenerationConfig, self.defaults if base is None else base, **changes)
        # A config made from scratch still has to know where the model's answers end.
        if config.eos_token_id == -1:
            config.eos_token_id = self.defaults.eos_token_id
        config.stop_token_ids = config.stop_token_ids or self.defaults.stop_token_ids
        config.validate()
        self._warn_of_idle_settings(config)
        return config

    def restart_chat(self, opening: list[dict[str, str]] | None) -> None:
        self.chat, self._chat_images = opening, ChatImages()

    @exit_guard
    def request(
        self,
        prompt: Prompt,
        config: GenerationConfig,
        images: Any = None,
        chat_images: ChatImages | None = None,
    ) -> Request:
        """Checks and prepares a request, so that a bad one never reaches the engine."""
        started, seconds = time.perf_counter(), dict[str, float]()
        limits = self._limits
        context = limits.context
        images = load_images(images)
        for image in images if isinstance(prompt, ChatHistory) else ():
            image.pixels()  # A history remembers its images, so a damaged one must not get there.
        if isinstance(prompt, str | ChatHistory):
            with _timed(seconds, "template"):
                rendered = self.processor.render(
                    prompt, images, config.apply_chat_template, chat_images
                )
            with _timed(seconds, "tokenization"):
                prompt = self.processor.tokenize(rendered)
        elif images:
            raise OvspecError("Token ids cannot have images; give the prompt as text.")
        tokens = ids_of(prompt)
        text.check_ids([*tokens, *config.logit_bias], self.vocab_size)
        if len(prompt) > limits.prompt > 0:
            raise ContextLengthError(
                f"The prompt has {len(prompt)} tokens and the NPU was compiled for "
                f"{limits.prompt}; shorten it, or raise the property MAX_PROMPT_LEN.",
                len(prompt),
                limits.prompt,
            )
        grammar = stops = None
        if config.structured_output_config:
            with _timed(seconds, "grammar"):
                grammar = self._grammars.compile(config.structured_output_config)
        if config.stop_strings:
            include = config.include_stop_str_in_output
            stops = StopStrings(config.stop_strings, include, self._vocabulary)
        sequence = Sequence(tokens, config, context, stops, grammar)
        if isinstance(prompt, MultimodalPrompt):
            with _timed(seconds, "images"):
                sequence.image_spans = self.processor.encode_images(prompt, config.cache_salt)
        sequence.stats.started, sequence.stats.seconds = started, seconds
        return Request(sequence)

    def answer(
        self,
        prompts: list[Prompt],
        configs: list[GenerationConfig],
        streamer: Streamer | None,
        images: list[Any] | None = None,
    ) -> list[tuple[Request, list[GenerationOutput]]]:
        """Runs prompts to their ends. In a chat, a string is the user's next message."""
        asked, images = None, images or [None] * len(prompts)
        if self.chat is not None and not all(isinstance(p, ChatHistory) for p in prompts):
            if len(prompts) != 1 or not isinstance(prompts[0], str):
                raise OvspecError("A chat takes one string at a time; call finish_chat first.")
            if prompts[0] or images[0] is None:
                text.check_text(prompts[0])
            asked = [*self.chat, {"role": "user", "content": prompts[0]}]
            prompts = [ChatHistory(asked)]
        # A copy, so that a turn that fails leaves the chat's images as they were.
        chat_images = copy(self._chat_images) if asked else None
        requests = [
            self.request(*each, chat_images) for each in zip(prompts, configs, images, strict=True)
        ]
        answers = self._run(requests, streamer)
        if (
            asked
            and chat_images
            and self.chat is not None
            and requests[0].status != GenerationStatus.CANCEL
        ):
            first, echoed = answers[0][0], len(requests[0].echo)
            reply = self._vocabulary.decode(first.generated_ids[echoed:], first.text_tail)
            self.chat = [*asked, {"role": "assistant", "content": reply}]
            self._chat_images = chat_images
        return list(zip(requests, answers, strict=True))

    @exit_guard
    def decode(self, request: Request, answers: list[GenerationOutput]) -> list[str]:
        with _timed(request.records[0].seconds, "detokenization"):
            return [self._vocabulary.decode(a.generated_ids, a.text_tail) for a in answers]

    def metrics(self, requests: list[Request]) -> PerfMetrics:
        records = (record for request in requests for record in request.records)
        return PerfMetrics(records, self._load_seconds)

    def _run(
        self, requests: list[Request], streamer: Streamer | None
    ) -> list[list[GenerationOutput]]:
        stream = None if streamer is None else Stream(streamer, self._vocabulary)
        if stream and (count := sum(r.config.num_return_sequences for r in requests)) != 1:
            raise OvspecError(f"A streamer takes one answer, not {count}; ask for them singly.")
        try:
            for request in requests:
                self.shared_engine.submit(request)
            answers = [self._collect(request, stream) for request in requests]
        except BaseException:
            if stream:
                stream.abandon()
            raise
        finally:  # An error or Ctrl-C ends this call's requests, and no others.
            for request in requests:
                self.shared_engine.end(request, GenerationStatus.CANCEL)
            self.shared_engine.tidy()
        if stream:
            stream.end()
        return answers

    def _collect(self, request: Request, stream: Stream | None) -> list[GenerationOutput]:
        answers: Update = {}
        while update := self.read(request):
            if stream:
                stream.write(update[0])
            merge(answers, update)
            if stream and stream.status is not None:
                self.shared_engine.end(request, stream.status)
                self.shared_engine.tidy()
                request.status = stream.status  # Even if the engine had just finished it.
                echoed = len(request.echo)
                request.records[0].delivered = max(0, len(answers[0].generated_ids) - echoed)
                break
        return [answers[number] for number in sorted(answers)]

    def read(self, request: Request) -> Update:
        """The next update, stepping the engine until there is one. Empty once there are no more."""
        while request.running and not request.updates:
            self.shared_engine.step()
        if request.updates:
            return request.updates.popleft()
        if request.error:
            raise request.error
        return {}

    def _warn_of_idle_settings(self, config: GenerationConfig) -> None:
        """Warns once of each setting that has no effect. GenAI accepts them, so none is refused."""
        idle = {}
        if not config.do_sample:
            for name in ("temperature", "top_k", "top_p", "min_p"):
                usual = (getattr(self.defaults, name), getattr(GenerationConfig, name), 0)
                idle[f"{name} has no effect without do_sample=True."] = (
                    getattr(config, name) not in usual
                )
        if not self._drafts:
            idle["Draft settings have no effect without a draft_model or prompt_lookup=True."] = (
                config.is_assisting_generation() or config.is_tree_search()
            )
        for message in sorted({message for message, holds in idle.items() if holds} - self._warned):
            self._warned.add(message)
            log.warning(message)


@contextmanager
def _timed(seconds: dict[str, float], stage: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    seconds[stage] = time.perf_counter() - started
