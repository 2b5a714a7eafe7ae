"""Structural tags, on llguidance itself, with their marks as tokens and spelt out."""

import json
from functools import cache

import pytest
from llguidance import LLMatcher, LLTokenizer

from ovspec import StructuralTagItem, StructuralTagsConfig
from ovspec import StructuredOutputConfig as S
from ovspec_pipelines.chat.tags.grammar import to_lark
from tiny_tokenizers import byte_level

N = json.dumps({"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]})
F, G = (S.Tag(f"<call>{name}:", S.JSONSchema(N), "</call>") for name in "fg")
f, g = (f'<call>{name}:{{"n": 1}}</call>' for name in "fg")
WRONG = '<call>f:{"n": "1"}</call>'
ITEM = StructuralTagItem(begin="<call>f:", schema=N, end="</call>")
AS_JSON = {"type": "structural_tag", "format": {"type": "regex", "pattern": "a/b"}}

# The tags, texts that they allow, and texts that they forbid.
CASES = {
    "choice": (S.ConstString("yes") | S.ConstString("yes!"), ["yes", "yes!"], ["", "no", "ye"]),
    "punctuation": (S.ConstString('a.b "#&~-\\/\n é'), ['a.b "#&~-\\/\n é'], ["axb"]),
    "pattern before text": (
        S.Regex("^[a-z ]+$") + S.ConstString(" end") + S.Regex(r"d*\$"),
        ["the end$", "the end enddd$"],
        ["the", " end$"],
    ),
    "pattern before a tag's end": (
        S.Tag("[", S.Regex("[a-z]+"), "z</call>"),
        ["[azz</call>"],
        ["[a</call>"],
    ),
    "text then JSON": (S.ConstString("do") + S.JSONSchema(N), ['do{"n": 2}'], ["do{}", '{"n": 2}']),
    "two grammars": (
        S.EBNF('root ::= "(" x ")"\nx ::= "a" | root') + S.EBNF('root ::= x x\nx ::= "b"'),
        ["((a))bb"],
        ["(b)bb", "(a)b"],
    ),
    "free text in a tag": (
        S.Tag("<call>", S.AnyText(), "</call>") + S.ConstString("!") + S.JSONSchema(N),
        ['<call>a\n<code></call>!{"n": 1}'],
        ['<call>a</call></call>!{"n": 1}', "<call>a</call>"],
    ),
    "free text before a string": (
        S.AnyText() + S.ConstString("=") + S.Regex(r"\d"),
        ["a b=1", "=1"],
        ["a=b=1"],
    ),
    "triggered": (
        S.TriggeredTags(["<call>"], [F, G]),
        ["", "only <code> text <c", f"a {f} b {g}{f}", f"{g} b"],
        [f"a {WRONG}", "<call>h:", f[:-7]],
    ),
    "a trigger shorter than its token": (S.TriggeredTags(["<ca"], [F]), [f"a{f}b"], [WRONG]),
    "two triggers": (
        S.TriggeredTags(["<call>f", "#"], [F, S.Tag("#", S.Regex(r"\d+"), ";")]),
        [f"#12; a {f} #3;"],
        ["a #b;", f"#1;{WRONG}"],
    ),
    "at least one": (S.TriggeredTags(["<call>"], [F], True), [f, f"{f} a {f}"], ["", f"a {f}"]),
    "at most one": (S.TriggeredTags(["<call>"], [F], False, True), ["a", f"a{f}"], [f"{f} a"]),
    "exactly one": (S.TriggeredTags(["<call>"], [F], True, True), [f], ["", f + f]),
    "triggered in a tag": (
        S.Tag("{", S.TriggeredTags(["<call>"], [F]), ";"),
        ["{;", f"{{a{f}b;"],
        ["{a;b;", "{a"],
    ),
    "separated": (S.TagsWithSeparator([F, G], ", "), ["", f, f"{f}, {g}"], [f + g, f"{f}, "]),
    "one of the separated": (S.TagsWithSeparator([F], ",", True, True), [f], ["", f"{f},{f}"]),
    "XML": (
        S.QwenXMLParametersFormat(N),
        ["<parameter=n>\n2\n</parameter>\n"],
        ["", "<parameter=n>\ntwo\n</parameter>\n"],
    ),
    "the older form": (
        StructuralTagsConfig(structural_tags=[ITEM], triggers=["<call>"]),
        [f"a {f}"],
        [WRONG],
    ),
    "XGrammar's JSON": (json.dumps(AS_JSON), ["a/b"], ["ab"]),
    "JSON among objects": (S.Concat(json.dumps(AS_JSON["format"]), F), [f"a/b{f}"], [f]),
}


@cache
def tokenizers_for(marks):
    spellings = ["<call>", "</call>"]
    tokenizer = byte_level(
        special=spellings * (marks == "special"), added=["<code>", *spellings * (marks == "added")]
    )
    return tokenizer, LLTokenizer(tokenizer.to_str(), eos_token=tokenizer.token_to_id("<end>"))


@pytest.mark.parametrize("marks", ["spelt", "added", "special"])
@pytest.mark.parametrize("case", CASES)
def test_tags_allow_their_texts_and_no_others(case, marks):
    tags, allowed, forbidden = CASES[case]
    tokenizer, for_grammars = tokenizers_for(marks)
    added = tokenizer.get_added_tokens_decoder()
    special = [number for number, token in added.items() if token.special]
    source = to_lark(tags, {token.content: number for number, token in added.items()}, special)
    assert LLMatcher.validate_grammar(source, for_grammars) == ""

    def allows(text):
        matcher = LLMatcher(for_grammars, source, log_level=0)
        return matcher.consume_tokens(tokenizer.encode(text).ids) and matcher.is_accepting()

    assert [text for text in [*allowed, *forbidden] if allows(text)] == allowed


def nested(depth):
    return S.Tag("(", nested(depth - 1), ")") if depth else S.AnyText()


@pytest.mark.parametrize(
    ("tags", "problem"),
    [
        (S.TriggeredTags(["#"], [F]), "starts with 0 triggers"),
        (S.TriggeredTags([""], [F]), "trigger is empty"),
        (S.TriggeredTags(["#"], []), "not a whole tag"),
        (S.AnyText() + S.JSONSchema(N), "free text must come last"),
        (S.JSONSchema("{"), "line 1"),
        ('{"type": "any_text", "excludes": ["a"]}', "not a whole tag"),
        (nested(70), "more than 64 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_tags_that_cannot_be_used_say_why(tags, problem):
    with pytest.raises(ValueError, match=problem):
        to_lark(tags, {}, [])
