"""The GPU trainer, on the CPU. Its kernel runs in Triton's interpreter."""

import os
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch

import ovspec
from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.data.template import Slot, answer, user
from ovspec.training.model import packs
from ovspec.training.model.init import init_head
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import Teacher
from ovspec_conversion.graph import matching
from ovspec_conversion.storage.ir import read_ir
from support import python
from tools.gpu_training.corpus import DeviceCorpus
from tools.gpu_training.feed import feed
from tools.gpu_training.packs import DevicePacks
from tools.gpu_training.target import Target
from tools.gpu_training.weights import Weights
from tools.gpu_training.writer import Writer

CPU = torch.device("cpu")
ROOT = Path(__file__).parents[2]


def write(folder, scripts_of, steps, pages=200):
    torch.manual_seed(0)
    target, scripts = Target(folder, CPU, torch.float32), Scripts(folder, 320, [], Random(0))
    corpus = DeviceCorpus(1 << 22, 4 * target.spec.hidden_size, CPU)
    writer = Writer(target, scripts, scripts_of(scripts), corpus, lanes=6, pages=pages)
    for _ in range(steps):
        writer.step()
    writer.finish()
    return corpus, writer, target.taps


def chats(scripts):
    chat = [user("A preamble of more than one page. Why", Slot(5, 5)), answer(30)]
    while True:
        yield Script(scripts.render([*chat, user("And?"), answer(9)], {}).steps, preamble=35)


@pytest.mark.parametrize("weight_format", ["fp32", "int8", "int4"])
def test_the_weights_are_those_that_openvino_computes(weight_format, converted):
    folder = converted("llama", weight_format)
    weights = Weights(folder, CPU, torch.float32)
    products = [x for x in read_ir(folder).get_ops() if "layers.1." in x.get_friendly_name()]
    products = [x for x in products if x.get_type_name() == "MatMul"]
    assert len(products) == 7
    for node in products:
        ours = weights.matrix(node.get_friendly_name().removesuffix("/MatMul"))
        np.testing.assert_allclose(ours, matching.evaluate(node.input_value(1)), rtol=2e-3)


@pytest.mark.parametrize("family", ["llama", "smollm3"])
@pytest.mark.parametrize("pages", [200, 16])
def test_the_states_are_those_of_the_text_even_if_the_cache_fills(
    family, pages, converted, reference
):
    corpus, writer, taps = write(converted(family), chats, 200, pages)
    assert (writer.cut_short > 0) == (pages == 16)
    assert len(corpus) > 12
    for index in range(len(corpus)):
        example = corpus[index]
        tokens = torch.tensor(example.tokens[None, :-1])
        states = reference(family)(tokens, output_hidden_states=True).hidden_states
        wanted = torch.cat([states[layer][0] for layer in taps], -1).detach().numpy()
        error = np.abs(example.states[:, : wanted.shape[1]] - wanted)
        assert error.mean(1).max() < 0.02 * np.abs(wanted).mean()


def test_slots_have_their_lengths_and_only_answers_are_marked(converted):
    corpus, *_ = write(converted(), chats, 120)
    tokenizer, text = ovspec.Tokenizer(converted()), corpus.all[0]
    given = next(chats(Scripts(converted(), 320, [], Random(0)))).steps[0][0]
    assert text.tokens[: len(given)].tolist() == given
    between = tokenizer.decode(text.tokens[len(given) + 5 : text.answers.argmax()].tolist())
    assert between == "assistant: "
    assert tokenizer.decode(text.tokens[~text.answers].tolist()).endswith("user: And?assistant: ")
    assert 2 <= text.answers.sum() <= 39


def test_each_text_of_a_pack_is_read_as_the_cpu_trainer_reads_it_alone(converted):
    corpus, _, taps = write(converted(), lambda _: feed(converted(), 320, 0, workers=0), 400)
    teacher = Teacher.of(converted(), corpus, taps)
    student = Student(init_head(teacher), teacher, CPU)
    source = DevicePacks(corpus, teacher, seed=0)
    source._held_out = corpus.all[:3]

    def read(pack):
        roots = pack.ahead.nonzero()[:, 0]
        level = student.head.first(pack.taps, pack.embedded, pack.positions, roots, pack.origins)
        kept = (pack.ahead[roots] > 1).nonzero()[:, 0]
        level = student.head.next_level(level, kept, pack.tokens, pack.positions)
        at = level.roots
        return level.hidden, pack.last[at + 2], pack.tokens[at + 3], pack.in_answer[at]

    [together] = source.held_out(student)
    alone = [read(packs.pack([corpus[i]], teacher, student, None)) for i in range(3)]
    for ours, *theirs in zip(read(together), *alone, strict=True):
        torch.testing.assert_close(ours, torch.cat(theirs), atol=0.03, rtol=0.03)


def test_the_kernel_agrees_with_plain_attention():
    pytest.importorskip("triton")
    program = """if True:
        import torch
        from tools.gpu_training.attention import by_gathering, by_kernel
        torch.manual_seed(0)
        q, (keys, values) = torch.randn(4, 6, 32), torch.randn(2, 640, 2, 32)
        pages, at = torch.randperm(40).view(4, 10).int(), torch.tensor([0, 63, 64, 159])
        inputs = q, keys, values, pages, at, 0.3
        torch.testing.assert_close(by_kernel(*inputs), by_gathering(*inputs))"""
    python("-c", program, cwd=ROOT, env=os.environ | {"TRITON_INTERPRET": "1"}, check=True)


def test_the_command_makes_a_head_that_drafts(converted, tmp_path):
    sizes = "--lanes 8 --cache 0.01 --corpus 0.002 --workers 1 --heads 4 --head-dim 16 --rounds 2"
    command = [*sizes.split(), "--device", "cpu", "--fitting", "1", "-o", tmp_path / "head"]
    python("-m", "tools.gpu_training", converted(), *command, cwd=ROOT, check=True)
    pipe = ovspec.LLMPipeline(converted(), draft_model=ovspec.draft_model(tmp_path / "head"))
    result = pipe.generate(["Hello"], max_new_tokens=16, num_assistant_tokens=2, ignore_eos=True)
    assert result.perf_metrics.get_num_draft_tokens() > 0


def test_another_family_is_refused(converted):
    with pytest.raises(ovspec.OvspecError, match="is not a Llama or SmolLM3"):
        Target(converted("qwen3"), CPU, torch.float32)
