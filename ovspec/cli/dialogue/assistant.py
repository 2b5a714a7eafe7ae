"""Answers a rendered prompt on standard output."""

import argparse
import sys
from copy import copy
from dataclasses import dataclass, field

from ovspec import GenerationFinishReason, GenerationHandle, StructuredOutputConfig
from ovspec.cli import options, terminal
from ovspec.cli.dialogue.printer import DIM, printer_for
from ovspec.cli.dialogue.settings import AnswerSettings
from ovspec_pipelines.api.pipeline import input_processor
from ovspec_pipelines.chat.events import Event, Field, Text
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.inputs.opening import opening_tokens, shared_tokens
from ovspec_pipelines.inputs.processor import as_input
from ovspec_pipelines.inputs.text import Rendered
from ovspec_pipelines.inputs.vision.processor import Message

_COLOURS: dict[str | None, int] = {"head": 32, "lookup": 33, "lookup+head": 36}
LEGEND = "Green tokens were drafted by the head, yellow by the lookup, and cyan by both."


@dataclass
class Answer:
    texts: dict[Field, str] = field(default_factory=dict)  # the reasoning and the content
    finish_reason: GenerationFinishReason = GenerationFinishReason.NONE

    @property
    def interrupted(self) -> bool:
        return bool(self.finish_reason == GenerationFinishReason.NONE)


class Assistant:
    def __init__(self, args: argparse.Namespace, settings: AnswerSettings) -> None:
        """Loads the model."""
        args = copy(args)
        args.model = options.pulled_or(args.model, args.weight_format)
        with terminal.working("Loading"):
            folders = options.model_folders(args)
            self._pipe = options.pipeline(args, *folders, options.scheduling(args))
        self._keeps_all = args.disk_cache == "conversations"
        self.config = self._pipe.get_config()
        self.config.update_generation_config(**settings.changes)
        self.processor = input_processor(self._pipe)
        self.think, self.colour, self._schema = settings.think, False, settings.schema
        style = self.processor.chat
        self._format, self._marks, self.can_think = style.format, style.marks, style.can_think
        if args.think and not self.can_think:
            terminal.say("--think has no effect, since this model's template shows no thinking.")

    @property
    def effort(self) -> str | None:
        return None if self.think is None else "medium" if self.think else "none"

    def answer(self, prompt: Rendered, system: list[Message], files: str) -> Answer:
        """Ctrl-C ends the answer where it is. The prompt starts with the `system` message, if
        there is one, and then with the text of the `files`."""
        thinking = prompt.thinking if self.can_think else "off"
        plan, config = AnswerPlan(schema=self._schema, thinking=thinking), copy(self.config)
        if self._schema is not None:
            lark = Lark(self._marks)
            grammar = lark.source(self._format.grammar(lark, plan))
            config.structured_output_config = StructuredOutputConfig(grammar=grammar)
        tokens = self.processor.tokenize(prompt)
        if self._keeps_all:
            kept = self.processor.context
        elif prompt.templated:
            kept = opening_tokens(self.processor, tokens, system, effort=self.effort, files=files)
        else:
            kept = shared_tokens(self.processor, tokens, files, templated=False)
        config.disk_cache_tokens = kept
        handle = self._pipe.add_request(0, as_input(tokens), config)

        screen = _Screen(
            # A pipe gets the text as the model wrote it, unless JSON is expected there.
            parsed=prompt.templated and (sys.stdout.isatty() or self._schema is not None),
            colour=self.colour,
        )
        answer = self._follow(handle, OutputParser(self._format, plan), screen)
        self._report(handle, answer)
        return answer

    def _follow(self, handle: GenerationHandle, parser: OutputParser, screen: "_Screen") -> Answer:
        answer, vocabulary, tail = Answer(), self.processor.vocabulary, ""
        # The parser must also see those of the format's marks that are special tokens.
        plain, marked = Detokenizer(vocabulary), Detokenizer(vocabulary, set(self._marks.values()))

        def show(written: str, events: list[Event], drafter: str | None = None) -> None:
            texts = [event for event in events if isinstance(event, Text)]
            for name, text in texts:
                answer.texts[name] = answer.texts.get(name, "") + text
            screen.show(written, texts, drafter)

        try:
            self._read_prompt(handle)
            while update := handle.read():
                news = update[0]
                for token, drafter in zip(news.generated_ids, news.drafted_by, strict=True):
                    show(plain.add(token), parser.feed(marked.add(token)), drafter)
                tail, answer.finish_reason = news.text_tail, news.finish_reason
        except KeyboardInterrupt:
            handle.stop()
        show(plain.finish(tail), parser.feed(marked.finish(tail), last=True))
        screen.end()
        return answer

    def _read_prompt(self, handle: GenerationHandle) -> None:
        """Shows a bar, unless the prompt is read in one pass."""
        self._pipe.step()
        if (progress := handle.get_prompt_progress()).processed == progress.total:
            return
        with terminal.working("Reading the prompt") as update:
            while progress.processed < progress.total:
                status = f"Reading the prompt: {progress.processed} of {progress.total} tokens"
                update(progress.processed / progress.total, status)
                self._pipe.step()
                progress = handle.get_prompt_progress()

    def _report(self, handle: GenerationHandle, answer: Answer) -> None:
        metrics = handle.get_perf_metrics()
        if answer.finish_reason == GenerationFinishReason.LENGTH:
            count = metrics.get_num_generated_tokens()
            cure = "--max-new-tokens allows more"
            if count < self.config.max_new_tokens:
                cure = "the context is full"
            if answer.texts.keys() == {"reasoning_content"}:
                cure += ", and --no-think skips the thinking"
            terminal.say(f"The answer was cut at {count} tokens; {cure}.")
        terminal.say(str(metrics))


class _Screen:
    """If the answer is `parsed`, its reasoning is dimmed, or kept out of a pipe."""

    def __init__(self, *, parsed: bool, colour: bool) -> None:
        self._parsed, self._colours, self._thinking = parsed, _COLOURS if colour else {}, False
        self._content = printer_for(sys.stdout)
        aside = sys.stdout if sys.stdout.isatty() else sys.stderr
        self._reasoning, self._dim = printer_for(aside), DIM if aside.isatty() else None

    def show(self, written: str, texts: list[Text], drafter: str | None) -> None:
        colour = self._colours.get(drafter)
        if not self._parsed:
            self._content.write(written, colour)
            return
        for name, text in texts:
            if name == "reasoning_content":
                self._reasoning.write(text, self._dim)
            else:
                self._reasoning.write("\n\n" * self._thinking)
                self._content.write(text, colour)
            self._thinking = name == "reasoning_content"

    def end(self) -> None:
        (self._reasoning if self._thinking else self._content).write("\n")
