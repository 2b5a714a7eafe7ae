"""Time limits on a connection, which uvicorn lacks: for sending a request, taking a reply, and
finishing when the server shuts down.

Each ends by closing the connection, so the request's handler sees a client that has left.
"""

import asyncio
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from ovspec.server.errors import ApiError


def timed_connection(client_seconds: float, shutdown_seconds: float) -> type[H11Protocol]:
    """A class for uvicorn's `http` setting."""
    limits = {"client_seconds": client_seconds, "shutdown_seconds": shutdown_seconds}
    return type("TimedConnection", (_TimedConnection,), limits)


class _TimedConnection(H11Protocol):
    client_seconds: float
    shutdown_seconds: float

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._stage: object = None
        transport.set_write_buffer_limits(0)  # Any byte that the client has not taken counts.
        self._time_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        for name in list(self._timers):
            self._cancel(name)
        super().connection_lost(exc)

    def handle_events(self) -> None:
        super().handle_events()
        self._time_reading()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._time_writing(None)

    def resume_writing(self) -> None:
        self._cancel("write")
        super().resume_writing()

    def shutdown(self) -> None:
        super().shutdown()
        self._timers["end"] = self.loop.call_later(self.shutdown_seconds, self.transport.abort)

    def _time_reading(self) -> None:
        """A request's headers get the whole time once they have begun, and so does its body."""
        state = self.conn.their_state
        is_kept_alive = state is h11.IDLE and self.timeout_keep_alive_task is not None
        stage = state, self.cycle, is_kept_alive
        if stage != self._stage:
            self._stage = stage
            self._cancel("read")
            if state in (h11.IDLE, h11.SEND_BODY) and not is_kept_alive:
                self._timers["read"] = self.loop.call_later(self.client_seconds, self._refuse)

    def _refuse(self) -> None:
        if self.conn.our_state is h11.SEND_RESPONSE and not self.transport.is_closing():
            message = f"The body took over {self.client_seconds:g} s to arrive; send it again."
            reply = ApiError(408, message).response(self.scope["path"])
            headers = [*reply.raw_headers, (b"connection", b"close")]
            head = h11.Response(status_code=408, headers=headers, reason=b"Request Timeout")
            for event in head, h11.Data(bytes(reply.body)), h11.EndOfMessage():
                self.transport.write(self.conn.send(event) or b"")
            self.cycle.disconnected = True
        self.transport.close()

    def _time_writing(self, unsent_before: int | None) -> None:
        """Drops a client that has taken nothing since the last look. A slow one may go on."""
        unsent = self.transport.get_write_buffer_size()
        if unsent_before is not None and unsent >= unsent_before:
            self.transport.abort()
        else:
            self._timers["write"] = self.loop.call_later(
                self.client_seconds, self._time_writing, unsent
            )

    def _cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
