"""Whose a request is. No cached prefix, draft or stored response is shared between tenants."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_address
from typing import NamedTuple

from pydantic_core import from_json, to_json
from starlette.datastructures import Headers

Network = IPv4Network | IPv6Network
CLIENT = "ovspec.client"  # Under this key, a request's scope has its `Client`.
_FORWARDING = ("x-forwarded-for", "x-real-ip", "forwarded")
_SESSION_SUFFIX = re.compile(r"(user_\w+_account_[\w-]*)_session_[\w-]+")


class Client(NamedTuple):
    """What is known of a request before its body is read."""

    address: str
    forwarded: str  # what a peer that is not a trusted proxy says of the request's origin
    key: str

    def tenant(self, labels: Sequence[object]) -> "Tenant":
        """`labels` are the body's names for its end user. A client can make any up, so they only
        divide what is already that client's."""
        described = to_json([*self, *map(_without_session, labels)])
        return Tenant(self, hashlib.sha256(described).hexdigest())


class Tenant(NamedTuple):
    client: Client
    salt: str


def client_of(peer: str, headers: Headers, key: str, proxies: Sequence[Network]) -> Client:
    """Only a trusted proxy can speak for another address. Any other peer's forwarding headers
    divide its own requests, so the users of a proxy that was never named are still kept apart."""
    forwarded = ",".join(headers.getlist("x-forwarded-for"))
    if forwarded and _is_in(peer, proxies):
        hops = [hop.strip() for hop in forwarded.split(",")]
        # Each proxy appends its own peer, so whatever precedes an untrusted hop may be forged.
        return Client(next((h for h in reversed(hops) if not _is_in(h, proxies)), hops[0]), "", key)
    return Client(peer, "\n".join(",".join(headers.getlist(name)) for name in _FORWARDING), key)


def _is_in(address: str, networks: Sequence[Network]) -> bool:
    with suppress(ValueError):
        parsed = ip_address(address)
        parsed = getattr(parsed, "ipv4_mapped", None) or parsed
        return any(parsed in network for network in networks)
    return False


def _without_session(label: object) -> object:
    """Claude Code's user id also names the session, as JSON or as a suffix. Left in, that would
    make each task a new tenant, which prefills the system prompt and the tools again."""
    if not isinstance(label, str):
        return label
    if named := _SESSION_SUFFIX.fullmatch(label[:256]):
        return named[1] + label[256:]
    with suppress(ValueError):
        if isinstance(fields := from_json(label), dict) and fields.get("device_id"):
            return {name: value for name, value in fields.items() if "session" not in name}
    return label
