import argparse
import sys

from ovspec import ChatHistory, OvspecError
from ovspec.cli import options, terminal
from ovspec.text_files import read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_generation(parser)
    parser.add_argument("prompt", metavar="PROMPT", help="the text, or - to read standard input")


def run(args: argparse.Namespace) -> None:
    prompt = args.prompt
    if prompt == "-":
        prompt = read_text(sys.stdin.buffer, "Standard input").strip()
    if not prompt.strip():
        raise OvspecError("The prompt is empty; give some text.")
    if messages := options.opening_messages(args):
        prompt = ChatHistory([*messages, {"role": "user", "content": prompt}])
    images = options.read_images(args.images)
    pipe, config = options.load(args)
    [result] = pipe.generate(prompt, config, terminal.stream, images=images)
    terminal.stream("\n")
    terminal.say_statistics(result.perf_metrics)
