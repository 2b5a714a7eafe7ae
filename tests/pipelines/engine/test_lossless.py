"""In exact mode with fp32 weights, greedy output is transformers' own."""

import numpy as np
import pytest
import torch
import transformers

import ovspec
import tiny
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from support import SMOL, batch, engine_of, greedy_reference, script


@pytest.fixture(scope="module")
def real_cases(reference):
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL)
    questions = ["How do bees make honey?", "Repeat this list: " + "red, green, blue, amber, " * 14]
    prompts = [[504]] + [
        tokenizer.apply_chat_template(
            [{"role": "user", "content": question}], add_generation_prompt=True, return_dict=False
        )
        for question in questions
    ]
    answers = [
        reference(SMOL).generate(torch.tensor([p]), max_new_tokens=32, do_sample=False)[0, len(p) :]
        for p in prompts
    ]
    return prompts, [answer.tolist() for answer in answers]


@pytest.mark.parametrize("with_head", [False, True])
def test_a_real_model_alone_and_in_a_mixed_batch(with_head, smol, real_cases):
    prompts, answers = real_cases
    pipe = ovspec.LLMPipeline(
        smol("fp32") / "target",
        "CPU",
        draft_model=ovspec.draft_model(smol("fp32") / "draft", "CPU") if with_head else None,
        exact=True,
        prompt_lookup=False,
        scheduler_config=ovspec.SchedulerConfig(max_num_batched_tokens=48),
    )
    results = [pipe.generate(batch(prompt), max_new_tokens=32) for prompt in prompts]
    assert [result.tokens[0] for result in results] == answers
    chain = {"num_assistant_tokens": 3} if with_head else {}
    results.append(pipe.generate(batch(*prompts), max_new_tokens=32, **chain))
    assert results[-1].tokens == answers
    assert all((r.perf_metrics.get_num_accepted_tokens() > 0) == with_head for r in results)


@pytest.mark.parametrize("family", tiny.FAMILIES)
@pytest.mark.parametrize("chain", [None, 5])
def test_tiny_families_with_drafts_that_are_partly_right(
    family, chain, converted, reference, random_head
):
    """A window of 16 is passed in the answer to two prompts, and within the third."""
    head = ovspec.draft_model(random_head)
    pipe = ovspec.LLMPipeline(converted(family), draft_model=head, exact=True)
    for length in 1, 10, 40:
        prompt = tiny.tokens(length)
        answer = greedy_reference(reference(family), prompt, 64)
        script(pipe, prompt + answer)
        result = pipe.generate(
            batch(prompt), max_new_tokens=64, ignore_eos=True, num_assistant_tokens=chain
        )
        assert result.tokens == [answer]
        assert result.perf_metrics.tokens_per_pass > 1.5


def test_every_node_of_a_tree_has_the_logits_of_its_path(converted, reference):
    runner = engine_of(ovspec.LLMPipeline(converted(), exact=True)).target
    rng = np.random.default_rng(0)
    texts = {0: tiny.tokens(29), 1: tiny.tokens(5, seed=1)}
    for key, text in texts.items():
        runner.admit(key, [0] * 100, reuse=False)
        runner.forward([SequenceInput(key, 0, text[:-1])])

    for _ in range(6):
        seq_inputs = []
        for key, text in texts.items():
            parents = tuple(int(rng.integers(ROOT, node)) for node in range(7))
            draft = Draft(tuple(rng.integers(0, 256, 7).tolist()), parents)
            seq_inputs.append(SequenceInput(key, len(text) - 1, text[-1:], draft, logits=8))
        for seq_input, output in zip(seq_inputs, runner.forward(seq_inputs), strict=True):
            paths = {ROOT: []}
            for node, parent in enumerate(seq_input.draft.parents):
                paths[node] = [*paths[parent], node]
            for node, path in paths.items():
                text = texts[seq_input.sequence] + [seq_input.draft.tokens[n] for n in path]
                expected = reference()(torch.tensor([text])).logits[0, -1].detach()
                np.testing.assert_allclose(output.logits[node + 1], expected, atol=2e-3)
            runner.commit(seq_input, path)  # The next round shows whether the right rows were kept.
            texts[seq_input.sequence] = [*text, 7]


@pytest.mark.parametrize("spare", [1, 2, 6])
def test_drafts_shorten_at_the_end_of_the_context(spare, converted, reference):
    prompt = tiny.tokens(tiny.CONTEXT - spare)
    answer = greedy_reference(reference(), prompt, spare + 5)
    pipe = ovspec.LLMPipeline(converted(), exact=True, prompt_lookup=True)
    script(pipe, prompt + answer, wrong_every=0)
    result = pipe.generate(batch(prompt), max_new_tokens=50, num_assistant_tokens=5)
    assert result.tokens == [answer[:spare]]
    assert result.finish_reasons == [ovspec.GenerationFinishReason.LENGTH]
    assert result.perf_metrics.get_num_accepted_tokens() == max(0, spare - 2)


@pytest.mark.slow
@pytest.mark.parametrize("length", [512, 2048])
@pytest.mark.parametrize(("weights", "margin"), [("fp32", 0), ("int4", 0.5)])
def test_long_runs_differ_from_plain_only_at_a_near_tie(length, weights, margin, smol):
    """`margin` is how close a tie must be to flip. In exact mode none flips."""
    folder, settings = smol(weights), {"max_new_tokens": 256, "ignore_eos": True, "logprobs": 5}
    plain, drafted = (ovspec.LLMPipeline(f, exact=not margin) for f in (folder / "target", folder))
    text = "".join(f"On day {i}, the ferry carried {i * 37 % 101} people. " for i in range(300))
    prompt = batch(plain.get_tokenizer().encode(text).input_ids.data[0, :length].tolist())
    [expected] = plain.generate(prompt, **settings).outputs
    result = drafted.generate(prompt, num_assistant_tokens=3, **settings)

    assert result.perf_metrics.get_num_accepted_tokens() > 0
    for ours, theirs, top in zip(
        result.tokens[0], expected.generated_ids, expected.top_log_probs, strict=True
    ):
        if ours != theirs:
            assert top[theirs] - top[ours] < margin
            break
