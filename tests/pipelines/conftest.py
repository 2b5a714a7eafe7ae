from functools import cache

import pytest

import ovspec
from support import assert_idle, engine_of


@pytest.fixture(scope="session")
def _smol_pipelines(smol):
    @cache
    def load(drafting):
        head = ovspec.draft_model(smol() / "draft") if "head" in drafting else None
        return ovspec.LLMPipeline(
            smol() / "target",
            "CPU",
            draft_model=head,
            prompt_lookup="lookup" in drafting,
            exact=True,
        )

    return load


@pytest.fixture
def real(_smol_pipelines):
    """SmolLM2 in exact mode, with "plain", "head", "lookup" or "head and lookup" drafting."""
    lent = []

    def lend(drafting):
        pipe = _smol_pipelines(drafting)
        lent.append((pipe, engine_of(pipe).drafters[:]))
        return pipe

    yield lend
    for pipe, drafters in reversed(lent):
        engine_of(pipe).drafters[:] = drafters
        pipe.finish_chat()
        assert_idle(pipe)
