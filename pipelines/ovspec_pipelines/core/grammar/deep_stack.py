"""Compiles a grammar on a stack that the grammar cannot overflow.

llguidance recurses along chains of rules and references, by up to 1 KB for each character of a
grammar, and an overflow would end the process. So a worker process tries each grammar first, on a
stack that is no larger. A stack takes memory only as far as it is used.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ovspec_conversion.storage.errors import OvspecError

T = TypeVar("T")
_CHARACTERS_PER_MB, _LEAST_MB = 640, 16
_MOST_MB = 255  # that Python gives a thread on Windows
# A grammar that passes its trial on a stack for this many characters fits the largest stack.
TRIAL_CHARACTERS = 120_000
_setting = threading.Lock()  # The size is a setting of the whole process.


def on_deep_stack(work: Callable[[], T], characters: int) -> T:
    megabytes = min(_LEAST_MB + characters // _CHARACTERS_PER_MB, _MOST_MB)
    with ThreadPoolExecutor(1) as thread:
        with _setting:
            usual = threading.stack_size()
            try:
                threading.stack_size(megabytes << 20)
                result = thread.submit(work)
            except (RuntimeError, ValueError):
                raise OvspecError(
                    "There is no memory to compile the grammar; shorten it."
                ) from None
            finally:
                threading.stack_size(usual)
        return result.result()
