import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovspec.server.parsers.output_parser import OutputParser
from ovspec.server.parsers.tool_formats import FORMATS, Call, format_of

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
]


def split(name, parts, tools=("weather", "time"), state="start"):
    parser = OutputParser(FORMATS[name], tools, state)
    pieces = [piece for part in parts for piece in parser.feed(part)] + parser.feed("", last=True)
    texts = [piece for piece in pieces if not isinstance(piece, Call)]
    fields = (
        "".join(t.text for t in texts if t.field == field)
        for field in ("reasoning_content", "content")
    )
    return *fields, [piece for piece in pieces if isinstance(piece, Call)]


@pytest.mark.parametrize(("name", "answer", "expected"), CASES)
def test_an_answer_splits_alike_whole_and_by_the_character(name, answer, expected):
    assert split(name, [answer]) == split(name, answer) == expected


@given(st.sampled_from(list(FORMATS)), st.data())
def test_any_text_splits_alike_however_it_is_cut(name, data):
    words = [
        *sorted(FORMATS[name].marks),
        '{"name": "time"}',
        "call:time{}",
        " ",
        "\n",
        "a",
        "{",
        "<",
        "[",
    ]
    text = "".join(data.draw(st.lists(st.sampled_from(words), max_size=12)))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=8)))
    parts = [text[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    assert split(name, parts) == split(name, [text])


def test_text_is_passed_on_as_soon_as_it_cannot_be_a_mark():
    parser = OutputParser(FORMATS["hermes"], ["time"], "thinking")
    parts = ["Hm", " </", "b></think>Yes <tool", "s"]
    assert ["".join(p.text for p in parser.feed(part)) for part in parts] == [
        "Hm",
        "",
        " </b>Yes",
        " <tools",
    ]


def test_with_no_tools_a_call_is_only_text():
    assert split("hermes", HERMES, tools=()) == ("", HERMES, [])


def test_the_format_is_known_from_the_template():
    for name, form in FORMATS.items():
        assert format_of(f"{{{{ '{form.telltale}' }}}}") is FORMATS[name]
