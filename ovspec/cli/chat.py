import argparse
import contextlib
import sys

from ovspec import ContinuousBatchingPipeline, GenerationConfig, OvspecError
from ovspec.cli import options, terminal
from ovspec_pipelines.api.pipeline import input_processor
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.inputs.input_image import InputImage
from ovspec_pipelines.inputs.processor import TEXT_ONLY, Tokens, as_input
from ovspec_pipelines.inputs.vision.processor import Message

Messages = list[Message]
_COLOURS: dict[str | None, int] = {"head": 32, "lookup": 33, "lookup+head": 36}
_LEGEND = "Green tokens were drafted by the head, yellow by the lookup, and cyan by both."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_generation(parser)
    parser.add_argument(
        "--colour", "--color", action="store_true", help="colour tokens by who drafted them"
    )


def run(args: argparse.Namespace) -> None:
    images = options.read_images(args.images)
    pipe, config = options.load(args)
    if not pipe.get_tokenizer().chat_template:
        raise OvspecError(f"{args.model} has no chat template; use `ovspec generate` with it.")
    chat = _Chat(pipe, config, [*options.opening_messages(args)])
    chat.show(images)
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives input() line editing)
        terminal.say(
            "Ctrl-C stops an answer. Commands: /clear, /colour, /image FILE, /exit (or Ctrl-D)."
        )

    colour = args.colour
    if colour:
        terminal.say(_LEGEND)
    while (line := _read_line()).lower() != "/exit":
        if line.lower() == "/clear":
            chat.turns, chat.images = [], []
        elif line.lower() in ("/colour", "/color"):
            colour = not colour
            terminal.say(_LEGEND if colour else "Colours are off.")
        elif line:
            try:
                command, _, path = line.partition(" ")
                if command.lower() == "/image":  # A file dropped on a terminal comes in quotes.
                    chat.show(options.read_images([path.strip().strip("'\"")]))
                else:
                    chat.ask(line, colour)
            except OvspecError as error:
                terminal.say(str(error))


def _read_line() -> str:
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    try:
        return input("> " if interactive else "").removeprefix("\N{BYTE ORDER MARK}").strip()
    except EOFError:
        return "/exit"
    except UnicodeDecodeError:
        raise OvspecError("Standard input is not UTF-8 text; save it as UTF-8.") from None
    except KeyboardInterrupt:
        if not interactive:
            raise
        terminal.stream("\n")  # As in a shell, it drops the line.
        return ""


class _Chat:
    def __init__(
        self,
        pipe: ContinuousBatchingPipeline,
        config: GenerationConfig,
        opening: Messages,
    ) -> None:
        self._pipe, self._config, self._opening = pipe, config, opening
        self._processor = input_processor(pipe)
        self.turns: Messages = []
        self.images: list[InputImage] = []  # for the next message

    def show(self, images: list[InputImage]) -> None:
        if images and not self._processor.vision:
            raise OvspecError(TEXT_ONLY)
        self.images += images

    def ask(self, question: str, colour: bool) -> None:
        asked, self.images = {"role": "user", "content": [*self.images, question]}, []
        turns = self._fitting([*self.turns, asked])
        handle = self._pipe.add_request(0, as_input(self._tokens(turns)), self._config)
        if len(turns) <= len(self.turns):
            terminal.say("The context was full, so the oldest turns were dropped.")

        detokenizer, pieces = Detokenizer(self._processor.vocabulary), []
        try:
            while update := handle.read():
                for token, drafter in zip(
                    update[0].generated_ids, update[0].drafted_by, strict=True
                ):
                    pieces.append(detokenizer.add(token))
                    terminal.stream(pieces[-1], _COLOURS.get(drafter) if colour else None)
        except KeyboardInterrupt:  # What was shown stays in the chat.
            handle.stop()
        pieces.append(detokenizer.finish())
        terminal.stream(pieces[-1] + "\n")
        terminal.say_statistics(handle.get_perf_metrics())
        answer = self._processor.chat.escaper.escape("".join(pieces))
        self.turns = [*turns, {"role": "assistant", "content": answer}]

    def _fitting(self, turns: Messages) -> Messages:
        """Drops the oldest exchanges if there would be no room to answer.

        A cut frees half the room, because after each cut the rest must be prefilled again.
        """
        context = self._processor.context
        room = context - min(self._config.max_new_tokens, context // 2)
        room = min(room, self._processor.max_prompt)
        if len(self._tokens(turns)) > room:
            while len(turns) > 1 and len(self._tokens(turns)) > room // 2:
                turns = turns[2:]
        return turns

    def _tokens(self, turns: Messages) -> Tokens:
        return self._processor.tokenize(self._processor.render_chat(self._opening + turns))
