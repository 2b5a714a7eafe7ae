import pytest

import ovspec
from ovspec import OvspecError, StructuredOutputConfig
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
