"""Describes the public interface as JSON. Run it against a release to record that release's."""

import contextlib
import dataclasses
import inspect
import io
import json
import tempfile
from pathlib import Path
from unittest.mock import MagicMock, patch

import ovspec
from ovspec.cli import main, make_parser
from ovspec.server.app import make_app

STORED = Path(__file__).parent / "stored"
FOLDERS = ("v1/converted", "v1/converted/target", "v1/compact-head", "v3/draft", "v3/dspark")
CONFIGS = ("MedusaModel", "DFlashDraftModel", "Gemma4AssistantForCausalLM", "EagleLlamaForCausalLM")
NOT_MADE_BY_USERS = ("GenerationHandle",)


def parameters(function):
    """The name, kind and default of each, in order. A required parameter's default is None."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def python_interface():
    names, signatures, settings = {"__version__"} & set(dir(ovspec)), {}, {}
    for name in ovspec.__all__:
        names.add(name)
        value = getattr(ovspec, name)
        if not value.__module__.startswith("ovspec"):  # GenAI's own
            continue
        if inspect.isfunction(value):
            signatures[name] = parameters(value)
            continue
        if inspect.isfunction(value.__init__) and name not in NOT_MADE_BY_USERS:
            signatures[name] = parameters(value.__init__)
        for member in dir(value):
            attribute = getattr(value, member)
            is_operator = member.startswith("__") and member != "__init__"
            if not member.startswith("_") or (is_operator and inspect.isfunction(attribute)):
                names.add(f"{name}.{member}")
            if not member.startswith("_") and inspect.isroutine(attribute):
                with contextlib.suppress(ValueError):  # Inherited built-ins have no signature.
                    signatures[f"{name}.{member}"] = parameters(attribute)
        if hasattr(value, "_load"):  # A pipeline's constructor passes its arguments on to this.
            signatures[f"{name} arguments"] = parameters(value._load)
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        for field in (field.name for field in fields if not field.name.startswith("_")):
            names.add(f"{name}.{field}")
            if name.endswith("Config"):
                settings[f"{name}.{field}"] = repr(getattr(value(), field))

    builder = inspect.getmodule(ovspec.draft_model)
    build = getattr(builder, "build_engine", None) or builder.assemble  # its name in 0.1.0
    signatures["pipeline settings"] = parameters(build)
    return {"names": sorted(names), "signatures": signatures, "settings": settings}


def command_line():
    parser, flags = make_parser(), {}
    [commands] = [action.choices for action in parser._actions if action.choices]
    for command, each in {"ovspec": parser, **commands}.items():
        positions = iter(range(len(each._actions)))
        for action in each._actions:
            for flag in action.option_strings or [f"argument {next(positions)}"]:
                flags[f"{command} {flag}"] = {
                    "nargs": action.nargs,
                    "required": action.required,
                    "default": repr(action.default),
                    "choices": action.choices and sorted(action.choices),
                }
    return flags


def routes():
    app = make_app(MagicMock(), MagicMock(), MagicMock(origins=[]))
    return sorted(f"{method} {route.path}" for route in app.routes for method in route.methods)


def inspect_keys():
    def keys(path):
        with contextlib.redirect_stdout(io.StringIO()) as output, patch("signal.signal"):
            assert main(["inspect", str(path), "--json"]) == 0
        report = json.loads(output.getvalue())
        return [*report, *(f"target.{key}" for key in report.get("target", ()))]

    found = [f"{name}: {key}" for name in FOLDERS for key in keys(STORED / name)]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "config.json"
        for name in CONFIGS:
            config.write_text(json.dumps({"architectures": [name]}))
            found += [f"{name}: {key}" for key in keys(config)]
    return found


def describe():
    rest = {"flags": command_line(), "routes": routes(), "inspect keys": inspect_keys()}
    return python_interface() | rest


if __name__ == "__main__":
    sections = []
    for title, entries in describe().items():  # One entry to a line, to be read in a diff.
        rows = [dict([entry]) for entry in entries.items()] if type(entries) is dict else None
        lines = ",\n".join("  " + json.dumps(row)[1:-1] for row in rows or ([e] for e in entries))
        sections.append(f'"{title}": ' + (f"{{\n{lines}\n}}" if rows else f"[\n{lines}\n]"))
    print("{" + ",\n".join(sections) + "}")
