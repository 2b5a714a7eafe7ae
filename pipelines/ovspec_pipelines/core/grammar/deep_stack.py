"""Compiles a grammar on a stack that the grammar cannot overflow.

llguidance recurses along chains of rules and references, by up to 1 KB for each character of a
grammar, and an overflow would end the process. A stack takes memory only as far as it is used.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ovspec_conversion.storage.errors import OvspecError

T = TypeVar("T")
_CHARACTERS_PER_MB, _LEAST_MB = 640, 16
_setting = threading.Lock()  # The size is a setting of the whole process.


def on_deep_stack(work: Callable[[], T], characters: int) -> T:
    with ThreadPoolExecutor(1) as thread:
        with _setting:
            usual = threading.stack_size()
            try:
                threading.stack_size((_LEAST_MB + characters // _CHARACTERS_PER_MB) << 20)
                result = thread.submit(work)
            except (RuntimeError, ValueError):
                raise OvspecError(
                    "There is no memory to compile the grammar; shorten it."
                ) from None
            finally:
                threading.stack_size(usual)
        return result.result()
