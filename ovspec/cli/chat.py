import argparse
import re

from ovspec import OvspecError
from ovspec.cli import options, terminal
from ovspec.cli.dialogue import reader, settings
from ovspec.cli.dialogue.assistant import LEGEND, Assistant
from ovspec.cli.dialogue.conversation import Conversation

# By name: what may follow the name, and what the command does.
_COMMANDS = {
    "/system": ("[TEXT]", "show or set the system message; `none` removes it"),
    "/think": ("on|off", "turn thinking on or off"),
    "/file": ("FILE", "put a file's text before the next message"),
    "/image": ("FILE", "add an image to the next message"),
    "/colour": ("", "colour tokens by who drafted them, or stop doing so"),
    "/clear": ("", "forget the conversation"),
    "/help": ("", "show this"),
    "/exit": ("", "leave, as Ctrl-D does"),
}
_ALIASES = {"/color": "/colour", "/?": "/help", "/quit": "/exit"}
_KEYS = (
    "Enter sends. Alt-Enter, or \\ before Enter, starts a new line.\n"
    "A paste is one message. Ctrl-C stops an answer."
)
_COMMAND = re.compile(r"(/(?:[\w-]*|\?))(?:\s+(.*))?", re.S)  # A path such as /etc/hosts is text.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    settings.add_arguments(parser)
    parser.set_defaults(lookup_history=True)  # Every answer is one user's.
    parser.add_argument(
        "--colour", "--color", action="store_true", help="colour tokens by who drafted them"
    )


def run(args: argparse.Namespace) -> None:
    if "-" in args.files:
        raise OvspecError("A chat reads its messages from standard input; give --file a file.")
    images, texts = options.read_images(args.images), list(map(settings.read_file, args.files))
    assistant = Assistant(args, settings.read(args))
    if not assistant.processor.template:
        raise OvspecError(f"{args.model} has no chat template; use `ovspec generate` with it.")
    chat = Conversation(assistant, args.system or "")
    chat.attach(images)
    for text in texts:
        chat.attach_text(text)
    if reader.is_interactive():
        terminal.say("/help lists the commands. Ctrl-C stops an answer, and Ctrl-D leaves.")
    assistant.colour = args.colour
    if args.colour:
        terminal.say(LEGEND)

    for message in reader.messages(_COMMANDS):
        try:
            name, argument = _command_in(message)
            if name == "/exit":
                return
            if name:
                _obey(name, argument, chat, assistant)
            elif message.strip():
                # The first of several lines keeps its indentation.
                chat.ask(message.strip("\r\n") if "\n" in message.strip() else message.strip())
        except OvspecError as error:
            terminal.say(str(error))


def _command_in(message: str) -> tuple[str, str]:
    """The command's name and its argument. The name is empty if this is a message for the model."""
    if not (found := _COMMAND.fullmatch(message.strip())):
        return "", ""
    name, argument = _ALIASES.get(found[1].lower(), found[1].lower()), found[2] or ""
    if name in _COMMANDS and (_COMMANDS[name][0] or not argument):
        return name, argument
    if message[0].isspace():
        return "", ""
    problem = "takes no argument" if name in _COMMANDS else "is not a command"
    raise OvspecError(f"{name:.40} {problem}; see /help, or start with a space to send it as text.")


def _obey(name: str, argument: str, chat: Conversation, assistant: Assistant) -> None:
    match name, argument.lower():
        case "/system", "":
            terminal.say(chat.system or "No system message is set; the template may have its own.")
        case "/system", given:
            chat.system = "" if given == "none" else argument
            terminal.say(f"The system message is {'set' if chat.system else 'removed'}.")
        case "/think", _ if not assistant.can_think:
            terminal.say("This model's template shows no thinking.")
        case "/think", "on" | "off" as given:
            assistant.think = given == "on"
            terminal.say(f"Thinking is {'on' if assistant.think else 'off'}.")
        case "/image", given if given:  # A file dropped on a terminal comes in quotes.
            chat.attach(options.read_images([argument.strip("'\"")]))
        case "/file", given if given not in ("", "-"):
            chat.attach_text(text := settings.read_file(argument.strip("'\"")))
            terminal.say(f"The next message starts with the file's {len(text):,} characters.")
        case "/colour", _:
            assistant.colour = not assistant.colour
            terminal.say(LEGEND if assistant.colour else "Colours are off.")
        case "/clear", _:
            chat.clear()
        case "/help", _:
            rows = (f"{f'{key} {usage}':<17}{what}" for key, (usage, what) in _COMMANDS.items())
            terminal.say("\n".join([*rows, _KEYS]))
        case _:
            terminal.say(f"Usage: {name} {_COMMANDS[name][0]}")
