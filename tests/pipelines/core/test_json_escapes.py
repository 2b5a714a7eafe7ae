"""Under a schema, a string may be spelt in any way that JSON allows, and still has to fit."""

import json
import random
import re
import string

import jsonschema
import numpy as np
import pytest
from tokenizers import Tokenizer, decoders, models

from answers import parsed
from ovspec import StructuredOutputConfig as S
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.tags.grammar import to_lark
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.core.grammar.matcher import Grammars

# Tokens that cut escapes in two, as those of real vocabularies do.
WORDS = ["\\u", "\\/", "\\/\\/", ":\\/", '"\\', ' "\\u', "00", "e1", 'e1"', "f6", "1s", "d83d\\"]
WORDS += ["u00", "/a", "t\\", "\\n", '\\"', '"}', '":', "\\ud83d\\ude00", "\\\\"]
PIECES = [f"<0x{byte:02X}>" for byte in range(256)] + WORDS
ESCAPE = re.compile(rb"\\[u/]")
PLAIN = string.ascii_letters + ":."
END = len(PIECES)
SPELT = [bytes([byte]) for byte in range(256)] + [word.encode() for word in WORDS]


@pytest.fixture(scope="module")
def grammars(tmp_path_factory):
    folder = tmp_path_factory.mktemp("escapes")
    tokenizer = Tokenizer(models.BPE({p: i for i, p in enumerate(PIECES)}, [], byte_fallback=True))
    space = decoders.Replace("\N{LOWER ONE EIGHTH BLOCK}", " ")
    tokenizer.decoder = decoders.Sequence([space, decoders.ByteFallback(), decoders.Fuse()])
    tokenizer.add_special_tokens(["<end>"])
    tokenizer.save(str(folder / "tokenizer.json"))
    return Grammars(folder, END + 1, [END], lambda tags, strict: to_lark(tags, {}, []))


def allows(grammar, text, longest=False):
    """Whether each token passes the mask. Where the mask leaves no choice of text, it may insist
    on its own tokens, so the longest token is taken only if it is allowed or has an escape."""
    grammar, rest, done = grammar.fork(), text.encode(), False
    while rest:
        mask = grammar.allowed(END + 1)
        fitting = [t for t, each in enumerate(SPELT) if rest.startswith(each)]
        fitting = [
            t for t in fitting if t < 256 or (longest and (mask[t] or ESCAPE.search(SPELT[t])))
        ]
        token = max(fitting, key=lambda t: len(SPELT[t]))
        if done or not mask[token]:
            return False
        done, rest = grammar.advance(token), rest[len(SPELT[token]) :]
    return done or grammar.allowed(END + 1)[END]


def spellings(value):
    def escaped(character):
        units = character.encode("utf-16-be").hex()
        return "".join(f"\\u{units[at : at + 4]}" for at in range(0, len(units), 4))

    every = "".join(each if each in PLAIN else escaped(each) for each in value)
    yield json.dumps(value, ensure_ascii=False)
    yield json.dumps(value).replace("/", "\\/")
    yield f'"{every}"'
    yield re.sub(r"(?<=\\u)....", lambda digits: digits[0].upper(), f'"{every}"')


# A schema, strings that fit it, and strings that do not.
STRINGS = [
    ({"type": "string"}, ["Bogotá", "Malmö", "😀 東京", 'a/b\\"\n\x00', "Écoles"], []),
    ({"type": "string", "minLength": 2, "maxLength": 2}, ["😀á", "//"], ["😀", "ááá"]),
    ({"enum": ["Malmö", "Malmø", "😀/"]}, ["Malmö", "Malmø", "😀/"], ["Malmó", "Malm", "😁/"]),
    ({"const": 'á"\\'}, ['á"\\'], ['á"']),
    ({"type": "string", "pattern": "^.+$"}, ["Bogotás", "😀", "a/a"], ["a\nb", ""]),
    ({"type": "string", "pattern": "^[a-zé東]{2}$"}, ["é東", "ab"], ["èa", "a/", "京a"]),
    ({"type": "string", "format": "uri"}, ["https://a.org/a"], ["https://á"]),
]


@pytest.mark.parametrize("longest", [False, True])
@pytest.mark.parametrize(("schema", "good", "bad"), STRINGS, ids=range(len(STRINGS)))
def test_every_spelling_of_a_string_fares_alike(grammars, schema, good, bad, longest):
    named = {"properties": {"añb": schema}, "required": ["añb"], "additionalProperties": False}
    whole, form = (named, '{"a\\u00f1b": %s}') if longest else (schema, "%s")
    grammar = grammars.compile(S(json_schema=whole))
    for value in good + bad:
        for text in spellings(value):
            assert allows(grammar, form % text, longest) == (value in good), text


@pytest.mark.parametrize(
    "text", [r'"\ud83d"', r'"\ude00"', r'"\ud83d\u0041"', r'"\x41"', r'"\u0g"']
)
@pytest.mark.parametrize("more", [{}, {"pattern": ".*"}])
def test_what_is_no_escape_or_half_a_character_is_forbidden(grammars, text, more):
    assert not allows(grammars.compile(S(json_schema={"type": "string", **more})), text)


@pytest.mark.parametrize("schema", [each[0] for each in STRINGS[1:6]], ids=range(5))
def test_an_escape_that_has_begun_can_be_ended_and_the_result_fits(grammars, schema):
    schema = schema | ({"maxLength": 4} if "pattern" in schema else {})
    compiled, rng, texts = grammars.compile(S(json_schema=schema)), random.Random(0), []
    for _ in range(30):
        grammar, text, done = compiled.fork(), b"", False
        while not done:
            tokens = np.flatnonzero(grammar.allowed(END)).tolist()
            [token] = rng.choices(tokens, [50 if b"\\" in SPELT[t] else 1 for t in tokens])
            done, text = grammar.advance(token), text + SPELT[token]
        jsonschema.validate(json.loads(text), schema)
        texts.append(text)
    assert any(b"\\u" in text for text in texts)


def test_a_letter_is_escaped_only_where_other_characters_could_stand(grammars):
    for schema, expected in ({}, True), ({"pattern": "^.$"}, True), ({"enum": ["a", "b"]}, False):
        assert allows(grammars.compile(S(json_schema=schema)), '"\\u0061"') == expected


def test_outside_json_a_backslash_is_only_a_backslash(grammars):
    tags = S.Concat(S.ConstString('"é" '), S.JSONSchema('{"enum": ["é"]}'), S.ConstString(' "é"'))
    grammar = grammars.compile(S(structural_tags_config=tags))
    assert allows(grammar, '"é" "\\u00e9" "é"')
    assert not allows(grammar, '"\\u00e9" "é" "é"')
    assert not allows(grammar, '"é" "é" "\\u00e9"')


@pytest.mark.parametrize("name", FORMATS)
def test_a_strict_tool_takes_escapes_in_every_format(grammars, name):
    cities = {"type": "array", "items": {"type": "string", "pattern": "^\\S+$"}}
    tools = [Tool("go", {"type": "object", "properties": {"to": cities}}, enforced=True)]
    form, lark, call = FORMATS[name], Lark({}), Call("go", {"to": ["Bogotá/😀"]})
    grammar = grammars.compile(S(grammar=lark.source(form.grammar(lark, AnswerPlan(tools)))))
    text = form.write_calls([call]).removesuffix("<|call|>")
    text = text.replace(getattr(form, "quote", '"'), '"')
    text = text.replace("á/😀", "\\u00e1\\/\\ud83d\\ude00")
    thought = 'An "odd \\q.'.join(form.thinking) + "<|start|>assistant" * (name == "harmony")
    assert allows(grammar, thought + text, longest=True)
    assert parsed(name, [thought + text], tools)[1:] == ("", [call])
