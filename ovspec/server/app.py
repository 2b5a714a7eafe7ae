"""Puts the server together: its middleware, its routes and its refusals."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ovspec import OvspecError
from ovspec.server import openapi
from ovspec.server.apis.replies import Json, as_api_error, encoded
from ovspec.server.dispatch import JSON, Dispatcher
from ovspec.server.errors import ApiError
from ovspec.server.middleware import LOCAL_ORIGINS, Access, AccessMiddleware
from ovspec.server.pool import ModelPool
from ovspec.server.request_log import RequestLog
from ovspec.server.routes import ollama, page, v1

_THREADS = 64


def make_app(pool: ModelPool, access: Access) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # Requests that wait for a slow grammar must leave threads for the others.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        pool.start()
        yield
        pool.stop()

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
    v1.add_routes(app, dispatcher := Dispatcher(pool))
    ollama.add_routes(app, dispatcher)
    page.add_routes(app)

    @app.get("/health")
    async def health() -> Json:
        if any(slot.engine and not (slot.engine.alive or slot.leaving) for slot in pool.slots):
            raise ApiError(503, "The engine has stopped; restart the server.")
        return {"status": "ok"}

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        return Response(generate_latest(pool.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/openapi.json", include_in_schema=False)
    async def description() -> Response:
        return Response(await asyncio.to_thread(described), media_type=JSON)

    described = cache(lambda: encoded(openapi.describe(app)))
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = ApiError(
            error.status_code,
            f"{error.detail}: ovspec has no such route. OpenAI's and Anthropic's APIs are under "
            "/v1 and Ollama's is under /api; /openapi.json lists the routes.",
        )
    elif isinstance(error, ClientDisconnect):
        error = ApiError(400, "The body was cut short; send it again.")
    return as_api_error(error).response(request.scope["path"])
