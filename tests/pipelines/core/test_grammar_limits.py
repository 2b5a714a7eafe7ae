import json
import threading

import pytest

import ovspec
from ovspec import OvspecError, StructuredOutputConfig
from ovspec_pipelines.core.grammar import trial
from support import assert_idle


def test_a_grammar_that_is_hard_to_compile_fails_its_own_request_at_most(converted):
    """Each of these would overflow a usual stack, and end the process."""
    pipe = ovspec.LLMPipeline(converted())

    def generate(**structure):
        config = StructuredOutputConfig(**structure)
        return pipe.generate("hi", max_new_tokens=3, structured_output_config=config)

    links = {f"d{i}": {"items": {"$ref": f"#/$defs/d{i + 1}"}} for i in range(2000)}
    with pytest.raises(OvspecError, match="over 500 definitions"):
        generate(json_schema={"$ref": "#/$defs/d0", "$defs": links})
    rules = "".join(f'r{i}: "a" r{i + 1}\n' for i in range(8000))
    assert generate(grammar=f'%llguidance {{}}\nstart: r0\n{rules}r8000: "b"') == "aaa"
    assert_idle(pipe)


def test_a_schema_that_takes_exponential_work_is_given_up(converted, monkeypatch):
    monkeypatch.setattr(trial, "SECONDS", 2)
    schema = {"type": "string"}
    for _ in range(28):
        schema = {"type": "array", "items": schema, "anyOf": [{"minItems": 1}, {"maxItems": 5}]}
    pipe = ovspec.LLMPipeline(converted())
    for structure in {"json_schema": schema}, {"grammar": f"start: %json {json.dumps(schema)}"}:
        config = StructuredOutputConfig(**structure)
        with pytest.raises(OvspecError, match="takes over 2 s or 1 GB to compile"):
            pipe.generate("hi", max_new_tokens=3, structured_output_config=config)
    config = StructuredOutputConfig(regex="abc")
    assert pipe.generate("hi", max_new_tokens=9, structured_output_config=config) == "abc"


def test_a_large_grammar_asks_for_no_more_stack_than_windows_gives(converted, monkeypatch):
    sizes, stack_size = [], threading.stack_size
    monkeypatch.setattr(threading, "stack_size", lambda *n: sizes.extend(n) or stack_size(*n))
    config = StructuredOutputConfig(grammar=f'%llguidance {{}}\nstart: "abc" // {"x" * 400_000}')
    pipe = ovspec.LLMPipeline(converted())
    assert pipe.generate("hi", max_new_tokens=9, structured_output_config=config) == "abc"
    assert 200 << 20 < max(sizes) < 256 << 20
