"""The methods other than EAGLE3, on each device."""

import pytest

import ovspec
import tiny
import tiny_drafts as drafts
from ovspec_pipelines.core.tree import ROOT
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from support import assert_idle, assert_plain, batch, greedy_reference, script

pytestmark = pytest.mark.slow
PAIRS = {
    drafts.Small: "llama",
    drafts.Eagle1: "llama",
    drafts.MistralEagle: "mistral4",
    drafts.Assistant: "gemma4_text",
    drafts.DFlash: "qwen3",
    drafts.DSpark: "qwen3_5_text",
}


@pytest.fixture
def top_k(monkeypatch):
    """Each text, and the draft's first guess after it. A GPU gives no logits back."""
    seen, expand = [], HeadDrafter._expand

    def spy(self, state, node, output, row):
        if node == ROOT:
            seen.append((list(state.sequence.tokens), output.top_k[0][row, 0].item()))
        expand(self, state, node, output, row)

    monkeypatch.setattr(HeadDrafter, "_expand", spy)
    return seen


def check(pipe, draft, target, top_k):
    prompt = tiny.tokens(37, 37)
    script(pipe, prompt + greedy_reference(target, prompt, 30))
    result = pipe.generate(
        batch(prompt), max_new_tokens=30, ignore_eos=True, num_assistant_tokens=4
    )
    assert_plain(target, prompt, result.tokens[0])
    assert result.perf_metrics.get_num_accepted_tokens() > 5
    assert_idle(pipe)
    assert top_k
    for text, token in top_k[::3]:
        logits = draft(drafts.seen_by(target, text), text, [])
        assert logits.max() - logits[token] < 0.2


@pytest.mark.parametrize("make", PAIRS)
def test_on_a_gpu(make, gpu, converted, reference, top_k, tmp_path):
    target = reference(PAIRS[make])
    draft = make(target)
    check(gpu.load(converted(PAIRS[make]), draft.save(tmp_path / "draft")), draft, target, top_k)


@pytest.mark.parametrize("make", [drafts.Small, drafts.Eagle1, drafts.DFlash])
def test_beside_a_target_on_the_npu(make, npu, converted, reference, top_k, tmp_path):
    draft = make(reference())
    folder = draft.save(tmp_path / "draft")
    with pytest.raises(ovspec.OvspecError, match="give the draft the device CPU"):
        npu.load(converted(), folder)
    head = ovspec.draft_model(folder, "CPU")
    pipe = ovspec.LLMPipeline(converted(), npu.name, draft_model=head, **npu.properties)
    check(pipe, draft, reference(), top_k)


@pytest.mark.parametrize("family", ["gemma4_text", "mistral4"])
def test_their_targets_on_the_npu(family, npu, converted, reference, random_head):
    pipe, prompt = npu.load(converted(family), random_head), tiny.tokens(30)
    script(pipe, prompt + greedy_reference(reference(family), prompt, 20))
    result = pipe.generate(batch(prompt), max_new_tokens=20, ignore_eos=True)
    assert_plain(reference(family), prompt, result.tokens[0])
    assert result.perf_metrics.get_num_accepted_tokens() > 3


def test_recurrent_layers_are_refused_on_the_npu(npu, converted):
    with pytest.raises(ovspec.OvspecError, match="NPU misreads recurrent layers"):
        npu.load(converted("qwen3_5_text"))
