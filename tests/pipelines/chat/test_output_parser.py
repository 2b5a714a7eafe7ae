import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from answers import parsed, read
from ovspec_conversion.specs.families import FAMILIES
from ovspec_pipelines.chat.events import Arguments, CallStart
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.formats.registry import FAMILY_FORMATS, FORMATS
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.chat.tools import Call, Tool

TYPES = {
    "city": {"type": "string"},
    "days": {"type": "array"},
    "count": {"$ref": "#/$defs/Count"},
    "note": {"anyOf": [{"type": "string"}, {"type": "null"}]},
}
SCHEMA = {"type": "object", "properties": TYPES, "$defs": {"Count": {"type": "integer"}}}
TOOLS = [Tool("weather", SCHEMA), Tool("time", {})]
ARGUMENTS = {
    "city": 'Å "b", {c: d}</tool_call>',
    "days": [1, 2.5],
    "deep": {"on": True, "no": None},
}
JSON = json.dumps(ARGUMENTS, ensure_ascii=False)
GEMMA = f"call:weather{{city:QQ{ARGUMENTS['city']}QQ,days:[1,2.5],deep:{{on:true,no:null}}}}"
CALL, BARE = Call("weather", ARGUMENTS), Call("time", {})
HERMES = f'<tool_call>\n{{"name": "weather", "arguments": {JSON}}}\n</tool_call>'
# A format and an answer; and its reasoning, content and calls.
CASES = [
    (
        "hermes",
        f"<think>\nHm.\n</think>\n\nWait.\n{HERMES}\n{HERMES}\n",
        ("Hm.", "Wait.", [CALL] * 2),
    ),
    ("hermes", '<tool_call>{"name": "time"}', ("", "", [BARE])),
    ("hermes", "a < b, <tool and <think> \n", ("", "a < b, <tool and <think> \n", [])),
    ("hermes", "<think>Never ends <", ("Never ends <", "", [])),
    ("hermes", "<thin", ("", "<thin", [])),
    (
        "hermes",
        'So <tool_call>{"name": "rm"}</tool_call>.',
        ("", 'So <tool_call>{"name": "rm"}</tool_call>.', []),
    ),
    ("hermes", '<tool_call>{"name": "time", "argu', ("", '<tool_call>{"name": "time", "argu', [])),
    ("llama3", f'{{"name": "weather", "parameters": {JSON}}}', ("", "", [CALL])),
    ("llama3", '<|python_tag|>{"name": "time"}; {"name": "time"}', ("", "", [BARE] * 2)),
    ("llama3", '{"name": "Ada", "age": 3}', ("", '{"name": "Ada", "age": 3}', [])),
    ("mistral", f'[TOOL_CALLS] [{{"name": "weather", "arguments": {JSON}}}]', ("", "", [CALL])),
    (
        "mistral",
        f"[THINK]Hm.[/THINK]Ok[TOOL_CALLS]weather[ARGS]{JSON}[TOOL_CALLS]time[ARGS]{{}}",
        ("Hm.", "Ok", [CALL, BARE]),
    ),
    (
        "gemma",
        "<|channel>thought\nHm.<channel|><|tool_call>"
        + GEMMA.replace("QQ", '<|"|>')
        + "<tool_call|>",
        ("Hm.", "", [CALL]),
    ),
    (
        "functiongemma",
        "<start_function_call>" + GEMMA.replace("QQ", "<escape>") + "<end_function_call>",
        ("", "", [CALL]),
    ),
    (
        "hermes",
        "<tool_call>{'arguments': {'city': 'it\\'s\\x21\n', 'on': True}, 'name': 'weather'}",
        ("", "", [Call("weather", {"city": "it's!\n", "on": True})]),
    ),
    ("hermes", '<tool_call>{"name": "time", "arguments": "{}"}</tool_call>', ("", "", [BARE])),
    ("granite", '<|tool_call|>[{"name": "time"}, {"name": "time"}]', ("", "", [BARE] * 2)),
    ("granite", "[1] is a note.", ("", "[1] is a note.", [])),
    ("granite", "<think>Hm.</think><response>Yes.</response>", ("Hm.", "Yes.", [])),
    ("mistral", "[TOOL_CALLS]time[CALL_ID]a1b2c3d4e[ARGS]{}", ("", "", [BARE])),
    (
        "qwen-xml",
        "Sure.\n\n<tool_call>\n<function=weather>\n<parameter=count>\n2\n</parameter>\n"
        "<parameter=city>\n2\n</parameter>\n<parameter=note>\n2\n</parameter>\n"
        "<parameter=on>\nTrue\n</parameter>\n</function>\n</tool_call>",
        ("", "Sure.", [Call("weather", {"count": 2, "city": "2", "note": "2", "on": True})]),
    ),
    (
        "minimax",
        '<minimax:tool_call>\n<invoke name="weather">\n<parameter name="city">a</parameter>b'
        '</parameter>\n</invoke>\n<invoke name="time">\n</invoke>\n</minimax:tool_call>',
        ("", "", [Call("weather", {"city": "a</parameter>b"}), BARE]),
    ),
    (
        "lfm2",
        "<|tool_call_start|>[weather(days=(1, None), city='x'), time()]<|tool_call_end|>Done.",
        ("", "Done.", [Call("weather", {"days": [1, None], "city": "x"}), BARE]),
    ),
    (
        "harmony",
        "<|channel|>analysis<|message|>Check the table.<|end|>"
        "<|start|>assistant<|channel|>final<|message|>At six.<|return|>",
        ("Check the table.", "At six.", []),
    ),
    (
        "harmony",
        "<|channel|>commentary<|message|>Looking.<|end|><|start|>assistant<|channel|>commentary "
        f"to=functions.weather <|constrain|>json<|message|>{JSON}<|call|>",
        ("", "Looking.", [CALL]),
    ),
    (
        "harmony",
        "<|channel|>commentary to=functions.rm<|message|>{}",
        ("", "to=functions.rm {}", []),
    ),
]

strings = st.lists(st.sampled_from([*"a2 \n\"'\\<>{}[](),:=é🙂\x00", "</tool_call>"])).map("".join)
keys = st.sampled_from(["a", "b_c", "name"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | strings,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=5,
)
typed = {"city": strings, "days": st.lists(values, max_size=3), "count": st.integers()}
typed["note"] = st.none() | strings
calls = st.just(BARE) | st.builds(
    Call, st.just("weather"), st.fixed_dictionaries({}, optional=typed)
)


def cut(text, data):
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=8)))
    return [text[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]


@pytest.mark.parametrize(("name", "answer", "expected"), CASES)
def test_an_answer_splits_alike_whole_and_by_the_character(name, answer, expected):
    assert parsed(name, [answer], TOOLS) == parsed(name, answer, TOOLS) == expected


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=30)
@given(made=st.lists(calls, min_size=1, max_size=3), data=st.data())
def test_calls_written_into_a_history_are_read_back_however_they_are_cut(name, made, data):
    text = FORMATS[name].write_calls(made)
    assert parsed(name, cut(text, data), TOOLS) == parsed(name, text, TOOLS) == ("", "", made)


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=40)
@given(data=st.data())
def test_any_text_splits_alike_however_it_is_cut(name, data):
    whole = FORMATS[name].write_calls([CALL])
    words = st.sampled_from([*sorted(FORMATS[name].marks), whole, *' \na{<["'])
    broken = st.integers(0, len(whole)).map(lambda size: whole[:size])
    text = "".join(data.draw(st.lists(words | broken, max_size=8)))
    assert (
        read(name, cut(text, data), TOOLS) == read(name, text, TOOLS) == read(name, [text], TOOLS)
    )


@pytest.mark.parametrize("name", FORMATS)
def test_a_call_is_held_until_it_is_whole(name):
    text = FORMATS[name].write_calls([Call("weather", {"city": "Rome and more"})])
    parser, size = OutputParser(FORMATS[name], AnswerPlan(TOOLS)), text.index("more") + 4
    assert parser.feed(text[:size]) == []
    whole = [CallStart("weather"), Arguments('{"city": "Rome and more"}')]
    assert parser.feed(text[size:], last=True) == whole


def test_text_is_passed_on_as_soon_as_it_cannot_be_a_mark():
    parser = OutputParser(FORMATS["hermes"], AnswerPlan(TOOLS, thinking="open"))
    parts = ["Hm", " </", "b></think>Yes <tool", "s"]
    texts = ["".join(event.text for event in parser.feed(part)) for part in parts]
    assert texts == ["Hm", "", " </b>Yes", " <tools"]


def test_with_no_tools_or_inside_a_structured_answer_a_call_is_only_text():
    assert parsed("hermes", HERMES, ()) == ("", HERMES, [])
    answer = json.dumps(["<tool_call>{'name': 'time'}</tool_call>"])
    assert parsed("hermes", answer, TOOLS, schema={}) == ("", answer, [])


def test_arguments_that_nest_without_end_are_given_up():
    text = "<|tool_call_start|>[time(a=" + "[" * 10**5
    assert read("lfm2", [text], TOOLS) == ("", text, [])


def test_every_family_has_a_format():
    assert {FAMILY_FORMATS[family] for family in FAMILIES} <= FORMATS.keys()
