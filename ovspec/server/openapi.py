"""The server's OpenAPI description.

The routes parse their own bodies, within limits, so FastAPI cannot see what they take.
"""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from ovspec import __version__
from ovspec.server.apis.embeddings import (
    EmbeddingsBody,
    OllamaEmbedBody,
    OllamaPromptBody,
    RerankBody,
)
from ovspec.server.apis.infill import InfillBody
from ovspec.server.apis.messages.request import MessagesBody
from ovspec.server.apis.ollama.request import ChatRequest, GenerateRequest, ShowRequest
from ovspec.server.apis.protocol import ChatBody, CompletionBody
from ovspec.server.apis.responses.request import ResponsesBody
from ovspec.server.apis.tokens import DetokenizeBody, TokenizeBody
from ovspec.server.apis.validation import WireModel

_BODIES: dict[str, type[WireModel]] = {
    "/v1/chat/completions": ChatBody,
    "/v1/completions": CompletionBody,
    "/v1/responses": ResponsesBody,
    "/v1/messages": MessagesBody,
    "/v1/messages/count_tokens": MessagesBody,
    "/v1/embeddings": EmbeddingsBody,
    "/v1/rerank": RerankBody,
    "/api/chat": ChatRequest,
    "/api/generate": GenerateRequest,
    "/api/embed": OllamaEmbedBody,
    "/api/embeddings": OllamaPromptBody,
    "/api/show": ShowRequest,
    "/infill": InfillBody,
    "/tokenize": TokenizeBody,
    "/detokenize": DetokenizeBody,
}
_ERROR = {"type": "object", "properties": {"message": {"type": "string"}}, "required": ["message"]}


def describe(app: FastAPI) -> dict[str, Any]:
    description = get_openapi(title="ovspec", version=__version__, routes=app.routes)
    references, schemas = models_json_schema(
        [(body, "validation") for body in dict.fromkeys(_BODIES.values())],
        ref_template="#/components/schemas/{model}",
    )
    description["components"] = {"schemas": schemas["$defs"]}
    for path, methods in description["paths"].items():
        is_ollama = path.startswith("/api/")
        error = {"type": "string"} if is_ollama else _ERROR
        refusal = {"type": "object", "properties": {"error": error}, "required": ["error"]}
        stream = "application/x-ndjson" if is_ollama else "text/event-stream"
        for method, operation in methods.items():
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = {"description": "A refusal"} | _json(refusal)
            if method == "post":
                body = _json(references[_BODIES[path], "validation"])
                operation["requestBody"] = {"required": True} | body
                if "stream" in _BODIES[path].model_fields:
                    operation["responses"]["200"]["content"][stream] = {}
    return description


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
