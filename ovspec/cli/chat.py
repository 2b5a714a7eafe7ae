import argparse
import contextlib
import signal
import sys

from ovspec import ChatHistory, DecodedResults, LLMPipeline, OvspecError
from ovspec.cli import options, terminal

Messages = list[dict[str, str]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_generation(parser)


def run(args: argparse.Namespace) -> None:
    pipe = options.load(args)
    if not pipe.get_tokenizer().chat_template:
        raise OvspecError(f"{args.model} has no chat template; use `ovspec generate` with it.")
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (importing it gives input() line editing)
        terminal.say("Ctrl-C stops an answer, /clear forgets the chat, and /exit or Ctrl-D leaves.")

    opening = options.opening_messages(args)
    turns: Messages = []
    while (line := _read_line()) != "/exit":
        if line == "/clear":
            turns = []
        elif line:
            try:
                asked = [*turns, {"role": "user", "content": line}]
                result = _answer(pipe, opening + asked)
            except OvspecError as error:
                terminal.say(str(error))
                continue
            turns = [*asked, {"role": "assistant", "content": result.texts[0]}]
            terminal.say_statistics(result.perf_metrics)


def _read_line() -> str:
    try:
        line = input("> " if sys.stdin.isatty() and sys.stdout.isatty() else "")
    except EOFError:
        return "/exit"
    return line.removeprefix("\N{BYTE ORDER MARK}").strip()


def _answer(pipe: LLMPipeline, messages: Messages) -> DecodedResults:
    """Streams the answer. Ctrl-C ends it early, and what was shown stays in the chat."""
    interrupts: list[int] = []

    def show(piece: str) -> bool:
        terminal.stream(piece)
        return bool(interrupts)

    previous = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        result: DecodedResults = pipe.generate(ChatHistory(messages), streamer=show)
    finally:
        signal.signal(signal.SIGINT, previous)
    terminal.stream("\n")
    return result
