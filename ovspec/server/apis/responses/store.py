"""The latest responses, in memory, for requests that go on from one."""

import threading
from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from pydantic_core import from_json

from ovspec.server.apis.replies import Json, encoded
from ovspec.server.errors import ApiError
from ovspec.server.tenants import Client, Tenant

MAX_RESPONSES, MAX_BYTES = 1000, 64 << 20


class _Entry(NamedTuple):
    """The history and the response are JSON, so that their size is known."""

    owner: Tenant
    history: bytes  # every item before the response
    response: bytes

    @property
    def size(self) -> int:
        return len(self.history) + len(self.response)


def item_id(prefix: str, response_id: str, index: int) -> str:
    """It names the item's response, so that finding an item needs no second table."""
    return f"{prefix}_{response_id.removeprefix('resp_')}_{index}"


class ResponseStore:
    """Any thread may use it. Another's response is answered as one that does not exist."""

    def __init__(self, most: int = MAX_RESPONSES, most_bytes: int = MAX_BYTES) -> None:
        self._most, self._most_bytes, self._bytes = most, most_bytes, 0
        self._entries: OrderedDict[str, _Entry] = OrderedDict()  # least recently used first
        self._lock = threading.RLock()

    def put(self, owner: Tenant, response: Json, history: list[Json]) -> None:
        entry = _Entry(owner, encoded(history), encoded(response))
        with self._lock:
            self._entries[response["id"]] = entry
            self._bytes += entry.size
            while self._bytes > self._most_bytes or len(self._entries) > self._most:
                self._bytes -= self._entries.pop(self._next_to_go()).size

    def entry(self, asker: Tenant | Client, response_id: str) -> _Entry:
        """A request with no body names no end user, so it asks as a client."""
        with self._lock:
            entry = self._entries.get(response_id)
            if not entry or asker not in (entry.owner, entry.owner.client):
                raise ApiError(
                    404,
                    f"No response {response_id!r:.80} is stored for this key, address and user, "
                    "and only the latest are kept; send the whole conversation as input.",
                    code="previous_response_not_found",
                )
            self._entries.move_to_end(response_id)
            return entry

    def delete(self, asker: Client, response_id: str) -> None:
        with self._lock:
            self._bytes -= self.entry(asker, response_id).size
            del self._entries[response_id]

    def _next_to_go(self) -> str:
        """The least recently used response of whoever holds most, so that no client can push out
        another's. What a client can make up, such as a user's name, only divides its own share."""
        by_bytes = self._bytes > self._most_bytes
        names = list(self._entries)
        for level in range(len(Client._fields) + 1):
            if level == len(Client._fields) and names[1:]:  # A client keeps its latest longest.
                names.pop()
            groups = defaultdict[str, list[str]](list)
            for name in names:
                owner = self._entries[name].owner
                groups[(*owner.client, owner.salt)[level]].append(name)
            names = max(
                groups.values(),
                key=lambda group: sum(self._entries[n].size if by_bytes else 1 for n in group),
            )
        return names[0]


@dataclass(frozen=True)
class TenantResponses:
    """One tenant's part of the store."""

    store: ResponseStore
    tenant: Tenant

    def put(self, response: Json, history: list[Json]) -> None:
        self.store.put(self.tenant, response, history)

    def conversation(self, response_id: str) -> list[Json]:
        """Every item up to the response's end."""
        _, history, response = self.store.entry(self.tenant, response_id)
        return [*from_json(history), *from_json(response)["output"]]

    def items(self, ids: list[str]) -> dict[str, Json]:
        """Output items, by their ids."""
        responses = {f"resp_{each.partition('_')[2].partition('_')[0]}" for each in ids}
        outputs = (
            from_json(self.store.entry(self.tenant, r).response)["output"] for r in responses
        )
        found = {item["id"]: item for output in outputs for item in output}
        if missing := set(ids) - found.keys():
            raise ApiError(404, f"No item {missing.pop()!r:.80} is stored; send the item itself.")
        return found
