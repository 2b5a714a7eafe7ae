"""Turns away what may not come in, before any of it is read."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from ovspec.server.errors import ApiError

# Pages on this machine, and applications, which have schemes of their own.
LOCAL_ORIGINS = r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?|(?!https?:)[a-z][\w+.-]*://.*"
# Addresses, and names that no public DNS can give out, such as a proxy's name for its upstream.
_PRIVATE_HOSTS = r"[\d.]+|\[.*\]|[^.]*|.*\.(localhost|internal)"


@dataclass(frozen=True)
class Access:
    key: str | None
    origins: list[str]  # the web pages that may use the server, besides local ones
    hosts: list[str] | None  # the public names that it answers to; None for any


class AccessMiddleware:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._key, self._origins = app, access.key, access.origins
        self._hosts = access.hosts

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
        # A site can point its own name at this machine, and its page then sends no origin.
        host = re.sub(r"\.?(:\d*)?$", "", headers.get("host", "").lower())
        if not (self._hosts is None or host in self._hosts or re.fullmatch(_PRIVATE_HOSTS, host)):
            return ApiError(403, "The server does not go by that name; add it with --allow-host.")
        scheme, _, given = headers.get("authorization", "").partition(" ")
        sent = [given if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")]
        keys = (each.strip().encode("latin-1") for each in sent)
        if self._key and not any(secrets.compare_digest(key, self._key.encode()) for key in keys):
            message = "The API key is missing or wrong; send it as 'Authorization: Bearer KEY'."
            return ApiError(401, message, code="invalid_api_key")
        return None
