"""The models behind one port: finds one by name, loads it on demand, and makes room for it.

All of it belongs to the event loop's thread.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import psutil

from ovspec.server.async_engine import AsyncEngine
from ovspec.server.encoders import Encoder
from ovspec.server.errors import ApiError
from ovspec.server.metrics import Metrics
from ovspec.server.model import Model
from ovspec_conversion.storage.processes import release_freed_memory
from ovspec_conversion.storage.pulled import plain_name
from ovspec_conversion.summary import Kind, Summary

_OVERHEAD_BYTES = 200 << 20  # a loaded model's tokenizers, compiled graphs and activations
_USES = {
    "chat": "a model that writes text",
    "embedding": "an embedding model",
    "rerank": "a reranker",
}
log = logging.getLogger("ovspec")


@dataclass(eq=False)
class Slot:
    """A model that may be served, loaded or not."""

    name: str
    about: Summary
    load: Callable[[], Model | Encoder]
    model: Model | Encoder | None = None
    engine: AsyncEngine | None = None  # of a loaded Model
    worker: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(1)
    )  # an Encoder's
    users: int = 0  # the requests that hold it, which keep it loaded
    waiters: int = 0  # the requests that wait for it to be loaded
    used: float = 0.0  # when a request last let it go
    leaving: bool = (
        False  # If so, it takes no new request, and is unloaded when its users are done.
    )
    arrival: asyncio.Task[None] | None = None

    @property
    def context(self) -> int:
        """Once it is loaded, the size of its cache may lower this."""
        return self.model.context if isinstance(self.model, Model) else self.about.context

    @property
    def bytes(self) -> int:
        """An estimate of the memory that it takes, or would take when loaded."""
        cache = self.engine.pipe.get_metrics().kv_cache_size_in_bytes if self.engine else 0
        copies = 1 if self.about.kind == "chat" else 3  # An encoder's weights are widened to f32.
        return copies * self.about.bytes + _OVERHEAD_BYTES + cache


class ModelPool:
    def __init__(self, slots: Sequence[Slot], memory: int, capacity: int) -> None:
        """`memory` is the bytes that the loaded models may take together. `capacity` is the most
        answers that may be running or waiting, for each model."""
        self.slots, self.capacity, self._memory = slots, capacity, memory
        self.metrics = Metrics(lambda: [s.engine.pipe.get_metrics() for s in slots if s.engine])
        self._turn = asyncio.Lock()  # held while a model is loaded or unloaded
        self._released = asyncio.Event()
        self._trimming: asyncio.Task[None] | None = None
        # One thread loads all models, since the allocator keeps freed memory for each thread.
        self._loader = ThreadPoolExecutor(1)

    @property
    def loaded(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.model]

    def start(self) -> None:
        """Starts the engines of the models that were loaded beforehand."""
        for slot in self.loaded:
            self._start(slot)

    def stop(self) -> None:
        for slot in self.slots:
            if slot.engine:
                slot.engine.stop()

    def find(self, name: object, kind: Kind | None = None, *, exact: bool = False) -> Slot:
        """A server with one model answers to any name, unless the name has to be `exact`. With no
        name, it is the only model of that kind."""
        fitting = [slot for slot in self.slots if kind in (None, slot.about.kind)]
        if len(self.slots) == 1 and not exact:
            found = list(self.slots)
        elif isinstance(name, str) and name:
            found = [slot for slot in self.slots if plain_name(slot.name) == plain_name(name)]
        else:
            found = fitting
        if len(found) == 1 and found[0] in fitting:
            return found[0]
        names = ", ".join(slot.name for slot in fitting)
        cure = f"use one of {names}" if names else f"start the server with {_USES[kind or 'chat']}"
        if kind and len(found) == 1:
            problem = f"{found[0].name} is not {_USES[kind]}"
            raise ApiError(400, f"{problem}; {cure}.", param="model", code="model_not_supported")
        problem = f"The model {name!r:.100} is not here" if name else "The request names no model"
        raise ApiError(404, f"{problem}; {cure}.", param="model", code="model_not_found")

    async def acquire(self, slot: Slot) -> None:
        """Afterwards the model is loaded, and stays so until `release`."""
        if slot.model and not slot.leaving:
            slot.users += 1
            return
        self.check_queue(slot.waiters)
        slot.waiters += 1
        slot.arrival = slot.arrival or asyncio.create_task(self._bring(slot))
        await asyncio.shield(slot.arrival)

    def release(self, slot: Slot) -> None:
        slot.users, slot.used = slot.users - 1, time.monotonic()
        self._released.set()
        # Caches grow, so models that fitted when they were loaded may no longer do.
        if self._victim(0, idle=True) and not (self._trimming and not self._trimming.done()):
            self._trimming = asyncio.create_task(self._trim())

    def check_queue(self, waiting: int) -> None:
        if waiting >= self.capacity:
            self.metrics.requests.labels("queue_full").inc()
            problem = f"The queue of {self.capacity} is full; try again shortly."
            raise ApiError(429, problem, code="queue_full")

    async def unload_if_idle(self, slot: Slot) -> None:
        async with self._turn:
            if slot.model and not slot.users:
                await self._unload(slot)

    async def _bring(self, slot: Slot) -> None:
        """All who wait for the model get it together, so that two models do not take turns for
        every request."""
        try:
            async with self._turn:
                while victim := self._victim(slot.bytes, idle=False):
                    await self._unload(victim)
                log.info("Loading %s", slot.name)
                loop = asyncio.get_running_loop()
                slot.model = await loop.run_in_executor(self._loader, slot.load)
                self._start(slot)
                slot.users += slot.waiters
        except Exception as error:  # Its message may have a path, which is not for clients.
            log.error("%s could not be loaded: %s", slot.name, error)
            problem = f"{slot.name} could not be loaded; the server's log has the cause."
            raise ApiError(503, problem, param="model") from None
        finally:
            slot.waiters, slot.arrival = 0, None

    def _start(self, slot: Slot) -> None:
        if isinstance(slot.model, Model):
            slot.engine = AsyncEngine(slot.model.pipe, self.capacity, self.metrics)
            slot.engine.start()

    def _victim(self, wanted: int, *, idle: bool) -> Slot | None:
        """The model to unload if there is no room for `wanted` more bytes: the least recently used
        of the idle ones, or unless it has to be `idle`, of the busy ones. One model always fits."""
        loaded = sorted(self.loaded, key=lambda slot: (slot.users > 0, slot.used))
        if len(loaded) + bool(wanted) < 2:
            return None
        is_over = sum(slot.bytes for slot in loaded) + wanted > self._memory
        if loaded[0].users:
            return loaded[0] if is_over and not idle else None
        return loaded[0] if is_over or psutil.virtual_memory().available < wanted else None

    async def _trim(self) -> None:
        async with self._turn:
            while victim := self._victim(0, idle=True):
                await self._unload(victim)

    async def _unload(self, slot: Slot) -> None:
        slot.leaving = True
        while slot.users:
            self._released.clear()
            await self._released.wait()
        log.info("Unloading %s", slot.name)
        if slot.engine:
            await asyncio.to_thread(slot.engine.stop)
        slot.model = slot.engine = None
        slot.leaving = False
        await asyncio.to_thread(release_freed_memory)
