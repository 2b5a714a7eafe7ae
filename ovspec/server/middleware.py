"""Turns away what may not come in, before any of it is read."""

import re
import secrets

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from ovspec.server.errors import ApiError

# Pages on this machine, and applications, which have schemes of their own.
LOCAL_ORIGINS = r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?|(?!https?:)[a-z][\w+.-]*://.*"


class AccessMiddleware:
    def __init__(self, app: ASGIApp, api_key: str | None, origins: list[str]) -> None:
        self._app, self._key, self._origins = app, api_key, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guarded = scope["type"] == "http" and scope["path"] != "/health"
        refusal = self._refusal(Headers(scope=scope)) if guarded else None
        await (refusal.response(scope["path"]) if refusal else self._app)(scope, receive, send)

    def _refusal(self, headers: Headers) -> ApiError | None:
        # A browser sends any site's request, even if it then keeps the answer from that site.
        origin = headers.get("origin")
        allowed = {origin, "*"}.intersection(self._origins)
        if origin and not allowed and not re.fullmatch(LOCAL_ORIGINS, origin):
            return ApiError(403, "This page may not use the server; name it with --allow-origin.")
        scheme, _, given = headers.get("authorization", "").partition(" ")
        sent = [given if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")]
        keys = (each.strip().encode("latin-1") for each in sent)
        if self._key and not any(secrets.compare_digest(key, self._key.encode()) for key in keys):
            message = "The API key is missing or wrong; send it as 'Authorization: Bearer KEY'."
            return ApiError(401, message, code="invalid_api_key")
        return None
