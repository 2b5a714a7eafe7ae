"""A run is found again by the name of its folder, so that name must never change."""

import hashlib
import os
import shutil
from pathlib import Path

import pytest
import torch
from PIL import Image

from ovspec.training import plan
from ovspec.training.hardware import Hardware
from ovspec_conversion.storage.files import stamp
from support import CHECKOUT

V1 = CHECKOUT / "tests/stored/v1"
TEXT = """"Why?"
{"messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "How?"}]}"""
# Each name was given by release 0.1.0 for the same options.
RELEASED = [
    ("text", {}, "2fd01bf70406724961bf"),
    ("text", {"prompts": Path("text.jsonl")}, "f1f2f47c1c2df9d9040b"),
    ("text", {"head": "head"}, "0dc665cfdb5531ae613f"),
    ("vision", {"prompts": Path("images.jsonl")}, "150e268310dea683f8fa"),
    ("vision", {"images": Path("images")}, "40a8eaa32201c9718ebc"),
]


@pytest.mark.skipif(os.name != "posix", reason="the names include POSIX paths")
@pytest.mark.parametrize(("kind", "options", "name"), RELEASED)
def test_a_run_has_the_folder_that_the_first_release_gave_it(
    kind, options, name, converted, tmp_path, monkeypatch
):
    target = converted("idefics3").resolve() if kind == "vision" else V1 / "converted"
    monkeypatch.setattr(plan, "stamp", lambda folder: "stamp")  # The real one has files' times.
    monkeypatch.chdir(tmp_path)
    Path("images").mkdir()
    Image.new("RGB", (8, 8), "red").save("images/red.bmp")
    Path("text.jsonl").write_text(TEXT)
    Path("images.jsonl").write_text('{"prompt": "What is this?", "images": ["images/red.bmp"]}')
    shutil.copytree(V1 / "compact-head", "head")
    options = plan.TrainingOptions(str(target), Path("/no-such-folder/out"), 1, **options)
    assert plan.make_plan(options).work.name == name


def test_a_targets_stamp_is_made_as_the_first_release_made_it(tmp_path):
    (tmp_path / "a").write_text("abc")
    stat = (tmp_path / "a").stat()
    hashed = f"(('a', 3, {stat.st_mtime_ns}, {stat.st_ctime_ns}),)"
    assert stamp(tmp_path) == hashlib.sha256(hashed.encode()).hexdigest()[:20]


@pytest.mark.parametrize(
    ("minutes", "tokens_a_second", "least", "most"),
    [(10, 50, 0.79, 0.81), (480, 50, 0.85, 0.92), (60, 1000, 0.42, 0.45)],
)
def test_writing_takes_more_of_the_time_the_slower_the_target_and_the_longer_the_run(
    minutes, tokens_a_second, least, most
):
    seconds = 60 * minutes
    run = plan.TrainingPlan(Path(), (), [], [], None, seconds, None, 0.0013, Path())
    end = next(now for now in range(seconds) if run.has_enough(now * tokens_a_second, now))
    assert least < end / seconds < most


@pytest.mark.parametrize(("bf16", "tokens_a_second"), [(False, 1273), (True, 1667)])
def test_the_plan_leaves_time_for_two_epochs_though_bf16_speeds_up_only_products(
    bf16, tokens_a_second, tmp_path, monkeypatch
):
    """The speeds were measured on two Zen 5 cores, with a head for Granite 4.0 350M."""
    monkeypatch.setattr(Hardware, "speed", lambda self: 3.85e11 if self.bf16 else 9.1e10)
    monkeypatch.setattr(Hardware, "best", lambda: Hardware(torch.device("cpu"), bf16))
    options = plan.TrainingOptions(str(V1 / "converted"), tmp_path / "out", 1, sibling="none")
    assert plan.make_plan(options).token_seconds * tokens_a_second == pytest.approx(2, rel=0.1)
