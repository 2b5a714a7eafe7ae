import argparse

from ovspec import ChatHistory, OvspecError
from ovspec.cli import options
from ovspec.cli.dialogue import settings
from ovspec.cli.dialogue.assistant import Assistant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    settings.add_arguments(parser)
    parser.add_argument("prompt", metavar="PROMPT", help="the text, or - to read standard input")


def run(args: argparse.Namespace) -> None:
    if [args.prompt, *args.files].count("-") > 1:
        raise OvspecError("Standard input can be read only once; give - in one place.")
    question = settings.read_file("-").strip() if args.prompt == "-" else args.prompt
    if not question.strip():
        raise OvspecError("The prompt is empty; give some text.")
    files = "".join(f"{settings.read_file(path)}\n\n" for path in args.files)
    prompt, images = files + question, options.read_images(args.images)
    assistant = Assistant(args, settings.read(args))

    system = [{"role": "system", "content": args.system}] if args.system else []
    if system or (assistant.processor.template and assistant.effort):
        history = ChatHistory([*system, {"role": "user", "content": prompt}])
        rendered = assistant.processor.render(history, images, effort=assistant.effort)
    else:
        rendered = assistant.processor.render(prompt, images, assistant.config.apply_chat_template)
    if assistant.answer(rendered, system, files).interrupted:
        raise KeyboardInterrupt
