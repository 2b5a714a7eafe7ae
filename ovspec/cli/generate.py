import argparse
import sys
from pathlib import Path

from ovspec import ChatHistory, OvspecError
from ovspec.cli import options
from ovspec.cli.dialogue import settings
from ovspec.cli.dialogue.assistant import Assistant
from ovspec.text_files import read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    settings.add_arguments(parser)
    parser.add_argument("prompt", metavar="PROMPT", help="the text, or - to read standard input")
    parser.add_argument(
        "--file",
        dest="files",
        action="append",
        default=[],
        metavar="FILE",
        help="text to put before the prompt, or - for standard input; may be repeated",
    )


def run(args: argparse.Namespace) -> None:
    if [args.prompt, *args.files].count("-") > 1:
        raise OvspecError("Standard input can be read only once; give - in one place.")
    question = _read("-").strip() if args.prompt == "-" else args.prompt
    if not question.strip():
        raise OvspecError("The prompt is empty; give some text.")
    prompt = "\n\n".join([*map(_read, args.files), question])
    images = options.read_images(args.images)
    assistant = Assistant(args, settings.read(args))

    if args.system or (assistant.processor.template and assistant.effort):
        opening = [{"role": "system", "content": args.system}] if args.system else []
        history = ChatHistory([*opening, {"role": "user", "content": prompt}])
        rendered = assistant.processor.render(history, images, effort=assistant.effort)
    else:
        rendered = assistant.processor.render(prompt, images, assistant.config.apply_chat_template)
    if assistant.answer(rendered).interrupted:
        raise KeyboardInterrupt


def _read(path: str) -> str:
    name = "Standard input" if path == "-" else path
    with sys.stdin.buffer if path == "-" else Path(path).expanduser().open("rb") as file:
        text = read_text(file, name)
    if not text.strip():
        raise OvspecError(f"{name} is empty; give some text.")
    return text.strip("\n")
