"""The routes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse, StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ovspec import OvspecError
from ovspec.server.apis import chat, completions
from ovspec.server.apis.protocol import Body, ChatBody, CompletionBody
from ovspec.server.apis.replies import Json, Reply, ReplyPlan, as_api_error
from ovspec.server.async_engine import AsyncEngine, Job
from ovspec.server.errors import ApiError
from ovspec.server.middleware import LOCAL_ORIGINS, AccessMiddleware
from ovspec.server.model import Model

MAX_BODY_BYTES = 16 << 20


def make_app(model: Model, engine: AsyncEngine, api_key: str | None, origins: list[str]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        engine.start()
        yield
        engine.stop()

    # The pages of documentation would load scripts from elsewhere.
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(AccessMiddleware, api_key=api_key, origins=origins)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_origin_regex=LOCAL_ORIGINS,
        allow_methods=["*"],
        allow_headers=["*"],
    )
    for kind in ApiError, OvspecError, HTTPException, ClientDisconnect, Exception:
        app.add_exception_handler(kind, _refuse)
    card = {"id": model.name, "object": "model", "created": model.created, "owned_by": "ovspec"}
    watchers: set[asyncio.Task[None]] = set()

    async def answer(
        request: Request, body: Body, prompts: int, make: Callable[[], ReplyPlan]
    ) -> Response:
        job = engine.open(prompts * body.n)
        watchers.add(watcher := asyncio.create_task(_close_at_the_end(request, job)))
        watcher.add_done_callback(watchers.discard)
        try:
            plan = await asyncio.to_thread(make)
            await job.start(plan.prompts, plan.config)
        except BaseException:
            job.close()
            raise
        reply = Reply(model, plan, job)
        if not body.stream:
            return JSONResponse(await reply.whole())
        events = reply.events(with_usage=body.stream_options.include_usage)
        headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        return StreamingResponse(events, headers=headers, media_type="text/event-stream")

    @app.post("/v1/chat/completions")
    async def chat_completion(request: Request) -> Response:
        body = await asyncio.to_thread(ChatBody.parse, await _read(request))
        return await answer(request, body, 1, partial(chat.plan, model, body))

    @app.post("/v1/completions")
    async def completion(request: Request) -> Response:
        body = await asyncio.to_thread(CompletionBody.parse, await _read(request))
        prompts = len(completions.prompts_of(body))
        return await answer(request, body, prompts, partial(completions.plan, model, body))

    @app.get("/v1/models")
    async def models() -> Json:
        return {"object": "list", "data": [card]}

    @app.get("/v1/models/{name:path}")
    async def one_model(name: str) -> Json:
        if name != model.name:
            raise ApiError(
                404, f"The only model here is {model.name}.", param="model", code="model_not_found"
            )
        return card

    @app.get("/health")
    async def health() -> Json:
        if not engine.alive:
            raise ApiError(503, "The engine has stopped; restart the server.")
        return {"status": "ok"}

    @app.get("/metrics")
    async def metrics() -> Response:
        return Response(generate_latest(engine.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    return app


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
            error.status_code, f"{error.detail}; the interface is OpenAI's, under /v1."
        )
    elif isinstance(error, ClientDisconnect):
        error = ApiError(400, "The body was cut short; send it again.")
    return as_api_error(error).response()
