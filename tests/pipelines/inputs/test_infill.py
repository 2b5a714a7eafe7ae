import pytest

from ovspec_pipelines.inputs.infill import infill_prompt


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ("<fim_prefix> <fim_suffix> <fim_middle>", "<fim_prefix>A<fim_suffix>B<fim_middle>"),
        ("[PREFIX] [MIDDLE] [SUFFIX]", "[SUFFIX]B[PREFIX]A"),
    ],
)
def test_the_prompt_has_the_vocabularys_own_marks(tokens, expected):
    assert infill_prompt("A", "B", tokens.split()) == expected
