import numpy as np
import pytest
import torch

import ovspec
import tiny
from ovspec_conversion.graph import compressed
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef
from support import assert_idle, assert_plain, batch, cli


def test_a_prompt_past_the_limit_is_refused_with_the_setting_and_nothing_breaks(
    npu, converted, reference, random_head
):
    pipe = npu.load(converted(), random_head, MAX_PROMPT_LEN=64)
    for length in 63, 65, 64:
        prompt = tiny.tokens(length)
        if length > 64:
            with pytest.raises(ovspec.OvspecError, match=r"65 tokens .* 64; .* MAX_PROMPT_LEN"):
                pipe.generate(batch(prompt))
        else:
            [answer] = pipe.generate(batch(prompt), ignore_eos=True).tokens
            assert length + len(answer) == 64 + 128
            assert_plain(reference(), prompt, answer)

    pipe.start_chat()
    with pytest.raises(ovspec.OvspecError, match="MAX_PROMPT_LEN"):
        for _ in range(3):
            pipe.generate("hello", max_new_tokens=6)
    pipe.finish_chat()
    assert pipe.generate("hello", max_new_tokens=6, ignore_eos=True).outputs[0].generated_ids
    assert_idle(pipe)


def test_a_prompt_read_in_chunks_gives_every_tap_in_order(npu, converted, reference):
    properties, prompt = npu.properties | {"NPUW_LLM_PREFILL_CHUNK_SIZE": "16"}, tiny.tokens(37)
    stored = ModelRef(converted(), place(npu.name, properties))
    runner = load_target(stored, ovspec.SchedulerConfig(), (2, 5))
    runner.admit(0, prompt, reuse=False)
    [output] = runner.forward([SequenceInput(0, 0, prompt, logits=1)])
    with torch.no_grad():
        states = reference()(torch.tensor([prompt]), output_hidden_states=True).hidden_states
    expected = torch.cat([states[2][0], states[5][0]], 1).numpy()
    np.testing.assert_allclose(output.hidden, expected, atol=0.01 * np.abs(expected).max())


@pytest.mark.parametrize("on_npu", ["target", "head", "both"])
def test_the_head_guesses_the_same_wherever_the_two_are(
    on_npu, npu, converted, random_head, expansions
):
    def guesses(target_there, head_there):
        there, here = (npu.name, npu.properties), ("CPU", {})
        (device, properties), (head_device, own) = (
            there if x else here for x in (target_there, head_there)
        )
        head = ovspec.draft_model(random_head, head_device, **own)
        pipe = ovspec.LLMPipeline(converted(), device, draft_model=head, **properties)
        shape = {"num_assistant_tokens": 6, "tree_depth": 3, "branching_factor": 2}
        expansions.clear()
        for prompt in tiny.tokens(40), tiny.tokens(1):
            pipe.generate(batch(prompt), max_new_tokens=8, ignore_eos=True, **shape)
        assert_idle(pipe)
        return {(*text, None, *path): logits for text, path, logits in expansions}

    ours, theirs = guesses(on_npu != "head", on_npu != "target"), guesses(False, False)
    assert len(ours.keys() & theirs.keys()) > 0.8 * len(theirs) > 30
    for key in ours.keys() & theirs.keys():
        np.testing.assert_allclose(ours[key], theirs[key], atol=0.1)


def test_converting_for_it_makes_every_matrix_symmetric(npu, converted, random_head, tmp_path):
    flags = ["--for", "NPU", "--draft", random_head, "--no-check"]
    done = cli("convert", converted(), *flags, "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    for part, bits in ("target", {4, 8}), ("draft", {8}):
        matrices = list(
            filter(None, map(compressed.match, read_ir(tmp_path / "out" / part).get_ops()))
        )
        assert {(m.bits, m.zeros) for m in matrices} == {(each, None) for each in bits}

    flags = [f"--property={name}={value}" for name, value in npu.properties.items()]
    done = cli(
        "chat",
        tmp_path / "out",
        "--device",
        npu.name,
        *flags,
        "--max-new-tokens",
        20,
        stdin="hello\n" * 4,
    )
    assert done.stderr.count("tokens per pass") == 4, done.stderr
    assert "oldest turns were dropped" in done.stderr
