"""Clear errors for the names and arguments that GenAI has and ovspec lacks.

Each error is also the built-in one that Python would raise, so `hasattr` still detects what is
missing.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import NoReturn, ParamSpec, TypeVar

import openvino_genai

from ovspec_conversion.storage.errors import OvspecError

_SEE = "docs/genai.md lists the differences."
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class UnsupportedAttribute(OvspecError, AttributeError):
    pass


class UnsupportedArguments(OvspecError, TypeError):
    pass


def missing_from_package(name: str) -> NoReturn:
    """The package's `__getattr__`."""
    if name.startswith("_") or not hasattr(openvino_genai, name):
        raise AttributeError(f"module 'ovspec' has no attribute {name!r}")
    raise UnsupportedAttribute(f"GenAI's {name} is not part of ovspec; {_SEE}")


def stands_in_for(*genai_classes: str) -> Callable[[type[Result]], type[Result]]:
    """A class decorator. Reading a member that only GenAI's classes have then says so."""
    theirs = [getattr(openvino_genai.py_openvino_genai, name) for name in genai_classes]

    def missing(self: object, name: str) -> NoReturn:
        owner = type(self).__name__
        if name.startswith("_") or not any(hasattr(each, name) for each in theirs):
            raise AttributeError(f"{owner!r} object has no attribute {name!r}")
        raise UnsupportedAttribute(f"GenAI's {owner}.{name} is not supported; {_SEE}")

    def decorate(ours: type[Result]) -> type[Result]:
        ours.__getattr__ = missing  # type: ignore[attr-defined]
        return ours

    return decorate


def checks_arguments(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that stands in for several of GenAI's overloads, but not for all."""
    signature = inspect.signature(function)

    @wraps(function)
    def checked(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        try:
            signature.bind(*arguments, **keywords)
        except TypeError as error:
            problem = f"This form of the call is not supported ({error}); {_SEE}"
            raise UnsupportedArguments(problem) from None
        return function(*arguments, **keywords)

    return checked
