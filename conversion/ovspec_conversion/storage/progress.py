"""Lets slow work report how far it is, to whoever shows a progress bar."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
# It takes the share done, if that is known, and a status that ends as "".
Listener = Callable[[float | None, str], None]

_listener: ContextVar[Listener] = ContextVar("listener", default=lambda done, status: None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(done: float | None, status: str) -> None:
    _listener.get()(done, status)


def track(items: Sequence[Item], status: str) -> Iterator[Item]:
    for done, item in enumerate(items):
        report(done / len(items), status)
        yield item
    report(1, "")
