"""The chat page's files. They hold nothing of the server's, so they need no key."""

from importlib.resources import files

from fastapi import FastAPI, Request, Response

from ovspec.server.middleware import PAGE_FILES

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    # Whatever a model writes, the page can run only its own script and talk only to this server.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def add_routes(app: FastAPI) -> None:
    folder = files("ovspec.server") / "page"
    contents = {path: (folder / name).read_bytes() for path, name in PAGE_FILES.items()}

    async def page(request: Request) -> Response:
        path = request.scope["path"]
        kind = _TYPES[PAGE_FILES[path].rpartition(".")[2]]
        return Response(contents[path], headers=_HEADERS, media_type=kind)

    for path in PAGE_FILES:
        app.add_route(path, page, ["GET"], include_in_schema=False)
