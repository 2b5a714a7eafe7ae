"""Takes a request from its body to its reply, holding its model meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from ovspec.server.apis.protocol import Sampling
from ovspec.server.apis.replies import Json, Reply, ReplyPlan, encoded
from ovspec.server.apis.validation import ModelRequest
from ovspec.server.async_engine import Job
from ovspec.server.encoders import Encoder
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec.server.pool import ModelPool, Slot
from ovspec.server.request_log import SUMMARY
from ovspec.server.tenants import CLIENT, Client, Tenant
from ovspec_conversion.summary import Kind

MAX_BODY_BYTES = 16 << 20
JSON = "application/json"
Asking = TypeVar("Asking", bound=Sampling)
Query = TypeVar("Query", bound=ModelRequest)


class Dispatcher:
    def __init__(self, pool: ModelPool) -> None:
        self.pool = pool
        self._watchers = set[asyncio.Task[None]]()

    async def answer(
        self, request: Request, body: Asking, make: Callable[[Model, Asking], ReplyPlan]
    ) -> Response:
        async with self.holding(body, "chat") as slot:
            model = slot.model
            assert slot.engine and isinstance(model, Model)
            job = slot.engine.open(body.answers)
            slot.users += 1  # The reply outlasts this call.
        self._watchers.add(
            watcher := asyncio.create_task(self._close_at_the_end(request, job, slot))
        )
        watcher.add_done_callback(self._watchers.discard)
        try:
            plan = await asyncio.to_thread(make, model, body)
            plan.config.cache_salt = tenant_of(request, body).salt
            await job.start(plan.prompts, plan.config)
        except BaseException:
            job.close()
            raise
        reply = Reply(model, plan, job)
        request.scope[SUMMARY] = reply.summary
        if not body.stream:
            return Response(await reply.whole(), media_type=JSON)
        headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        return StreamingResponse(reply.stream(), headers=headers, media_type=plan.writer.media_type)

    async def look_up(self, body: Query, find: Callable[[Model, Query], Json]) -> Response:
        """For a route that needs no pass of the model."""
        async with self.holding(body, "chat") as slot:
            model = slot.model
            assert isinstance(model, Model)
            found = await asyncio.to_thread(lambda: encoded(find(model, body)))
        return Response(found, media_type=JSON)

    async def encode(
        self, body: Query, kind: Kind, run: Callable[[Encoder, Query], Any]
    ) -> Response:
        async with self.holding(body, kind) as slot:
            encoder = slot.model
            assert isinstance(encoder, Encoder)
            self.pool.check_queue(slot.users - 1)
            loop = asyncio.get_running_loop()
            found = await loop.run_in_executor(slot.worker, lambda: encoded(run(encoder, body)))
        return Response(found, media_type=JSON)

    @asynccontextmanager
    async def holding(self, body: ModelRequest, kind: Kind | None) -> AsyncIterator[Slot]:
        await self.pool.acquire(slot := self.pool.find(body.model, kind))
        try:
            yield slot
        finally:
            self.pool.release(slot)

    async def _close_at_the_end(self, request: Request, job: Job, slot: Slot) -> None:
        """A disconnection is reported both when the client leaves and when the reply is whole."""
        try:
            while (await request.receive())["type"] != "http.disconnect":
                pass
        finally:
            job.close()
            self.pool.release(slot)


def tenant_of(request: Request, body: Sampling) -> Tenant:
    client: Client = request.scope[CLIENT]
    return client.tenant(body.end_user)


async def read(request: Request, kind: type[Query]) -> Query:
    too_large = ApiError(
        413, f"The body is over the limit of {MAX_BODY_BYTES >> 20} MB; shorten it."
    )
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    data = bytearray()
    async for part in request.stream():
        data += part
        if len(data) > MAX_BODY_BYTES:
            raise too_large
    return await asyncio.to_thread(kind.parse, bytes(data))
