"""Nothing can be in the table of head formats or of families without having run."""

import json

import pytest

import ovspec
import tiny
from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats.registry import FORMATS, read_head_config
from ovspec_conversion.specs import families
from support import batch, greedy_reference, script
from trainers import save_as

FAMILIES = tiny.FAMILIES
PAIRS = [
    pytest.param(
        family,
        head_format,
        marks=[] if i % len(FORMATS) == j else [pytest.mark.slow],
    )
    for i, family in enumerate(FAMILIES)
    for j, head_format in enumerate(FORMATS)
]


def test_each_family_has_a_tiny_model():
    assert families.FAMILIES.keys() == {*FAMILIES, "lfm3"}  # See export/test_lfm3.py for that one.


@pytest.mark.parametrize(("family", "head_format"), PAIRS)
def test_each_format_converts_with_each_family_and_generates(
    family, head_format, converted, reference, random_head, tmp_path
):
    model, config = reference(family), json.loads((random_head / "config.json").read_text())
    embedding = model.get_input_embeddings().weight.detach().numpy()
    head = save_as(
        head_format, tmp_path / "head", tiny.head_tensors(), config, (2, 4, 5), embedding
    )
    assert read_head_config(head)[0].name == head_format
    bundle.convert(converted(family), tmp_path / "out", head)

    prompt = tiny.tokens(9)
    result = ovspec.LLMPipeline(tmp_path / "out", exact=True).generate(
        batch(prompt), max_new_tokens=24, ignore_eos=True, num_assistant_tokens=3
    )
    assert result.tokens == [greedy_reference(model, prompt, 24)]
    assert result.perf_metrics.get_num_draft_tokens() > 40


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_takes_a_head_as_compressed_ir(family, converted, random_head):
    target, prompt = converted(family, "int8"), tiny.tokens(9)
    settings = {"max_new_tokens": 40, "ignore_eos": True}
    [answer] = ovspec.LLMPipeline(target, exact=True).generate(batch(prompt), **settings).tokens
    for exact in True, False:
        pipe = ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(random_head), exact=exact)
        script(pipe, prompt + answer)
        result = pipe.generate(batch(prompt), **settings)
        same = 40 if exact else 8  # Otherwise a near-tie may flip.
        assert result.tokens[0][:same] == answer[:same]
        assert result.perf_metrics.get_num_accepted_tokens() > 3
