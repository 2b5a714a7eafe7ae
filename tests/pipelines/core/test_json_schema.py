"""A schema is enforced as it is written, or refused. The judge is the jsonschema library."""

import json
from typing import Annotated, Literal

import jsonschema
import pydantic
import pytest
from llguidance import LLMatcher, LLTokenizer

import ovspec
from ovspec import GenerationConfig, OvspecError
from ovspec import StructuredOutputConfig as S
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.core.grammar.json_schema import UnenforceableError, enforceable

BYTES = LLTokenizer("byte")
DRAFT_7 = {"$schema": "http://json-schema.org/draft-07/schema#"}
UNIQUE = {"type": "array", "items": {"const": 1}, "minItems": 2, "maxItems": 2, "uniqueItems": True}


class Cat(pydantic.BaseModel):
    kind: Literal["cat"] = "cat"


class Dog(pydantic.BaseModel):
    kind: Literal["dog"]
    age: int = pydantic.Field(0, deprecated=True)


PET = pydantic.TypeAdapter(Annotated[Cat | Dog, pydantic.Field(discriminator="kind")]).json_schema()
# The schema of an argument, and values of which it takes some.
ENFORCED = [
    ({"type": "array", "minItems": 1.0, "maxItems": 2.0}, [[], [1], [1, 2, 3]]),
    ({"type": "string", "minLength": 2.0, "maxLength": 2.0}, ["é", "é東", "abc"]),
    ({"type": "array", "uniqueItems": False, "maxItems": 2}, [[1, 1], [1, 1, 1]]),
    ({"type": "string", "enum": ["a", "bb", None], "maxLength": 1}, ["a", "bb", None]),
    ({"enum": ["a", "1"], "type": "string", "pattern": "^a"}, ["a", "1"]),
    ({"maxLength": 1, "anyOf": [{"type": "string", "maxLength": 3}]}, ["a", "abc"]),
    ({"anyOf": [{"not": {}}, {"type": "integer"}]}, [1, True]),
    ({"type": "integer", "minimum": -(2**53) + 1, "maximum": 2**53 - 1}, [2**53 - 1, 2**53]),
    ({"type": "number", "exclusiveMinimum": 0, "maximum": 0.5}, [0, 0.25, 0.5, 0.51]),
    ({"type": "object", "propertyNames": {"type": "string"}}, [{"a": 1}, 1]),
    ({"$ref": "#/$defs/Pet"}, [{"kind": "cat"}, {"kind": "dog", "age": 1}, {"kind": "cow"}]),
]
UNENFORCEABLE = [
    UNIQUE,
    {"type": "string", "format": "path"},
    {"type": "string", "pattern": "^(?!a)"},
    {"oneOf": [{"type": "integer"}, {"minimum": 2}]},
    {"not": {"type": "string"}},
    {"if": {"type": "string"}, "then": {"maxLength": 1}},
    {"type": "array", "contains": {"const": 1}},
    {"type": "object", "minProperties": 2},
    {"type": "object", "dependencies": {"a": ["b"]}},
    DRAFT_7 | {"type": "object", "dependencies": {"a": ["b"]}},
    DRAFT_7 | {"type": "object", "dependentRequired": {"a": ["b"]}},
    {"prefixItems": [{"const": 1}], "additionalItems": False},
    {"const": 2**53 + 1},
]


def allows(name, parameters, arguments):
    tool = Tool("f", enforceable(parameters)[0], enforced=True)
    form, lark = FORMATS[name], Lark({})
    source = lark.source(form.grammar(lark, AnswerPlan([tool], must_call=True)))
    matcher = LLMatcher(BYTES, source, log_level=0)
    assert not matcher.is_error(), matcher.get_error()
    ids = list(form.write_calls([Call("f", arguments)]).encode())
    return matcher.try_consume_tokens(ids) == len(ids) and matcher.is_accepting()


@pytest.mark.parametrize("name", ["hermes", "qwen-xml"])
@pytest.mark.parametrize(("schema", "values"), ENFORCED, ids=range(len(ENFORCED)))
def test_a_grammar_takes_what_the_schema_takes(name, schema, values):
    parameters = DRAFT_7 | {"type": "object", "properties": {"x": schema, "never": False}}
    parameters["$id"] = "urn:example:tool"
    parameters["$defs"] = PET["$defs"] | {"Pet": {"oneOf": PET["oneOf"]}}
    judge = jsonschema.Draft202012Validator(parameters)
    # In XML, a string that is more than a constant or a length has quotes.
    quoted = name == "qwen-xml" and ("pattern" in schema or {"anyOf", "maxLength"} <= schema.keys())
    for value in values:
        written = json.dumps(value) if quoted else value
        assert allows(name, parameters, {"x": written}) == judge.is_valid({"x": value}), value
    assert not allows(name, parameters, {"never": 1})


@pytest.mark.parametrize("schema", UNENFORCEABLE, ids=range(len(UNENFORCEABLE)))
def test_what_cannot_be_enforced_is_refused_unless_best_effort_is_asked_for(schema):
    with pytest.raises(UnenforceableError) as refusal:
        enforceable(schema)
    assert enforceable(schema, strict=False)[1] == refusal.value.reasons


def test_python_refuses_too_and_has_best_effort(converted):
    pipe = ovspec.LLMPipeline(converted())

    def generate(**structure):
        return pipe.generate("hi", max_new_tokens=9, structured_output_config=S(**structure))

    tags = S.JSONSchema(json.dumps(UNIQUE))
    for structure in {"json_schema": UNIQUE}, {"structural_tags_config": tags}:
        with pytest.raises(OvspecError, match=r"uniqueItems.*strict=False"):
            generate(**structure)
        assert generate(**structure, strict=False) == "[1, 1]"


def test_a_float_that_is_whole_is_an_integer_in_a_config(tmp_path):
    stored = {"top_k": 20.0, "max_new_tokens": 1e3, "eos_token_id": [2.0, 3.0]}
    (path := tmp_path / "generation_config.json").write_text(json.dumps(stored))
    config = GenerationConfig(path, logit_bias={5.0: 1})
    values = config.top_k, config.max_new_tokens, config.eos_token_id
    assert repr([*values, *sorted(config.stop_token_ids), *config.logit_bias]) == (
        "[20, 1000, 2, 2, 3, 5]"
    )
    for wrong in 20.5, float("inf"), float("nan"), True:
        with pytest.raises(OvspecError, match="whole number"):
            GenerationConfig(top_k=wrong)
