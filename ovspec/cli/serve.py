import argparse
import logging
import os
import signal
import socket
from ipaddress import ip_address, ip_network

from ovspec import OvspecError
from ovspec.cli import options, terminal
from ovspec_conversion.storage.errors import require
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.runners import memory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "models",
        nargs="*",
        metavar="MODEL",
        help=f"{options.MODEL_HELP} (default: all pulled ones)",
    )
    options.add_model_flags(parser, max_new_tokens=4096)
    options.add_engine(parser)
    options.add_disk_cache(parser)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s; 0 picks one")
    parser.add_argument(
        "--api-key",
        action="append",
        metavar="KEY",
        help="may be repeated, for one key to each client (default: $OVSPEC_API_KEY, or none)",
    )
    parser.add_argument(
        "--trusted-proxy",
        action="append",
        default=[],
        type=ip_network,
        metavar="ADDRESS",
        help="a proxy, or a network of them, whose X-Forwarded-For is believed; may be repeated",
    )
    parser.add_argument("--name", help="what clients see the model called")
    parser.add_argument(
        "--tool-format",
        choices=sorted(FORMATS),
        metavar="NAME",
        help="how the model writes tool calls: %(choices)s (default: as its template shows)",
    )
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="URL",
        help="a web page or a browser's extension that may use the server; may be repeated",
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a public name by which a proxy reaches a server with no key; may be repeated",
    )
    parser.add_argument(
        "--client-timeout",
        type=options.positive(float),
        default=30,
        metavar="SECONDS",
        help="for a client to send its request, or take any of a reply (default: %(default)s)",
    )
    parser.add_argument(
        "--shutdown-timeout",
        type=options.positive(float),
        default=60,
        metavar="SECONDS",
        help="for running requests to finish after SIGTERM (default: %(default)s)",
    )
    parser.add_argument(
        "--max-requests",
        type=options.positive(int),
        default=256,
        metavar="N",
        help="running and waiting, past which one gets 429 (default: %(default)s)",
    )
    parser.add_argument(
        "--cache-size",
        type=options.positive(float),
        metavar="GB",
        help="the most for keys and values (default: a quarter of memory)",
    )
    parser.add_argument(
        "--memory",
        type=options.positive(float),
        metavar="GB",
        help="for all loaded models together (default: half of memory)",
    )


def run(args: argparse.Namespace) -> None:
    for package in "fastapi", "uvicorn", "prometheus_client":
        require(package, extra="serve", to="serve a model")
    import uvicorn

    from ovspec.cli import served
    from ovspec.server.app import make_app
    from ovspec.server.connection import timed_connection
    from ovspec.server.middleware import Access
    from ovspec.server.pool import ModelPool
    from ovspec.server.request_log import stderr_has_room

    given = args.api_key or [os.environ.get("OVSPEC_API_KEY")]
    keys = [key.strip() for key in given if key is not None]
    if not all(keys):
        raise OvspecError("The API key is empty; give one, or leave it out to serve without.")
    with _bound(args.host, args.port) as listener:  # A port in use is found before loading.
        slots = served.slots(args)
        origins = [origin.strip().rstrip("/").lower() for origin in args.allow_origin]
        host, port, *_ = listener.getsockname()
        is_local = ip_address(host).is_loopback
        names = [name.strip().lower() for name in (args.host, *args.allow_host)]
        access = Access(keys, origins, names, bool(keys) or not is_local, args.trusted_proxy)
        room = int(args.memory * 2**30) if args.memory else memory.usable() // 2
        app = make_app(ModelPool(slots, room, args.max_requests), access)
        if not (keys or is_local):
            terminal.say(
                "Anyone who can reach this port can use the model; --api-key prevents that."
            )
        config = uvicorn.Config(
            app,
            http=timed_connection(args.client_timeout, args.shutdown_timeout),
            ws="none",
            proxy_headers=False,  # uvicorn would let any local program claim any address.
            log_level="warning",
            # Longer than a proxy or a client keeps an idle connection, so that they close it first.
            timeout_keep_alive=75,
        )
        server = uvicorn.Server(config)
        # uvicorn lets running requests finish, and then passes the signal on.
        signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
        listener.listen(config.backlog)
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        terminal.say(f"The chat page, and Ollama's API, are at {url}")
        terminal.say(f"Serving {', '.join(slot.name for slot in slots)} at {url}/v1")
        logging.getLogger("ovspec").addFilter(stderr_has_room)
        server.run([listener])


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    if os.name == "posix":  # On Windows it would let two servers have one port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host.strip("[] "), port))
    except (OSError, OverflowError, TypeError) as error:
        listener.close()
        cause = getattr(error, "strerror", None) or error
        raise OvspecError(
            f"{host}:{port} cannot be used ({cause}); choose another --host or --port."
        ) from None
    return listener
