"""Refusals, in OpenAI's shape, Anthropic's or Ollama's."""

from typing import Any

from starlette.responses import JSONResponse

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_ANTHROPIC_TYPES = _TYPES | {404: "not_found_error", 413: "request_too_large"}


class ApiError(Exception):
    def __init__(
        self, status: int, message: str, *, param: str | None = None, code: str | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.param, self.code = status, param, code
        self._anthropic_message = message

    def body(self) -> dict[str, Any]:
        usual = "server_error" if self.status >= 500 else "invalid_request_error"
        kind = _TYPES.get(self.status, usual)
        return {
            "error": {"message": str(self), "type": kind, "param": self.param, "code": self.code}
        }

    def anthropic_body(self) -> dict[str, Any]:
        usual = "api_error" if self.status >= 500 else "invalid_request_error"
        kind = _ANTHROPIC_TYPES.get(self.status, usual)
        return {"type": "error", "error": {"type": kind, "message": self._anthropic_message}}

    def ollama_body(self) -> dict[str, Any]:
        return {"error": str(self)}

    def response(self, path: str) -> JSONResponse:
        """`path` is the request's, which tells the API."""
        body = self.anthropic_body() if path.startswith("/v1/messages") else self.body()
        body = self.ollama_body() if path.startswith("/api/") else body
        headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
        return JSONResponse(body, self.status, headers.get(self.status))


class PromptTooLongError(ApiError):
    """In the words of each API's owner, since agents look for those to compact a conversation."""

    def __init__(self, tokens: int, limit: int) -> None:
        tokens = max(tokens, limit + 1)  # A prompt that just fills the context leaves no room.
        super().__init__(
            400,
            f"This model's maximum context length is {limit} tokens. However, your messages "
            f"resulted in {tokens} tokens or more; shorten them.",
            code="context_length_exceeded",
        )
        self._anthropic_message = f"prompt is too long: {tokens} tokens > {limit} maximum"
