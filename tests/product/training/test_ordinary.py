"""What the trainer saves is an ordinary EAGLE3 checkpoint."""

import openvino_genai
import pytest

import ovspec
from ovspec.bench import prompts
from ovspec.training.model.teacher import EmbeddingAndLmHead
from ovspec_conversion.drafts.eagle3.formats import specforge
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from support import SHIPPED_HEAD, python


@pytest.mark.slow
def test_optimum_exports_it_and_genai_accepts_as_much_as_we_do(smol, tmp_path):
    target, saved, exported = smol() / "target", tmp_path / "head", tmp_path / "ir"
    head = EmbeddingAndLmHead(target).completed(read_head(SHIPPED_HEAD))
    saved.mkdir()
    specforge.write(head, saved)
    flags = ["--task", "text-generation-with-past", "--trust-remote-code"]
    done = python(
        "-m", "optimum.commands.optimum_cli", "export", "openvino", "-m", saved, *flags, exported
    )
    assert done.returncode == 0, done.stderr

    def tokens_per_pass(library, draft, **options):
        pipe = library.LLMPipeline(target, "CPU", draft_model=library.draft_model(draft), **options)
        passes = []
        for prompt in prompts.read(None)[::2]:
            result = pipe.generate([prompt.text], max_new_tokens=48, num_assistant_tokens=3)
            passes += result.perf_metrics.raw_metrics.m_batch_sizes[1:]
        return sum(passes) / len(passes)

    ours = tokens_per_pass(ovspec, saved, prompt_lookup=False)
    # On some CPUs GenAI would round to bf16 and to 8 bits, and so write other texts.
    floats = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0}
    assert tokens_per_pass(openvino_genai, exported, **floats) > 0.95 * ours > 1.6
    # Its IR is a format that we read, too.
    assert tokens_per_pass(ovspec, exported, prompt_lookup=False) == pytest.approx(ours, rel=0.02)
