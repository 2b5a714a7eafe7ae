"""The latest responses, in memory, for requests that go on from one."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from pydantic_core import from_json

from ovspec.server.apis.replies import Json, encoded
from ovspec.server.errors import ApiError

MAX_RESPONSES, MAX_BYTES = 1000, 64 << 20


class _Entry(NamedTuple):
    """Both are JSON, so that their size is known."""

    history: bytes  # every item before the response
    response: bytes


def item_id(prefix: str, response_id: str, index: int) -> str:
    """It names the item's response, so that finding an item needs no second table."""
    return f"{prefix}_{response_id.removeprefix('resp_')}_{index}"


class ResponseStore:
    """When it is full, the response that was least recently used goes. Any thread may use it."""

    def __init__(self, most: int = MAX_RESPONSES, most_bytes: int = MAX_BYTES) -> None:
        self._most, self._room = most, most_bytes
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._lock = threading.RLock()

    def put(self, response: Json, history: list[Json]) -> None:
        entry = _Entry(encoded(history), encoded(response))
        with self._lock:
            self._entries[response["id"]] = entry
            self._room -= sum(map(len, entry))
            while self._room < 0 or len(self._entries) > self._most:
                self.delete(next(iter(self._entries)))

    def get(self, response_id: str) -> bytes:
        return self._entry(response_id).response

    def delete(self, response_id: str) -> None:
        with self._lock:
            self._room += sum(map(len, self._entry(response_id)))
            del self._entries[response_id]

    def conversation(self, response_id: str) -> list[Json]:
        """Every item up to the response's end."""
        history, response = self._entry(response_id)
        return [*from_json(history), *from_json(response)["output"]]

    def items(self, ids: list[str]) -> dict[str, Json]:
        """Output items, by their ids."""
        responses = {f"resp_{each.partition('_')[2].partition('_')[0]}" for each in ids}
        outputs = (from_json(self.get(each))["output"] for each in responses)
        found = {item["id"]: item for output in outputs for item in output}
        if missing := set(ids) - found.keys():
            raise ApiError(404, f"No item {missing.pop()!r:.80} is stored; send the item itself.")
        return found

    def _entry(self, response_id: str) -> _Entry:
        with self._lock:
            if response_id not in self._entries:
                raise ApiError(
                    404,
                    f"No response {response_id!r:.80} is stored, as only the latest are kept; "
                    "send the whole conversation as input.",
                    code="previous_response_not_found",
                )
            self._entries.move_to_end(response_id)
            return self._entries[response_id]
