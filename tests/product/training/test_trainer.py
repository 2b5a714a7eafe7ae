import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

import tiny
from ovspec.training.data.dataset import Dataset, Example
from ovspec.training.hardware import Hardware
from ovspec.training.model import packs
from ovspec.training.model.init import init_head
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import TargetLogits, Teacher
from ovspec.training.model.transfer import Sibling
from ovspec.training.muon import Muon
from ovspec.training.trainer import Trainer
from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats import compact, specforge
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.specs.target import read_target
from support import written

CPU = Hardware(torch.device("cpu"), bf16=False)


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def scores(head, teacher):
    """Log-probabilities on one example."""
    student = Student(head, teacher, CPU.device)
    texts = packs.pack([teacher.dataset[9]], teacher, student, None)
    level = student.head.first(texts.taps, texts.embedded, texts.positions, texts.positions)
    return student.logits(student.head.output(level), student.rows).log_softmax(1).detach()


@pytest.mark.parametrize("family", ["llama", "granite", "gemma4_text"])
def test_a_head_is_taught_the_targets_own_logits(family, converted, reference, tmp_path):
    """Granite scales its logits, and Gemma 4 caps them."""
    model, tokens, ids = reference(family), tiny.tokens(20), torch.arange(tiny.VOCAB)
    last = []
    with model.model.norm.register_forward_pre_hook(lambda _, given: last.append(given[0][0])):
        expected = model(torch.tensor([tokens[:-1]])).logits[0].detach()
    (dataset := Dataset(tmp_path)).extend([Example.of(tokens, last[0].detach().numpy(), 1, [])], [])
    teacher = Teacher.of(converted(family), dataset, ())
    logits = TargetLogits(teacher.tables, ids, CPU.device)(teacher.last_of(dataset[0]), ids)
    np.testing.assert_allclose(logits, expected, atol=1e-3)


def test_a_published_head_passes_through_the_trainer_unchanged(teacher, random_head):
    head = read_head(random_head)
    again = Student(head, teacher, CPU.device).to_spec()
    for name, tensor in specforge.tensors_of(head).items():
        np.testing.assert_allclose(
            specforge.tensors_of(again)[name], tensor, atol=1e-4, err_msg=name
        )


@pytest.mark.parametrize("bf16", [False, True])
def test_steps_lower_the_loss_and_every_format_keeps_what_was_learnt(
    bf16, teacher, tmp_path, monkeypatch
):
    narrow = init_head(teacher, width=56)
    # A random target's text has little to learn, but a few examples can be memorised.
    (few := Dataset(tmp_path / "few")).extend([teacher.dataset[i] for i in range(4)], [])
    of_few = replace(teacher, dataset=few)
    trainer = Trainer(narrow, of_few, replace(CPU, bf16=bf16), packs.DatasetPacks(of_few, 0))

    def first_depths_loss():
        """A step's own loss can rise as the head learns, since it then reaches more depths."""
        with monkeypatch.context() as patch, torch.no_grad():
            patch.setattr("ovspec.training.trainer.DEPTH", 1)
            texts = packs.pack([few[i] for i in (1, 2, 3)], teacher, trainer.student, None)
            return trainer._loss(texts).item()

    before = first_depths_loss()
    assert np.isfinite([trainer.step(0.01) for _ in range(12)]).all()
    assert first_depths_loss() < 0.97 * before

    student, head = trainer.student, trainer.student.to_spec()
    texts = packs.pack([teacher.dataset[9]], teacher, student, None)
    level = student.head.first(texts.taps, texts.embedded, texts.positions, texts.positions)
    learnt = student.logits(student.head.output(level), student.rows).log_softmax(1).detach()
    compact.write(head, tmp_path)
    assert (scores(read_head(tmp_path), teacher) - learnt).abs().mean() < 0.03
    specforge.write(teacher.tables.completed(head), tmp_path)
    assert (scores(read_head(tmp_path), teacher) - learnt).abs().mean() < 1e-3


def test_two_packs_at_once_give_the_gradient_of_one_after_another(teacher, monkeypatch):
    head, gradients = init_head(teacher), []
    monkeypatch.setattr(torch, "rand_like", lambda like: torch.full_like(like, 0.5))
    monkeypatch.setattr(Muon, "step", lambda *_: None)  # It would clear the gradients.
    for threads in 1, 2:
        monkeypatch.setattr(torch, "get_num_threads", lambda threads=threads: threads)
        trainer = Trainer(head, teacher, CPU, packs.DatasetPacks(teacher, seed=0))
        assert trainer._lanes == threads
        loss = trainer.step(0.01)
        gradients.append((trainer.student.weights["fc"].grad, loss, trainer.trained_tokens))
    torch.testing.assert_close(*gradients)


def test_a_continued_head_gains_the_tokens_of_its_new_text_and_keeps_its_own_rare_ones(
    teacher, converted, tmp_path
):
    rare, new, states = [200, 230], [150, 151, 240], teacher.dataset[0].states[:3]
    (text := Dataset(tmp_path)).extend([Example.of([0, *new], states, 1, [])], [])
    ids = np.r_[:30, rare]
    head = replace(init_head(teacher), d2t=ids - np.arange(len(ids)))
    after = Teacher.of(converted(), text, teacher.taps).with_own_vocabulary(head)
    assert after.target_ids.tolist() == sorted([*range(27), *rare, *new])

    # Among the tokens that it had, it predicts as it did.
    old, now = scores(head, teacher)[:, :27], scores(after, teacher)[:, :27]
    np.testing.assert_allclose(now.log_softmax(1), old.log_softmax(1), atol=0.02)


def renumbered(checkpoint, folder):
    """The same model in int8, with its 256 ordinary tokens numbered backwards."""
    model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint)
    for table in {model.get_input_embeddings().weight, model.get_output_embeddings().weight}:
        table.data[:256] = table.data[:256].flip(0)
    shutil.copytree(checkpoint, folder / "floats")
    model.save_pretrained(folder / "floats")
    file = folder / "floats/tokenizer.json"
    tokenizer = json.loads(file.read_bytes())
    pieces = tokenizer["model"]["vocab"]
    pieces.update({piece: 255 - token for piece, token in pieces.items()})
    file.write_text(json.dumps(tokenizer))
    bundle.convert(folder / "floats", folder / "int8", None, "int8")
    return folder / "int8/target"


@pytest.mark.parametrize("same_ids", [True, False])
def test_a_head_carried_over_to_its_own_target_is_nearly_the_same(
    same_ids, teacher, checkpoint, converted, tmp_path
):
    head = init_head(teacher)  # It scores every token, with the target's own tables.
    twin = converted("llama", "int8") if same_ids else renumbered(checkpoint(), tmp_path)
    sibling = Sibling.of(twin, head, converted(), "the twin")
    assert sibling.vocabulary.is_identity == same_ids
    labels = Dataset(tmp_path / "labels")
    labels.extend(list(sibling.label(teacher.dataset, 0)), [])
    before, after = scores(head, teacher), scores(sibling.transplant(teacher, labels), teacher)
    assert (before.argmax(1) == after.argmax(1)).float().mean() > 0.7 > 10 / tiny.VOCAB


@pytest.mark.slow
def test_a_new_head_guesses_a_real_models_text_before_any_step(smol, tmp_path):
    target, dataset = smol() / "target", Dataset(tmp_path)
    spec = read_target(target)
    dataset.extend(written(target, spec.default_taps, 80), [])
    teacher = Teacher.of(target, dataset, spec.default_taps)
    trainer = Trainer(init_head(teacher), teacher, CPU, packs.DatasetPacks(teacher, seed=0))
    first, second, *_ = trainer.agreement()
    assert first > 0.1
    assert second > 0.2  # Once it has found its place, it goes on copying.
