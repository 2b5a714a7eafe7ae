import pytest

import ovspec
import tiny
from support import Scripted, batch, engine_of, greedy_reference


@pytest.mark.parametrize("requests", [1, 8])
def test_a_useless_head_soon_stops_drafting_and_the_metrics_say_so(
    requests, converted, random_head
):
    head = ovspec.draft_model(random_head)
    pipe = ovspec.LLMPipeline(converted(), draft_model=head, prompt_lookup=False)
    prompts = batch(*(tiny.tokens(9, seed) for seed in range(requests)))
    metrics = pipe.generate(prompts, max_new_tokens=300, ignore_eos=True).perf_metrics
    assert metrics.get_num_draft_tokens() < 0.15 * 3 * 300  # It could have had three in each pass.
    assert metrics.get_draft_acceptance_rate() < 0.05
    assert ("too few" if requests == 1 else "batch") in metrics.drafting_off_reason


def test_drafting_resumes_when_it_pays_again(converted, reference):
    prompt = tiny.tokens(9)
    text = prompt + greedy_reference(reference(), prompt, 200)

    class RightOnlyLater(Scripted):
        def propose(self, trees):
            for sequence in trees:
                self.wrong_every = 1 if len(sequence.tokens) < 100 else 0
            super().propose(trees)

    pipe = ovspec.LLMPipeline(converted(), prompt_lookup=True, exact=True)
    engine = engine_of(pipe)
    engine.drafters[:] = [RightOnlyLater(text)]
    object.__setattr__(engine.target.limits, "tree_context", 0)  # In a chain, wrong means rejected.
    [output] = pipe.generate(batch(prompt), max_new_tokens=200, ignore_eos=True).outputs
    assert output.generated_ids == text[9:]
    assert not any(output.drafted_by[:90])
    assert sum(map(bool, output.drafted_by[120:])) > 50
