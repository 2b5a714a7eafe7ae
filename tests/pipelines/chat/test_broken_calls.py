"""A call reaches the client as the model wrote it, or as text."""

import json
import random

import pytest

from answers import parsed
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.tools import Call, Tool

PROPERTIES = {
    "path": {"type": "string"},
    "content": {"type": "string"},
    "lines": {"type": "array"},
    "type": {"type": "string"},
    "any": {},
    "few": {"type": ["string", "integer"], "maximum": 5},
    "size": {"enum": ["1", 2]},
    "code": {"allOf": [{"$ref": "#/$defs/Code"}], "description": "As pydantic 1 writes it."},
}
SCHEMA = {"type": "object", "properties": PROPERTIES, "$defs": {"Code": {"type": "string"}}}
TOOLS = [
    Tool("write", SCHEMA),
    Tool("env", {"additionalProperties": {"type": "string"}}),
    Tool("either", {"anyOf": [{"properties": {"zip": {"type": "string"}}}]}),
    Tool("patch", {}, custom=True),
]
CALL = Call("write", {"content": 'print("hi")\n{}', "lines": [10, {"a": None}], "path": "é.py"})
POM = "<a>\n<parameter>b</parameter>\n</a>"
QUOTED = [name for name in FORMATS if '\\"' in FORMATS[name].write_calls([CALL])]


def hermes(arguments):
    return "hermes", f'<tool_call>{{"name": "write", "arguments": {arguments}}}</tool_call>'


def python(arguments):
    return "lfm2", f"<|tool_call_start|>[write({arguments})]<|tool_call_end|>"


def gemma(arguments):
    return "gemma", f"<|tool_call>call:write{{{arguments}}}<tool_call|>".replace("Q", '<|"|>')


def xml(*pairs, tool="write", end="</parameter>"):
    tags = "".join(f"<parameter={key}>\n{text}\n{end}\n" for key, text in pairs)
    return "qwen-xml", f"<tool_call>\n<function={tool}>\n{tags}</function>\n</tool_call>"


BROKEN = [
    hermes('{"content": "print("hello world")"}'),
    hermes('{"content": "a"}} and "}'),
    hermes('{"path": "a", "path": "b"}'),
    hermes('{"lines": [1e999]}'),
    hermes('{"lines": [NaN]}'),
    hermes(r'{"path": "C:\dir\new"}'),
    hermes(r'{"path": "\ud83d"}'),
    hermes('{"path": "a" "content": "b"}'),
    hermes('{"any": {"a": 1}'),
    hermes('{"path": "a"}, "content": "b"'),
    hermes('{"path": "a"}, "parameters": {"path": "b"}'),
    hermes('{: "a"}'),
    hermes('["a"]'),
    hermes('{"content": "say "<tool_call>{"name": "env"}</tool_call>""}'),
    ("hermes", '<tool_call>{"name": "write", "path": "a"}</tool_call>'),
    ("hermes", '<tool_call>{"name": "write", "type": "a"}</tool_call>'),
    ("hermes", '<tool_call>{"name": "patch", "arguments": {"input": 1}}</tool_call>'),
    ("hermes", '<tool_call>{"name": "patch", "arguments": {"input": "", "b": 1}}</tool_call>'),
    ("mistral", '[TOOL_CALLS]write[ARGS]{"content": "d = {"}\nprint(d)"}'),
    ("granite", '<|tool_call|>[{"name": "env"}, {"name": "write", "argu'),
    python('"a"'),
    python('path="a", path="b"'),
    python('path="a" "b"'),
    python("lines=[1 + 2]"),
    python(r'path="C:\Users"'),
    gemma("path:Qa,content:QbQ"),
    gemma("path:QaQ,path:QbQ"),
    gemma("path:a"),
    xml(("path", "a"), ("path", "b")),
    xml(("lines", "[1, 2")),
    xml(("path", "a"), end=""),
    xml(("path", "a\n<parameter=content>\nb")),
    xml(("path", "a\n</parameter>\n<parameter content>\nb")),
    xml(("path\nb", "a")),
]
WHOLE = [
    (hermes(r'{"path": "\u00e1\/\ud83d\ude00"}'), {"path": "á/😀"}),
    (python(r'path="\d\/\a\0\x41\N{BULLET}é\\n"'), {"path": "\\d\\/\a\0A•é\\n"}),
    (python("any=(1), lines=(1,)"), {"any": 1, "lines": [1]}),
    (xml(("any", "(1, 2)"), ("path", "null")), {"any": "(1, 2)", "path": "null"}),
    (xml(("any", "{a: 1}"), ("lines", "['a', None]")), {"any": "{a: 1}", "lines": ["a", None]}),
    (xml(("size", "1"), ("code", "10"), ("any", "NaN")), {"size": "1", "code": "10", "any": "NaN"}),
    (xml(("size", "2"), ("path", "\n a \n")), {"size": 2, "path": "\n a \n"}),
    (xml(("few", "5")), {"few": 5}),
    (xml(("few", "6")), {"few": "6"}),
    (xml(("few", "1.10")), {"few": "1.10"}),
    (xml(("any", POM)), {"any": POM}),
    (xml(("PORT", "80"), tool="env"), {"PORT": "80"}),
    (xml(("zip", "10115"), tool="either"), {"zip": "10115"}),
]


@pytest.mark.parametrize(("name", "text"), BROKEN)
def test_a_broken_call_is_content_to_the_letter(name, text):
    assert parsed(name, [text], TOOLS) == parsed(name, text, TOOLS) == ("", text, [])


@pytest.mark.parametrize(("answer", "arguments"), WHOLE)
def test_a_value_is_the_one_that_was_written(answer, arguments):
    _, content, [call] = parsed(*answer, TOOLS)
    assert (content, json.dumps(call.arguments)) == ("", json.dumps(arguments))


@pytest.mark.parametrize("name", FORMATS)
def test_a_call_that_is_cut_anywhere_is_whole_or_is_text(name):
    text = FORMATS[name].write_calls([CALL])
    for size in range(text.index("write") + 5, len(text)):
        _, content, calls = parsed(name, [text[:size]], TOOLS)
        assert calls == [CALL] or (calls == [] and "write" in content), text[:size]
        assert not calls or size > text.index("é.py") + 4


@pytest.mark.parametrize("name", QUOTED)
def test_a_quote_that_is_not_escaped_never_gives_a_shorter_argument(name):
    rng = random.Random(0)
    for _ in range(300):
        code = "".join(rng.choices(['"', "}", "}}", "]", ")", ")]", "\n", " ", "a", ","], k=6))
        call = Call("write", {"content": f"x{code}y"})
        text = FORMATS[name].write_calls([call]).replace('\\"', '"')
        _, content, calls = parsed(name, [text], TOOLS)
        assert calls == [call] or (calls == [] and content), text


@pytest.mark.parametrize("name", FORMATS)
def test_a_call_that_has_lost_a_character_keeps_its_shape_or_is_text(name):
    """A lost letter or digit cannot be noticed, but it changes one word at most."""
    text = FORMATS[name].write_calls([CALL])
    for at in range(len(text)):
        for call in parsed(name, [text[:at] + text[at + 1 :]], TOOLS)[2]:
            assert len(call.arguments) == 3, text[:at]
            assert sum(pair not in CALL.arguments.items() for pair in call.arguments.items()) <= 1


def test_the_calls_beside_a_broken_one_are_made():
    good, (_, broken) = FORMATS["hermes"].write_calls([CALL]), BROKEN[0]
    assert parsed("hermes", good + broken + good, TOOLS) == ("", broken, [CALL, CALL])
