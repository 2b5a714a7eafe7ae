"""Turns away what may not come in, before any of it is read, and notes whose the rest is."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from ovspec.server.errors import ApiError
from ovspec.server.tenants import CLIENT, Network, client_of

# Pages on this machine, and desktop applications. Their schemes are listed, since a browser has
# schemes of its own for extensions and for other people's pages.
LOCAL_ORIGINS = (
    r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"
    r"|(app|file|tauri|vscode-file|vscode-webview)://.*"
)
# Addresses, and names that no public DNS can give out, such as a proxy's name for its upstream.
_PRIVATE_HOSTS = r"[\d.]+|\[.*\]|[^.]*|.*\.(localhost|internal|local)"
PAGE_FILES = {"/": "index.html"} | {f"/{name}": name for name in ("chat.css", "chat.js", "text.js")}


@dataclass(frozen=True)
class Access:
    keys: list[str]  # If there are any, a request needs one.
    origins: list[str]  # the web pages that may use the server, besides local ones
    hosts: list[str]  # the public names that it is known to go by
    any_host: bool  # whether it answers to other names too
    proxies: list[Network]  # whose word is taken for a client's address


class AccessMiddleware:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and scope["path"] != "/health":
            headers, peer = Headers(scope=scope), (scope.get("client") or [""])[0]
            try:
                self._check_page(headers)
                key = "" if scope["path"] in PAGE_FILES else self._key(headers)
                scope[CLIENT] = client_of(peer, headers, key, self._access.proxies)
            except ApiError as refusal:
                app = refusal.response(scope["path"])
        await app(scope, receive, send)

    def _check_page(self, headers: Headers) -> None:
        access, origin, address = (
            self._access,
            headers.get("origin"),
            headers.get("host", "").lower(),
        )
        host = re.sub(r"\.?(:\d*)?$", "", address)
        # A site can point its own name at this machine, and its page then passes for the server's.
        is_our_name = host in access.hosts or re.fullmatch(_PRIVATE_HOSTS, host)
        is_our_page = origin in (f"http://{address}", f"https://{address}") and (
            is_our_name or access.keys
        )
        # A browser sends any site's request, even if it then keeps the answer from that site.
        allowed = is_our_page or {origin, "*"}.intersection(access.origins)
        if origin and not allowed and not re.fullmatch(LOCAL_ORIGINS, origin):
            raise ApiError(403, "This page may not use the server; name it with --allow-origin.")
        if not (is_our_name or access.any_host):
            raise ApiError(403, "The server does not go by that name; add it with --allow-host.")

    def _key(self, headers: Headers) -> str:
        """A server with no keys takes any, and still keeps the holders of different ones apart."""
        scheme, _, given = headers.get("authorization", "").partition(" ")
        sent = [given if scheme.lower() == "bearer" else "", headers.get("x-api-key", "")]
        sent = [each.strip() for each in sent if each.strip()]
        if not self._access.keys:
            return "\n".join(dict.fromkeys(sent))
        for key in self._access.keys:
            if any(secrets.compare_digest(each.encode("latin-1"), key.encode()) for each in sent):
                return key
        message = "The API key is missing or wrong; send it as 'Authorization: Bearer KEY'."
        raise ApiError(401, message, code="invalid_api_key")
