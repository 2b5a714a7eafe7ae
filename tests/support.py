"""Ways to drive the product that several tests share."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import openvino as ov

import ovspec
import tiny
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT
from ovspec_pipelines.speculation.drafters.base import Drafter
from ovspec_pipelines.speculation.pricing.cost_model import CostModel

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
CHECKOUT = Path(__file__).parent.parent
STEADY = CHECKOUT / "tests/steady"  # On PYTHONPATH, this gives a process the test clock.
SHIPPED_HEAD = CHECKOUT / "ovspec/heads/SmolLM2-135M-Instruct"
EXACT = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
EXACT |= {"DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"}
# In plain passes, roughly as for 8-bit weights with AVX2.
COSTS = CostModel(
    passes=[1.0, 1.01, 1.03, 1.08, 1.18, 1.3, 1.5, 1.7, 2.05, 2.4, 3.2, 4.8],
    reading=1e-4,
    attending=3e-5,
    head_calls=[0.07, 0.07, 0.07, 0.08, 0.08, 0.09, 0.1, 0.11, 0.13, 0.15, 0.2, 0.3],
)


def python(*arguments, stdin="", **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", **options)


def cli(*arguments, **options):
    return python("-m", "ovspec", *arguments, **options)


def batch(*prompts):
    """Token inputs, padded on the left."""
    width = max(map(len, prompts))
    ids = [[0] * (width - len(prompt)) + list(prompt) for prompt in prompts]
    mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
    return ovspec.TokenizedInputs(ov.Tensor(np.array(ids)), ov.Tensor(np.array(mask)))


def greedy_reference(model, prompt, count):
    """What transformers generates, taking no token as an end."""
    tokens, cache, new = [], None, prompt
    with (torch := tiny.pytorch()).no_grad():
        for _ in range(count):
            output = model(torch.tensor([new]), past_key_values=cache, use_cache=True)
            cache, new = output.past_key_values, [int(output.logits[0, -1].argmax())]
            tokens += new
    return tokens


def stock_logits(model, length=40, padding=0):
    """Of a prompt, in floats, and in two passes so that the cache is read too."""
    request = core().compile_model(model, "CPU", EXACT).create_infer_request()
    ids = np.array([[0] * padding + tiny.tokens(length)])
    mask = np.array([[0] * padding + [1] * length])
    places, parts = (mask.cumsum(1) - 1).clip(0), []
    for start, end in (0, padding + length - 3), (padding + length - 3, padding + length):
        inputs = {"input_ids": ids[:, start:end], "position_ids": places[:, start:end]}
        inputs |= {"attention_mask": mask[:, :end], "beam_idx": np.zeros(1, np.int32)}
        parts.append(request.infer(inputs)["logits"][0].copy())
    return np.concatenate(parts)[padding:]


def assert_plain(model, prompt, answer, margin=0.05):
    """Each token is transformers' likeliest after those before it, or nearly tied with that."""
    with (torch := tiny.pytorch()).no_grad():
        logits = model(torch.tensor([prompt + answer])).logits[0, len(prompt) - 1 : -1]
    assert (logits.max(1).values - logits[range(len(answer)), answer]).max() < margin


def make_sequence(prompt, context=1000, **settings):
    return Sequence(prompt, ovspec.GenerationConfig(**settings), context)


def assert_idle(pipe):
    """No request is left, and no block has leaked."""
    metrics = pipe._frontend.shared_engine.metrics()
    assert (metrics.requests, metrics.cache_usage) == (0, 0)
    assert (len(engine_of(pipe)._scheduler), engine_of(pipe)._groups) == (0, {})


def engine_of(pipe):
    return pipe._frontend.shared_engine.engine


class Scripted(Drafter):
    """A drafter that knows the answers, since a random head is almost never accepted.

    It offers a likelier wrong token beside every third right one, so that in a tree the accepted
    path is not the first rows of the pass, and a chain is cut short.
    """

    def __init__(self, *texts, wrong_every=3):
        self.texts, self.wrong_every = texts, wrong_every

    def propose(self, trees):
        for sequence, tree in trees.items():
            done = len(sequence.tokens)
            text = next((text for text in self.texts if text[:done] == sequence.tokens), [])
            node = ROOT
            for position, token in enumerate(text[done : done + tree.limits.size], done):
                if self.wrong_every and position % self.wrong_every == 0:
                    tree.add(node, (token + 1) % 256, 0.99, "script")
                node = tree.add(node, token, 0.98, "script")


def script(pipe, *texts, **options):
    """Makes a scripted drafter the first of a drafting pipeline's."""
    drafters = engine_of(pipe).drafters
    drafters[:] = [Scripted(*texts, **options), *(d for d in drafters if type(d) is not Scripted)]


def written(target, taps, count, templates=()):
    """The first examples that a data generator finishes."""
    tiny.pytorch()
    from ovspec.training.data.generator import DataGenerator

    generator, examples = DataGenerator(target, taps, list(templates), seed=0), []
    while len(examples) < count:
        examples += generator.step()
    return examples
