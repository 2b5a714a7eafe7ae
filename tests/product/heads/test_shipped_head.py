import pytest

import ovspec
from ovspec.bench import prompts
from ovspec.heads import shipped_head
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.storage.ir import read_ir
from support import SHIPPED_HEAD, batch, python


def test_a_chain_of_four_yields_at_least_1_6_tokens_a_pass_on_prompts_it_never_trained_on(smol):
    """The trainer sees only what the target writes, never the benchmark's prompts."""
    pipe = ovspec.LLMPipeline(
        smol() / "target", "CPU", draft_model=ovspec.draft_model(SHIPPED_HEAD), prompt_lookup=False
    )
    questions = [prompt.text for prompt in prompts.read(None)]
    result = pipe.generate(questions, max_new_tokens=64, num_assistant_tokens=4)
    assert result.extended_perf_metrics.tokens_per_pass >= 1.6


@pytest.mark.slow
def test_smollm3_is_offered_a_head_that_drafts_its_thinking(large):
    target = large("smollm3") / "target"
    head = ovspec.draft_model(shipped_head(read_ir(target)))
    pipe = ovspec.LLMPipeline(target, draft_model=head, prompt_lookup=False)
    result = pipe.generate(
        [prompts.read(None)[0].text], max_new_tokens=96, num_assistant_tokens=4, do_sample=False
    )
    assert result.extended_perf_metrics.tokens_per_pass >= 1.65


def test_it_is_offered_for_its_own_target_only(smol, converted):
    assert shipped_head(read_ir(smol() / "target")).name == SHIPPED_HEAD.name
    assert shipped_head(read_ir(converted())) is None


def test_the_python_api_never_adds_it_unasked(smol):
    metrics = ovspec.LLMPipeline(smol() / "target").generate("Hello", max_new_tokens=8).perf_metrics
    assert metrics.get_num_draft_tokens() == 0


@pytest.mark.slow
def test_the_prefix_cache_changes_neither_tokens_nor_acceptance(smol):
    cached, cold = (
        ovspec.LLMPipeline(
            smol(),
            exact=True,
            scheduler_config=ovspec.SchedulerConfig(enable_prefix_caching=on),
        )
        for on in (True, False)
    )
    ids = cold.get_tokenizer().encode(prompts.read(None)[-1].text).input_ids.data[0].tolist()
    accepted = 0
    for start, length in enumerate((63, 64, 65)):
        prompt, hits = ids[start : start + length], []
        for text in prompt, prompt, [*prompt[:-3], 260, 1789]:
            results = [pipe.generate(batch(text), max_new_tokens=16) for pipe in (cached, cold)]
            ours, theirs = ((r.tokens, r.perf_metrics.get_num_accepted_tokens()) for r in results)
            assert ours == theirs
            accepted += ours[1]
            hits.append(results[0].perf_metrics.get_num_cached_tokens())
        assert hits == [0, (length - 1) // 32 * 32, 32]
    assert accepted > 0


@pytest.mark.slow
def test_fifty_processes_give_the_same_text_and_acceptance(smol):
    program = """if True:
        import sys, ovspec
        text = ovspec.LLMPipeline(sys.argv[1]).generate("Why is the sky blue?", max_new_tokens=10)
        print(text.perf_metrics.get_num_accepted_tokens(), text)"""
    [output] = {python("-c", program, smol(), check=True).stdout for _ in range(50)}
    assert int(output.split()[0]) > 0


def test_each_head_opens_has_a_card_and_is_for_another_target():
    folders = [path.parent for path in SHIPPED_HEAD.parent.glob("*/config.json")]
    assert len({read_head(folder).trained_for for folder in folders}) == len(folders) == 4
    assert all(folder.name in (folder / "README.md").read_text() for folder in folders)
    assert sum(path.stat().st_size for folder in folders for path in folder.iterdir()) < 64e6
