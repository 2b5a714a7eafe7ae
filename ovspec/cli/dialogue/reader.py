"""Reads the user's messages in a chat."""

import sys
from collections.abc import Collection, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from ovspec import OvspecError


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def messages(commands: Collection[str]) -> Iterator[str]:
    """Until the input ends. Tab completes the `commands`. From a pipe, each line is a message."""
    return _typed(commands) if is_interactive() else _piped()


def _piped() -> Iterator[str]:
    try:
        for line in sys.stdin:
            yield line.removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError:
        raise OvspecError("Standard input is not UTF-8 text; save it as UTF-8.") from None


def _typed(commands: Collection[str]) -> Iterator[str]:
    session = PromptSession[str](
        "> ",
        multiline=True,
        prompt_continuation="  ",
        key_bindings=_key_bindings(),
        completer=WordCompleter(list(commands), sentence=True),
        complete_while_typing=False,
        reserve_space_for_menu=0,
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:  # As in a shell, it drops what was typed.
            continue
        except EOFError:
            return


def _key_bindings() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("enter")
    @keys.add("c-j")  # what Enter becomes if it is typed during an answer
    def send(event: KeyPressEvent) -> None:
        buffer, waiting = event.current_buffer, event.key_processor.input_queue
        # Not every terminal marks a paste, but only in a paste do more keys come along with Enter.
        if any(press.key != Keys.CPRResponse for press in waiting):
            buffer.insert_text("\n")
        elif buffer.document.text_before_cursor.endswith("\\"):
            buffer.delete_before_cursor()
            buffer.insert_text("\n")
        else:
            buffer.validate_and_handle()

    @keys.add("escape", "enter")
    def new_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    return keys
