"""The `ovspec` command. Results go to standard output, and all else to standard error."""

import argparse
import errno
import io
import os
import signal
import sys
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import NoReturn

from ovspec import OvspecError, __version__
from ovspec.cli import terminal
from ovspec_pipelines.runners import compiling

# Each command is a module in this package with `add_arguments(parser)` and `run(args)`.
_COMMANDS = {
    "chat": "talk to a model",
    "generate": "answer one prompt",
    "serve": "serve a chat page, and OpenAI's, Anthropic's and Ollama's APIs",
    "pull": "download and convert a model, and keep it under a name",
    "list": "list the pulled models",
    "rm": "delete pulled models",
    "convert": "export a target and a draft head to a folder",
    "inspect": "explain a head, a target or a converted folder",
    "devices": "list the devices here, and test them",
    "train": "train a draft head for a target",
    "bench": "measure speed and memory, beside OpenVINO GenAI and llama.cpp",
    "cache": "list what is stored for each model, or remove it",
    "completion": "print a script that gives a shell tab completion",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OvspecError(f"{message.rstrip('.')}; see `{self.prog} --help`.")


def make_parser(detailed: Collection[str] = _COMMANDS) -> argparse.ArgumentParser:
    """Only the `detailed` commands are imported, and get their arguments."""
    parser = _Parser(prog="ovspec", description="Lossless speculative decoding on OpenVINO.")
    parser.add_argument("--version", action="version", version=f"ovspec {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in _COMMANDS.items():
        # An abbreviation that works today would break when a similar flag is added.
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        if name in detailed:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = make_parser(arguments[:1])
    if not arguments:
        parser.print_help()
        return 0
    _prepare_streams()
    # Turn SIGTERM into an exception, so that a half-written folder is cleaned up as on Ctrl-C.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        args = parser.parse_args(arguments)
        with terminal.logging_to_stderr():
            args.run(args)
    except OvspecError as error:
        terminal.say(f"ovspec: {error}")
        return 2
    except OSError as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        where = f"{error.filename}: " if error.filename else ""
        terminal.say(
            f"ovspec: {where}{error.strerror or error}; check the path and the free space."
        )
        return 2
    except KeyboardInterrupt:
        terminal.say("\nInterrupted.")
        return _leaving(130)
    except SystemExit as ending:
        _leaving(ending.code if isinstance(ending.code, int) else 1)
        raise
    return _leaving(0)


def _prepare_streams() -> None:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        # Windows would give pipes and files its ANSI code page. Its console takes any character.
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A model can write what the locale cannot show.
        sys.stdout.reconfigure(errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the reader stopped early, as the `head` command does."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _leaving(status: int) -> int:
    """Ends the process at once if a device is still compiling, since Python would wait."""
    if compiling.is_under_way():
        sys.stdout.flush()
        os._exit(status)
    return status
