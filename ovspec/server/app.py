"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from typing import TypeVar

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import PlainTextResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ovspec import OvspecError
from ovspec.server import openapi
from ovspec.server.apis import chat, completions, tokens
from ovspec.server.apis.messages import reply as messages
from ovspec.server.apis.messages.request import MessagesBody
from ovspec.server.apis.protocol import ChatBody, CompletionBody, Sampling
from ovspec.server.apis.replies import Json, Reply, ReplyPlan, as_api_error, encoded
from ovspec.server.apis.responses import reply as responses
from ovspec.server.apis.responses.request import ResponsesBody
from ovspec.server.apis.responses.store import ResponseStore, TenantResponses
from ovspec.server.apis.validation import WireModel
from ovspec.server.async_engine import AsyncEngine, Job
from ovspec.server.errors import ApiError
from ovspec.server.middleware import LOCAL_ORIGINS, Access, AccessMiddleware
from ovspec.server.model import Model
from ovspec.server.request_log import SUMMARY, RequestLog
from ovspec.server.tenants import CLIENT, Client, Tenant

MAX_BODY_BYTES = 16 << 20
KEEP_ALIVE_SECONDS = 5
_THREADS = 64
_JSON = "application/json"
Asking = TypeVar("Asking", bound=Sampling)
Query = TypeVar("Query", bound=WireModel)


def make_app(model: Model, engine: AsyncEngine, access: Access) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # Requests that wait for a slow grammar must leave threads for the others.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        engine.start()
        yield
        engine.stop()

    # The pages of documentation would load scripts from elsewhere.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(AccessMiddleware, access=access)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=access.origins,
        allow_origin_regex=LOCAL_ORIGINS,
        allow_methods=["*"],
        allow_headers=["*"],
    )
    app.add_middleware(RequestLog)
    for kind in ApiError, OvspecError, HTTPException, ClientDisconnect, Exception:
        app.add_exception_handler(kind, _refuse)
    store, watchers = ResponseStore(), set[asyncio.Task[None]]()

    async def answer(
        request: Request, kind: type[Asking], make: Callable[[Model, Asking], ReplyPlan]
    ) -> Response:
        body = await asyncio.to_thread(kind.parse, await _read(request))
        job = engine.open(body.answers)
        watchers.add(watcher := asyncio.create_task(_close_at_the_end(request, job)))
        watcher.add_done_callback(watchers.discard)
        try:
            plan = await asyncio.to_thread(make, model, body)
            plan.config.cache_salt = _tenant(request, body).salt
            await job.start(plan.prompts, plan.config)
        except BaseException:
            job.close()
            raise
        reply = Reply(model, plan, job)
        request.scope[SUMMARY] = reply.summary
        if not body.stream:
            return Response(await reply.whole(), media_type=_JSON)
        headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        events = reply.stream(KEEP_ALIVE_SECONDS)
        return StreamingResponse(events, headers=headers, media_type="text/event-stream")

    async def look_up(
        request: Request, kind: type[Query], find: Callable[[Model, Query], Json]
    ) -> Response:
        """For a route that needs no pass of the model."""
        data = await _read(request)
        found = await asyncio.to_thread(lambda: encoded(find(model, kind.parse(data))))
        return Response(found, media_type=_JSON)

    @app.post("/v1/chat/completions")
    async def chat_completion(request: Request) -> Response:
        return await answer(request, ChatBody, chat.plan)

    @app.post("/v1/completions")
    async def completion(request: Request) -> Response:
        return await answer(request, CompletionBody, completions.plan)

    @app.post("/v1/responses")
    async def response(request: Request) -> Response:
        def plan(model: Model, body: ResponsesBody) -> ReplyPlan:
            return responses.plan(model, body, TenantResponses(store, _tenant(request, body)))

        return await answer(request, ResponsesBody, plan)

    @app.get("/v1/responses/{response_id}")
    async def stored_response(request: Request, response_id: str) -> Response:
        return Response(store.entry(request.scope[CLIENT], response_id).response, media_type=_JSON)

    @app.delete("/v1/responses/{response_id}")
    async def delete_response(request: Request, response_id: str) -> Json:
        store.delete(request.scope[CLIENT], response_id)
        return {"id": response_id, "object": "response", "deleted": True}

    @app.post("/v1/messages")
    async def message(request: Request) -> Response:
        return await answer(request, MessagesBody, messages.plan)

    @app.post("/v1/messages/count_tokens")
    async def count_tokens(request: Request) -> Response:
        return await look_up(request, MessagesBody, messages.count_tokens)

    @app.post("/tokenize")
    async def tokenize(request: Request) -> Response:
        return await look_up(request, tokens.TokenizeBody, tokens.tokenize)

    @app.post("/detokenize")
    async def detokenize(request: Request) -> Response:
        return await look_up(request, tokens.DetokenizeBody, tokens.detokenize)

    @app.get("/v1/models")
    async def models() -> Json:
        return {"object": "list", "data": [model.card()], "has_more": False}

    @app.get("/v1/models/{name:path}")
    async def one_model(name: str) -> Json:
        if name != model.name:
            raise ApiError(
                404, f"The only model here is {model.name}.", param="model", code="model_not_found"
            )
        return model.card()

    @app.get("/health")
    async def health() -> Json:
        if not engine.alive:
            raise ApiError(503, "The engine has stopped; restart the server.")
        return {"status": "ok"}

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        return Response(generate_latest(engine.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/openapi.json", include_in_schema=False)
    async def description() -> Response:
        return Response(await asyncio.to_thread(described), media_type=_JSON)

    described = cache(lambda: encoded(openapi.describe(app)))
    return app


def _tenant(request: Request, body: Sampling) -> Tenant:
    client: Client = request.scope[CLIENT]
    return client.tenant(body.end_user)


async def _read(request: Request) -> bytes:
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
    return bytes(data)


async def _close_at_the_end(request: Request, job: Job) -> None:
    """A disconnection is reported both when the client leaves and when the reply is whole."""
    try:
        while (await request.receive())["type"] != "http.disconnect":
            pass
    finally:
        job.close()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = ApiError(
            error.status_code, f"{error.detail}; OpenAI's and Anthropic's APIs are under /v1."
        )
    elif isinstance(error, ClientDisconnect):
        error = ApiError(400, "The body was cut short; send it again.")
    return as_api_error(error).response(request.scope["path"])
