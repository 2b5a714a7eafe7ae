"""Each format's grammar, on llguidance itself, with its marks as tokens and spelt out."""

import json
from functools import cache

import numpy as np
import pytest
from llguidance import LLMatcher, LLTokenizer

from answers import parsed
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.tools import Call, Tool
from tiny_tokenizers import byte_level

PROPERTIES = {
    "city": {"type": "string", "maxLength": 6},
    "days": {"$ref": "#/$defs/Days"},
    "note": {"type": ["string", "null"]},
    "unit": {"enum": ["c", "f"]},
}
SCHEMA = {"type": "object", "properties": PROPERTIES, "required": ["days"]}
SCHEMA["$defs"] = {"Days": {"type": "integer", "minimum": 1, "maximum": 9}}
TOOLS = [Tool("weather", SCHEMA, enforced=True), Tool("time", {})]
GOOD = [
    Call("weather", {"city": "Rome", "days": 2, "note": 'a "b"\n<c>', "unit": "f"}),
    Call("weather", {"days": 9, "note": None}),
    Call("time", {"zone": "any", "zulu": 1}),
]
BAD = [
    Call("weather", {"days": 10}),
    Call("weather", {"city": "Rome"}),
    Call("weather", {"city": "Reykjavik", "days": 1}),
    Call("weather", {"days": 1, "unit": "k"}),
    Call("weather", {"days": 1, "wind": 1}),
    Call("rm", {}),
]
ANSWER = {"type": "object", "properties": {"name": {"type": "string"}}}


@cache
def tokenizers_for(name, as_tokens):
    marks = sorted(mark for mark in FORMATS[name].marks if mark[-1] in ">]") * as_tokens
    tokenizer = byte_level(special=marks, added=["<code>"])
    return tokenizer, LLTokenizer(tokenizer.to_str(), eos_token=tokenizer.token_to_id("<end>"))


@pytest.fixture(params=FORMATS)
def name(request):
    return request.param


@pytest.fixture(params=[True, False], ids=["tokens", "spelt"])
def compiled(request, name):
    tokenizer, theirs = tokenizers_for(name, request.param)

    def make(tools=TOOLS, **plan):
        ids = {mark: tokenizer.token_to_id(mark) for mark in FORMATS[name].marks}
        lark = Lark({m: i for m, i in ids.items() if i}, [tokenizer.token_to_id("<code>")])
        source = lark.source(FORMATS[name].grammar(lark, AnswerPlan(tools, **plan)))
        matcher = LLMatcher(theirs, source, log_level=0)
        assert not matcher.is_error(), matcher.get_error()
        return matcher, tokenizer

    return make


def allows(grammar, text):
    matcher, ids = grammar[0].deep_copy(), grammar[1].encode(text).ids
    return matcher.try_consume_tokens(ids) == len(ids) and matcher.is_accepting()


def written(name, *calls):
    return FORMATS[name].write_calls(calls).removesuffix("<|call|>")


def content(name, text):
    return f"<|channel|>final<|message|>{text}" if name == "harmony" else text


def thought(name):
    return "Hm, a <code>.".join(FORMATS[name].thinking) + "<|start|>assistant" * (name == "harmony")


def test_a_call_that_has_begun_must_fit_its_tool_and_other_text_is_free(name, compiled):
    grammar = compiled()
    assert allows(grammar, content(name, "Use <b> or <code> {x}."))
    assert [call for call in GOOD if not allows(grammar, written(name, call))] == []
    assert [call for call in BAD if allows(grammar, written(name, call))] == []
    assert allows(grammar, thought(name) + written(name, GOOD[0]))


def test_a_forced_call_may_follow_reasoning_but_not_text(name, compiled):
    grammar, call = compiled(must_call=True, parallel=False), written(name, GOOD[0])
    assert allows(grammar, call)
    assert allows(grammar, thought(name) + call)
    for text in content(name, "No."), "No." + call, written(name, *GOOD):
        assert not allows(grammar, text)
    assert not allows(compiled(must_call=True, thinking="off"), thought(name) + call)
    assert allows(compiled(must_call=True), written(name, *GOOD)) == (name != "harmony")


def test_tools_beside_a_schema_allow_a_call_or_an_answer(name, compiled):
    grammar = compiled(schema=ANSWER)
    for text in written(name, GOOD[0]), content(name, '{"name": "Ada"}'):
        assert allows(grammar, text)
        assert allows(grammar, thought(name) + text)
    assert not allows(grammar, content(name, "Ada"))


@pytest.mark.parametrize("plan", [{"must_call": True}, {"schema": ANSWER}])
def test_a_model_that_would_go_on_after_its_call_need_not_call_again(name, compiled, plan):
    if name == "harmony":
        pytest.skip("Its answer ends with the call")
    grammar, call = compiled(**plan), written(name, GOOD[0])
    assert allows(grammar, call + "\n")
    if not FORMATS[name].bare:
        assert allows(grammar, stray := call + '\n{"name": "A')
        assert not allows(grammar, stray + "a" * 16)
        assert parsed(name, [stray], TOOLS, **plan) == ("", "", GOOD[:1])


def test_whatever_the_grammar_lets_through_is_read_as_a_valid_call(name, compiled):
    properties = {
        "code": {"type": "string", "pattern": "^[0-9]{2}$"},
        "flag": {"type": "boolean"},
        "list": {"type": "array", "items": {"enum": ["x", 1]}, "maxItems": 2},
        "unit": {"enum": ["1", "c"]},
    }
    tools = [Tool("f", {"type": "object", "properties": properties, "required": ["code"]}, True)]
    grammar, tokenizer = compiled(tools, must_call=True, parallel=False, thinking="off")
    rng = np.random.default_rng(0)
    for _ in range(10):
        matcher, ids = grammar.deep_copy(), []
        while not matcher.is_accepting():
            mask = np.unpackbits(np.frombuffer(matcher.compute_bitmask(), "u1"), bitorder="little")
            ids.append(int(rng.choice(np.flatnonzero(mask))))
            assert matcher.consume_token(ids[-1])
            assert len(ids) < 500
        text = tokenizer.decode(ids, skip_special_tokens=False)
        _, rest, [(tool, given)] = parsed(name, text, tools)
        assert (rest, tool, len(given["code"]), given["code"].isdigit()) == ("", "f", 2, True), text
        assert isinstance(given.get("flag", True), bool)
        assert given.get("unit", "c") in ("1", "c")
        assert {json.dumps(each) for each in given.get("list", [])} <= {'"x"', "1"}
