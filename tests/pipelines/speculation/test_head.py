"""A wrongly wired head is still lossless, so its logits are compared with the PyTorch head's."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from safetensors.numpy import load_file

import ovspec
import tiny
from ovspec.training.model.head import MATRICES, NORMS, Head
from ovspec_conversion.drafts.eagle3 import padding
from ovspec_conversion.drafts.eagle3.formats import specforge
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.graph.matching import embedding_table
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.passes.pairing import share_embedding
from support import batch, engine_of, greedy_reference, script

HEADS = {
    "like the target": ({}, {}),
    "another head size and KV head count": (
        {"heads": 6, "kv_heads": 3, "head_dim": 40},
        {"num_attention_heads": 6, "rope_theta": 500_000},
    ),
    "its own embedding, no grouping": ({"embedding": True, "kv_heads": 4}, {}),
    "named taps, one at the very end": ({}, {"eagle_aux_hidden_state_layer_ids": [0, 3, 7]}),
}


class Oracle:
    """The PyTorch head on transformers' hidden states, from nothing but the text."""

    def __init__(self, folder, target):
        spec = read_head(folder)
        if spec.embedding is None:
            spec = replace(spec, embedding=target.get_input_embeddings().weight.detach().numpy())
        weights = {n: torch.tensor(w) for n, w in spec.weights().items() if n in MATRICES + NORMS}
        table = torch.tensor(spec.embedding)
        embed = F.rms_norm(table, table.shape[1:], eps=spec.norm_eps).__getitem__
        self.head = Head(weights, embed, spec.head_dim, spec.rope.theta, spec.norm_eps)
        self.spec, self.target, self.layers = spec, target, spec.taps

    @torch.no_grad()
    def taps(self, tokens):
        last = []
        with self.target.model.norm.register_forward_pre_hook(lambda _, x: last.append(x[0])):
            states = self.target(torch.tensor([tokens]), output_hidden_states=True).hidden_states
        states = [*states[:-1], *last]
        return torch.cat([states[layer][0] for layer in self.layers or (2, 4, 5)], -1)

    @torch.no_grad()
    def logits(self, text, guesses):
        """After the text and then the guesses, which the target has not seen."""
        tokens, positions = torch.tensor(text + guesses), torch.arange(len(text) - 1)
        level = self.head.first(
            self.taps(text[:-1]), self.head.embed(tokens[1 : len(text)]), positions, positions[-1:]
        )
        for _ in guesses:
            level = self.head.next_level(level, torch.tensor([0]), tokens, positions)
        return self.head.output(level)[0].numpy() @ self.spec.output.T


def assert_all_match(expansions, oracle):
    assert expansions
    for text, guesses, logits in expansions:
        np.testing.assert_allclose(logits, oracle.logits(text, guesses), atol=2e-3)


def load(target, head, **scheduling):
    return ovspec.LLMPipeline(
        target,
        draft_model=ovspec.draft_model(head),
        exact=True,
        prompt_lookup=False,
        scheduler_config=ovspec.SchedulerConfig(**scheduling),
    )


@pytest.mark.parametrize("kind", HEADS)
def test_logits_equal_pytorchs_at_depths_1_to_3(kind, converted, reference, expansions, tmp_path):
    shapes, config = HEADS[kind]
    head = tiny.save_head(tmp_path / "head", tiny.head_tensors(**shapes), **config)
    prompts = batch(tiny.tokens(200), tiny.tokens(1), tiny.tokens(30, seed=1))
    load(converted(), head).generate(prompts, max_new_tokens=7, num_assistant_tokens=3)

    assert {len(guesses) + 1 for _, guesses, _ in expansions} == {1, 2, 3}
    assert_all_match(expansions, Oracle(head, reference()))


def test_no_guess_stays_in_the_cache_after_trees_chunks_and_preemption(
    converted, reference, random_head, expansions, monkeypatch
):
    monkeypatch.setattr(
        "ovspec_pipelines.speculation.drafters.head._TYPICAL_PROB", 10
    )  # So it expands all.
    prompts = [tiny.tokens(40, seed) for seed in (1, 2)]
    answers = [greedy_reference(reference(), prompt, 40) for prompt in prompts]
    pipe = load(converted(), random_head, max_num_batched_tokens=7, num_kv_blocks=4)
    script(pipe, *(prompt + answer for prompt, answer in zip(prompts, answers, strict=True)))
    result = pipe.generate(batch(*prompts), max_new_tokens=40, ignore_eos=True)

    assert result.tokens == answers
    assert result.perf_metrics.get_num_accepted_tokens() > 20
    assert max(len(guesses) for _, guesses, _ in expansions) > 0
    assert_all_match(expansions, Oracle(random_head, reference()))


@pytest.mark.parametrize("length", [63, 64, 65, 66])
def test_a_cached_prefix_and_a_fork_give_the_head_what_a_cold_start_does(
    length, converted, reference, random_head, expansions
):
    pipe, prompt = load(converted(), random_head), tiny.tokens(length)
    # Other endings change the token after a block, on which the head's last slot in it depends.
    for text in prompt, prompt, [*prompt[:32], 1, 2, 3], [*prompt[:-1], 5, 6]:
        pipe.generate(batch(text), max_new_tokens=4, num_assistant_tokens=2)
    result = pipe.generate(
        batch(prompt),
        max_new_tokens=5,
        num_assistant_tokens=2,
        do_sample=True,
        num_return_sequences=3,
    )
    assert result.perf_metrics.get_num_cached_tokens() == (length - 1) // 32 * 32
    assert_all_match(expansions, Oracle(random_head, reference()))


def test_the_head_catches_up_after_a_spell_without_drafting(
    converted, reference, random_head, expansions
):
    pipe = ovspec.ContinuousBatchingPipeline(
        converted(), draft_model=ovspec.draft_model(random_head), exact=True
    )
    handles = [
        pipe.add_request(
            i, batch(tiny.tokens(5, i)), ovspec.GenerationConfig(max_new_tokens=n, ignore_eos=True)
        )
        for i, n in enumerate([48] + [40] * 8)
    ]
    handles[0].read_all()
    assert min(len(text) for text, _, _ in expansions) > 44
    assert_all_match(expansions, Oracle(random_head, reference()))


def test_the_stored_stateful_head_equals_pytorchs(converted, reference, tmp_path):
    """With SpecForge's norm on each tap, which the PyTorch head leaves to its caller."""
    norms = np.random.default_rng(0).uniform(0.5, 1.5, (3, tiny.HIDDEN)).astype(np.float32)
    tensors = tiny.head_tensors() | {f"fc_norm.{i}.weight": norm for i, norm in enumerate(norms)}
    folder = tiny.save_head(tmp_path / "head", tensors, fc_norm=True)
    model, _ = read_head_ir(head_ir(folder, converted()))
    share_embedding(model, embedding_table(converted()))
    exact = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
    request = core().compile_model(model, "CPU", exact).create_infer_request()

    oracle, text = Oracle(folder, reference()), tiny.tokens(13)
    taps = oracle.taps(text[:-1])
    normed = F.rms_norm(taps.view(12, 3, -1), (tiny.HIDDEN,), eps=1e-5) * torch.tensor(norms)
    level = oracle.head.first(
        normed.flatten(1), oracle.head.embed(torch.tensor(text[1:])), *[torch.arange(12)] * 2
    )
    expected = oracle.head.output(level).numpy() @ oracle.spec.output.T
    for start, end in (0, 8), (8, 12):
        inputs = {
            "input_ids": np.array([text[start + 1 : end + 1]]),
            "attention_mask": np.ones((1, end), np.int64),
            "position_ids": np.arange(start, end)[None],
            "hidden_states": taps[None, start:end].numpy(),
            "beam_idx": np.zeros(1, np.int32),
        }
        np.testing.assert_allclose(
            request.infer(inputs)["logits"][0], expected[start:end], atol=1e-3
        )


@pytest.mark.parametrize("weights", ["fp32", "int8"])  # by OpenVINO's operations, and by ours
def test_the_graph_picks_the_likeliest_tokens_as_target_ids(weights, converted, tmp_path):
    head = tiny.save_head(tmp_path / "head", tiny.head_tensors(draft_vocab=203))
    engine = engine_of(load(converted("llama", weights), head))
    engine.target.admit(0, [1, 2, 3], reuse=False)
    hidden = engine.target.forward([SequenceInput(0, 0, [1, 2, 3])])[0].hidden
    [output] = engine.drafters[0].head.forward(
        [SequenceInput(0, 0, [2, 3, 4], logits=2, hidden=hidden)]
    )

    probs, order = torch.tensor(output.logits).softmax(1).topk(8)
    np.testing.assert_array_equal(output.top_k[0], read_head(head).target_ids[order])
    np.testing.assert_allclose(output.top_k[1], probs, rtol=1e-4)


def test_rows_with_no_logits_only_fill_the_heads_cache_and_change_no_other_row(converted, tmp_path):
    engine = engine_of(
        load(converted("llama", "int8"), tiny.save_head(tmp_path / "head", tiny.head_tensors()))
    )
    head, tokens = engine.drafters[0].head, list(range(1, 71))
    hidden = np.random.default_rng(0).standard_normal((70, tiny.HIDDEN), np.float32)
    for sequence in 0, 1:
        engine.target.admit(sequence, tokens, reuse=False)

    def run(*parts):
        inputs = [
            SequenceInput(s, a, tokens[a:b], logits=n, hidden=hidden[a:b]) for s, a, b, n in parts
        ]
        return head.forward(inputs)[-1]

    wanted = run((0, 0, 70, 70)).logits.copy()
    output = run((0, 0, 9, 0), (1, 0, 50, 3))
    np.testing.assert_array_equal(output.logits, wanted[47:50])
    assert not output.hidden[:47].any()
    run((1, 50, 69, 0))
    np.testing.assert_array_equal(run((1, 69, 70, 1)).logits, wanted[69:])


def test_a_narrow_head_has_the_same_logits_when_padded_for_other_engines(
    converted, reference, expansions, tmp_path
):
    tensors = tiny.head_tensors()
    for name in "fc", "midlayer.self_attn.o_proj", "midlayer.mlp.down_proj":
        tensors[f"{name}.weight"][40:] = 0
    folder = tiny.save_head(tmp_path / "head", tensors)
    narrow = read_head(folder)
    assert narrow.hidden_size == 40
    load(converted(), folder).generate(
        batch(tiny.tokens(9)), max_new_tokens=6, num_assistant_tokens=3
    )

    specforge.write(narrow, tmp_path)
    for name, tensor in load_file(tmp_path / "model.safetensors").items():
        assert tensor.shape == tensors[name].shape
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(padding, "trimmed", lambda head: head)
        for saved in folder, tmp_path:
            oracle = Oracle(saved, reference())
            assert oracle.spec.hidden_size == tiny.HIDDEN
            assert_all_match(expansions, oracle)
