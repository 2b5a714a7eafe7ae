"""The error that a user can put right."""

from importlib.util import find_spec


class OvspecError(RuntimeError, ValueError):
    """Bad input or set-up. The message is one sentence with the cause and the cure.

    It is a RuntimeError because that is what programs written for GenAI catch.
    """


class ContextLengthError(OvspecError):
    """A prompt is longer than the model, its cache or its device can take."""

    def __init__(self, message: str, tokens: int = 0, limit: int = 0) -> None:
        """The prompt has at least that many `tokens`. The defaults let the error be unpickled."""
        super().__init__(message)
        self.tokens, self.limit = tokens, limit


def require(module: str, *, extra: str, to: str) -> None:
    """Refuses to go on without a module that only an optional extra installs."""
    if find_spec(module) is None:
        raise OvspecError(
            f"ovspec needs its '{extra}' extra to {to}; "
            f'run `pip install ".[{extra}]"` in the ovspec folder.'
        )


def summary(error: BaseException | str) -> str:
    """The last line of another library's message, which is where the cause usually stands."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    return lines[-1].rstrip(".") if lines else type(error).__name__
