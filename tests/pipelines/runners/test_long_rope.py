"""LongRoPE, whose frequencies depend on whether a text is past the model's original context."""

import pytest
import torch

import ovspec
import tiny
from support import assert_idle, batch, script

FORCED = {"max_new_tokens": 12, "ignore_eos": True}


@pytest.mark.parametrize(("weights", "margin"), [("fp32", 0.01), ("int8", 0.5)])
def test_texts_on_both_sides_of_the_original_context_share_passes(
    weights, margin, converted, reference
):
    pipe = ovspec.LLMPipeline(converted("phi3", weights), exact=True, prompt_lookup=True)
    # One stays short, one crosses while it is answered, and one is long. They start alike.
    text = tiny.tokens(tiny.SHORT_CONTEXT + 20)
    prompts = [text[:70], text[: tiny.SHORT_CONTEXT - 6], text]
    answers = pipe.generate(batch(*prompts), **FORCED).tokens
    for prompt, answer in zip(prompts, answers, strict=True):
        assert len(answer) == 12
        for count in range(12):
            logits = reference("phi3")(torch.tensor([prompt + answer[:count]])).logits[0, -1]
            assert logits.max() - logits[answer[count]] < margin

    script(pipe, *(p + a for p, a in zip(prompts, answers, strict=True)))
    drafted = pipe.generate(batch(*prompts), **FORCED, num_assistant_tokens=4)
    assert drafted.tokens == answers
    assert drafted.perf_metrics.get_num_accepted_tokens() > 6
    assert_idle(pipe)
