import json
import os
import re
import shutil

import numpy as np
import pytest

import ovspec
import tiny
from ovspec.bench.probe import Probe
from ovspec.training import report, run
from ovspec.training.data.dataset import Dataset
from ovspec.training.plan import TrainingOptions, make_plan
from ovspec.training.trainer import Trainer
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.storage.files import digest, stamp
from support import CHECKOUT, cli, python

V1 = CHECKOUT / "tests/stored/v1"


def train(target, output, minutes, **options):
    return run.train(TrainingOptions(str(target), output, minutes, **options), lambda *_: None)


@pytest.mark.slow
def test_it_resumes_after_kills_in_either_stage_and_its_head_is_accepted(converted, tmp_path):
    environment = os.environ | {"OVSPEC_CACHE": str(tmp_path / "cache")}
    arguments = ["train", converted(), "-o", tmp_path / "head", "--minutes", "1"]
    dies_once_saved = """if True:
        import os, sys
        from ovspec.cli import main
        from ovspec.training import checkpoint as state
        def save(self, save=state.TrainingState.save):
            save(self)
            if bool(self.checks) == (sys.argv[1] == "training"):
                os._exit(9)
        state.TrainingState.save, state._SAVE_SECONDS = save, (2, 2)
        main(sys.argv[2:])"""
    for stage in "writing", "training":
        done = python("-c", dies_once_saved, stage, *arguments, env=environment)
        assert done.returncode == 9, done.stderr
        assert not (tmp_path / "head").exists()

    done = cli(*arguments, env=environment)
    assert re.search(r"Resuming after 0\.[2-8] minutes", done.stderr), done.stderr
    assert re.search(r"decodes \d\.\d\d times as fast", done.stderr)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cache", "head"]
    assert list((tmp_path / "cache/training").iterdir()) == []
    assert (tmp_path / "head/training.png").read_bytes().startswith(b"\x89PNG")
    config = json.loads((tmp_path / "head/config.json").read_text())
    assert (config["architectures"], config["vocab_size"]) == (
        ["LlamaForCausalLMEagle3"],
        tiny.VOCAB,
    )

    pipe = ovspec.LLMPipeline(converted(), draft_model=ovspec.draft_model(tmp_path / "head"))
    questions = [f"What is {n} and why?" for n in range(20)]
    metrics = pipe.generate(questions, max_new_tokens=100, num_assistant_tokens=1).perf_metrics
    assert metrics.get_draft_acceptance_rate() > 8 / tiny.VOCAB


def test_a_head_that_training_makes_worse_comes_back_as_it_was(
    converted, random_head, tmp_path, monkeypatch
):
    agreements = iter([0.5, *[0.1] * 99])
    monkeypatch.setattr(Trainer, "agreement", lambda self: [next(agreements)])
    (tmp_path / "p.txt").write_text("Why?\n")
    outcome = train(
        converted(), tmp_path / "out", 0.1, head=str(random_head), prompts=tmp_path / "p.txt"
    )

    assert outcome.agreement == [0.5]
    assert "on 1 of your prompts" in outcome.lines()[1]
    assert "did not improve the head" in outcome.lines()[-1]
    assert "# EAGLE3 head for `target`" in (tmp_path / "out/README.md").read_text()
    before, after = read_head(random_head), read_head(tmp_path / "out")
    np.testing.assert_array_equal(after.d2t, before.d2t)
    np.testing.assert_allclose(after.layers[0].gate, before.layers[0].gate)


def test_a_run_with_no_time_left_to_learn_says_so_and_compares_with_the_models_head(
    tmp_path, monkeypatch
):
    def slow_start(self, teacher, start=run._Run._starting_head):
        self.end = self.state.now()
        return start(self, teacher)

    monkeypatch.setattr(run._Run, "_starting_head", slow_start)
    *_, compared, warning = train(V1 / "converted", tmp_path / "out", 0.05).lines()
    assert "The head that the model already has gives" in compared
    assert "ran out before training began" in warning


@pytest.mark.parametrize(("earlier", "kept"), [(1.84, False), (2.0, True)])
def test_the_models_head_is_advised_only_if_it_is_clearly_better(earlier, kept):
    outcome = report.Outcome(1, [0.5], Probe(1.83, 1.4, 5), Probe(earlier, 1.4, 5), None)
    assert ("so keep that" in outcome.lines()[-1]) == kept


@pytest.mark.slow
def test_a_siblings_head_is_carried_over(converted, random_head, tmp_path):
    options = {"sibling": str(converted("qwen3")), "head": str(random_head), "compact": True}
    train(converted(), tmp_path / "out", 0.2, **options)
    head = read_head(tmp_path / "out")
    assert (head.output, len(head.d2t)) == (None, 64)


def test_a_sibling_with_another_tokenizer_is_refused(converted, smol, tmp_path):
    with pytest.raises(ovspec.OvspecError, match="another tokenizer"):
        make_plan(TrainingOptions(str(converted()), tmp_path / "out", 1, sibling=str(smol())))


def test_a_run_that_version_2_stored_goes_on_with_its_head(tmp_path):
    stored, output = V1.parent / "v2/training", tmp_path / "out"
    plan = make_plan(TrainingOptions(str(V1 / "converted"), output, 0.15))
    assert plan.work.name == digest(stamp(plan.target), str(output.resolve()), 0.15)
    shutil.copytree(stored, plan.work)
    assert train(V1 / "converted", output, 0.15).tokens == Dataset(stored / "corpus").tokens
    before, after = (read_head(each).layers[0].gate for each in (stored / "latest", output))
    assert np.corrcoef(before.ravel(), after.ravel())[0, 1] > 0.9
