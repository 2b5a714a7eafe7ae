"""Ollama's routes."""

import hashlib
from datetime import UTC, datetime
from typing import NoReturn

from fastapi import FastAPI, Request, Response

from ovspec import __version__
from ovspec.server.apis import embeddings
from ovspec.server.apis.ollama import reply
from ovspec.server.apis.ollama.request import ChatRequest, GenerateRequest, ShowRequest
from ovspec.server.apis.replies import Json, encoded
from ovspec.server.dispatch import JSON, Dispatcher, read
from ovspec.server.errors import ApiError
from ovspec.server.pool import Slot
from ovspec_conversion.summary import Summary

_VERSION = "0.12.0"  # Clients turn features on by Ollama's version. These routes are that one's.
_NEVER = "2300-01-01T00:00:00Z"  # A model is unloaded for lack of memory, never after a time.


def add_routes(app: FastAPI, dispatcher: Dispatcher) -> None:
    pool = dispatcher.pool

    async def answer(request: Request, body: ChatRequest | GenerateRequest) -> Response:
        """A request that asks nothing loads its model, or with a keep_alive of 0 unloads it."""
        if not body.is_empty:
            return await dispatcher.answer(request, body, reply.plan)
        if body.unloads:
            await pool.unload_if_idle(slot := pool.find(body.model))
            reason = "unload"
        else:
            async with dispatcher.holding(body, None) as slot:
                reason = "load"
        return Response(encoded(reply.empty(slot.name, body, reason)) + b"\n", media_type=JSON)

    @app.post("/api/chat")
    async def chat(request: Request) -> Response:
        return await answer(request, await read(request, ChatRequest))

    @app.post("/api/generate")
    async def generate(request: Request) -> Response:
        return await answer(request, await read(request, GenerateRequest))

    @app.post("/api/embed")
    async def embed(request: Request) -> Response:
        body = await read(request, embeddings.OllamaEmbedBody)
        return await dispatcher.encode(body, "embedding", embeddings.ollama_embed)

    @app.post("/api/embeddings")
    async def embed_one(request: Request) -> Response:
        body = await read(request, embeddings.OllamaPromptBody)
        return await dispatcher.encode(body, "embedding", embeddings.ollama_embed_one)

    @app.post("/api/show")
    async def show(request: Request) -> Json:
        return _shown(pool.find((await read(request, ShowRequest)).model))

    @app.get("/api/tags")
    async def tags() -> Json:
        return {"models": list(map(_tag, pool.slots))}

    @app.get("/api/ps")
    async def running() -> Json:
        more = {"expires_at": _NEVER, "size_vram": 0}
        models = (
            _tag(s) | more | {"size": s.bytes, "context_length": s.context} for s in pool.loaded
        )
        return {"models": list(models)}

    @app.get("/api/version")
    async def version() -> Json:
        return {"version": _VERSION, "ovspec": __version__}

    async def manage(_: Request) -> NoReturn:
        raise ApiError(
            501,
            "A client cannot download, change or delete models here; "
            "run `ovspec pull` or `ovspec rm` on the server's machine.",
        )

    for name in "pull", "push", "create", "copy", "delete", "blobs/{digest}":
        app.add_route(f"/api/{name}", manage, ["POST", "DELETE", "HEAD"], include_in_schema=False)


def _tag(slot: Slot) -> Json:
    about = slot.about
    details = {"format": "openvino", "family": about.family, "families": [about.family]}
    details |= {"parent_model": "", "parameter_size": "", "quantization_level": about.weights}
    return {
        "name": slot.name,
        "model": slot.name,
        "modified_at": datetime.fromtimestamp(about.modified, UTC).isoformat(),
        "size": about.bytes,
        "digest": hashlib.sha256(repr((slot.name, about)).encode()).hexdigest(),
        "details": details,
    }


def _shown(slot: Slot) -> Json:
    about, tag = slot.about, _tag(slot)
    return {
        "modified_at": tag["modified_at"],
        "details": tag["details"],
        "capabilities": _capabilities(about),
        "model_info": {
            "general.architecture": about.family,
            "general.basename": slot.name,
            f"{about.family}.context_length": slot.context,
            f"{about.family}.embedding_length": about.width,
        },
        "template": about.template,
    }


def _capabilities(about: Summary) -> list[str]:
    """As far as they show without loading the model, which clients do not expect here."""
    if about.kind != "chat":
        return [about.kind]
    signs = {
        "tools": bool(about.template),
        "thinking": "think" in about.template or "reasoning_effort" in about.template,
        "vision": about.takes_images,
    }
    return ["completion", *(name for name, holds in signs.items() if holds)]
