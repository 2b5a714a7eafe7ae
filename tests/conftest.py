"""Models are converted once a run. Set OVSPEC_TEST_MODELS to a folder to keep them between runs."""

import os
from functools import cache
from pathlib import Path

import pytest
import torch
import transformers
from hypothesis import settings

import tiny
from ovspec_conversion import bundle
from ovspec_pipelines import assembly
from ovspec_pipelines.kernels import library
from support import COSTS, SMOL, cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)  # Its idle threads spin, and would take the cores that OpenVINO needs.


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OVSPEC_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _steady_costs():
    """No test may depend on how fast this machine is. Other processes do time their passes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assembly, "cached_costs", lambda *_: COSTS)
        patch.setattr(library, "has_amx", lambda: False)
        yield


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    return Path(os.environ.get("OVSPEC_TEST_MODELS") or tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="session")
def checkpoint(models):
    def make(family="llama"):
        if not (models / family).exists():
            tiny.save_target(family, models / family)
        return models / family

    return make


@pytest.fixture(scope="session")
def converted(models, checkpoint):
    """The IR folder of a tiny target, with no taps."""

    def make(family="llama", weight_format="fp32"):
        folder = models / f"{family}-{weight_format}"
        if not folder.exists():
            source = make(family) if weight_format.startswith("int") else checkpoint(family)
            bundle.convert(source, folder, None, weight_format)
        return folder / "target"

    return make


@pytest.fixture(scope="session")
def reference(checkpoint):
    @cache
    def load(family="llama"):
        source = checkpoint(family) if family in tiny.FAMILIES else family
        return transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)

    return load


@pytest.fixture(scope="session")
def random_head(tmp_path_factory):
    return tiny.save_head(tmp_path_factory.mktemp("heads") / "random")


@pytest.fixture(scope="session")
def smol(models):
    """SmolLM2-135M with the shipped head, converted as a user would."""

    def make(weight_format=None):
        folder = models / f"smol-{weight_format or 'default'}"
        if not folder.exists():
            flags = ["--weight-format", weight_format] if weight_format else []
            done = cli("convert", SMOL, *flags, "-o", folder)
            assert done.returncode == 0, done.stderr
        return folder

    return make
