"""What a run starts from when the user does not say."""

import numpy as np
import pytest

from ovspec.training import start
from ovspec.training.plan import TrainingOptions, make_plan
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from support import SHIPPED_HEAD


@pytest.fixture
def start_for(tmp_path):
    return lambda target, **options: (
        make_plan(TrainingOptions(str(target), tmp_path / "out", 1, **options)).start
    )


@pytest.fixture
def unknown(smol, monkeypatch):
    """A real model that no head ships for: the first look for one finds nothing."""
    found = iter([None, SHIPPED_HEAD])
    monkeypatch.setattr(start.heads, "shipped_head", lambda _: next(found))
    return smol()


def test_a_model_with_a_shipped_head_goes_on_from_it(start_for, smol):
    np.testing.assert_array_equal(start_for(smol()).fc, read_head(SHIPPED_HEAD).fc)


@pytest.mark.parametrize("none", ["none", "None"])
def test_a_new_head_can_be_asked_for(none, start_for, smol):
    assert start_for(smol(), sibling=none) is None


def test_another_model_gets_the_smallest_shipped_head_as_a_sibling(start_for, unknown, monkeypatch):
    asked = []
    monkeypatch.setattr(start, "target_ir", lambda id: asked.append(id) or (unknown / "target", 0))
    np.testing.assert_array_equal(start_for(unknown).head.fc, read_head(SHIPPED_HEAD).fc)
    assert asked == ["HuggingFaceTB/SmolLM2-135M-Instruct"]


def test_a_sibling_that_cannot_be_had_is_named_and_the_head_is_new(
    start_for, unknown, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert start_for(unknown) is None
    assert "new head instead" in caplog.text
    assert "has not been downloaded" in caplog.text


def test_a_target_that_is_too_small_for_the_sibling_downloads_nothing(
    start_for, converted, monkeypatch
):
    monkeypatch.setattr(start, "target_ir", pytest.fail)
    assert start_for(converted()) is None
