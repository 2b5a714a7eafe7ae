"""One line in the log for each request, without any of its text."""

import logging
import os
import select
import time
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

SUMMARY = "ovspec.summary"  # Under this key, a route may put a function of text in its scope.
_POLLED = ("/health", "/metrics")
log = logging.getLogger("ovspec")


class RequestLog:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 500

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            if scope["type"] == "http" and not (scope["path"] in _POLLED and status == 200):
                path, seconds = quote(scope["path"][:100]), time.perf_counter() - started
                summary = f": {scope[SUMMARY]()}" if SUMMARY in scope else ""
                log.info("%.10s %s %d in %.2f s%s", scope["method"], path, status, seconds, summary)


def stderr_has_room(_: logging.LogRecord) -> bool:
    """A filter for the log. A pipe that the server's parent never reads would stop the server."""
    return os.name != "posix" or bool(select.select([], [2], [], 0)[1])
