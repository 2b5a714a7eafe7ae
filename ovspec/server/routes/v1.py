"""OpenAI's and Anthropic's routes, and those that llama.cpp and vLLM add to them."""

from datetime import UTC, datetime

from fastapi import FastAPI, Request, Response

from ovspec.server.apis import chat, completions, embeddings, infill, tokens
from ovspec.server.apis.messages import reply as messages
from ovspec.server.apis.messages.request import MessagesBody
from ovspec.server.apis.protocol import ChatBody, CompletionBody
from ovspec.server.apis.replies import Json, ReplyPlan
from ovspec.server.apis.responses import reply as responses
from ovspec.server.apis.responses.request import ResponsesBody
from ovspec.server.apis.responses.store import ResponseStore, TenantResponses
from ovspec.server.dispatch import JSON, Dispatcher, read, tenant_of
from ovspec.server.model import Model
from ovspec.server.pool import Slot
from ovspec.server.tenants import CLIENT


def add_routes(app: FastAPI, dispatcher: Dispatcher) -> None:
    answer, look_up, pool = dispatcher.answer, dispatcher.look_up, dispatcher.pool
    store = ResponseStore()

    @app.post("/v1/chat/completions")
    async def chat_completion(request: Request) -> Response:
        return await answer(request, await read(request, ChatBody), chat.plan)

    @app.post("/v1/completions")
    async def completion(request: Request) -> Response:
        return await answer(request, await read(request, CompletionBody), completions.plan)

    @app.post("/infill")
    async def fill_in(request: Request) -> Response:
        return await answer(request, await read(request, infill.InfillBody), infill.plan)

    @app.post("/v1/responses")
    async def response(request: Request) -> Response:
        def plan(model: Model, body: ResponsesBody) -> ReplyPlan:
            return responses.plan(model, body, TenantResponses(store, tenant_of(request, body)))

        return await answer(request, await read(request, ResponsesBody), plan)

    @app.get("/v1/responses/{response_id}")
    async def stored_response(request: Request, response_id: str) -> Response:
        return Response(store.entry(request.scope[CLIENT], response_id).response, media_type=JSON)

    @app.delete("/v1/responses/{response_id}")
    async def delete_response(request: Request, response_id: str) -> Json:
        store.delete(request.scope[CLIENT], response_id)
        return {"id": response_id, "object": "response", "deleted": True}

    @app.post("/v1/messages")
    async def message(request: Request) -> Response:
        return await answer(request, await read(request, MessagesBody), messages.plan)

    @app.post("/v1/messages/count_tokens")
    async def count_tokens(request: Request) -> Response:
        return await look_up(await read(request, MessagesBody), messages.count_tokens)

    @app.post("/v1/embeddings")
    async def embed(request: Request) -> Response:
        body = await read(request, embeddings.EmbeddingsBody)
        return await dispatcher.encode(body, "embedding", embeddings.embed)

    @app.post("/v1/rerank")
    async def rerank(request: Request) -> Response:
        body = await read(request, embeddings.RerankBody)
        return await dispatcher.encode(body, "rerank", embeddings.rerank)

    @app.post("/tokenize")
    async def tokenize(request: Request) -> Response:
        return await look_up(await read(request, tokens.TokenizeBody), tokens.tokenize)

    @app.post("/detokenize")
    async def detokenize(request: Request) -> Response:
        return await look_up(await read(request, tokens.DetokenizeBody), tokens.detokenize)

    @app.get("/v1/models")
    async def models() -> Json:
        return {"object": "list", "data": list(map(_card, pool.slots)), "has_more": False}

    @app.get("/v1/models/{name:path}")
    async def one_model(name: str) -> Json:
        return _card(pool.find(name, exact=True))


def _card(slot: Slot) -> Json:
    """A model's entry in /v1/models. Each kind of client has its own name for the context."""
    made = slot.about.modified
    openai = {"id": slot.name, "object": "model", "created": made, "owned_by": "ovspec"}
    created = datetime.fromtimestamp(made, UTC).isoformat()
    anthropic = {"type": "model", "display_name": slot.name, "created_at": created}
    names = "context_length", "max_model_len", "max_input_tokens"
    return {**openai, **anthropic, **dict.fromkeys(names, slot.context), "use": slot.about.kind}
