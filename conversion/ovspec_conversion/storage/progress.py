"""Lets slow work report how far it is, to whoever shows a progress bar."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Listener = Callable[[float, str], None]  # takes the share done, and a status that ends as ""

_listener: ContextVar[Listener] = ContextVar("listener", default=lambda done, status: None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def track(items: Sequence[Item], status: str) -> Iterator[Item]:
    report = _listener.get()
    for done, item in enumerate(items):
        report(done / len(items), status)
        yield item
    report(1, "")
