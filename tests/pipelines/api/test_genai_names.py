"""The corners of GenAI's interface: what is offered, and the errors for what is not."""

import re

import openvino as ov
import openvino_genai
import pytest

import ovspec
import tiny
from ovspec import OvspecError, StreamingStatus
from ovspec import StructuredOutputConfig as S
from support import batch, script


@pytest.fixture(scope="module")
def pipe(converted):
    return ovspec.LLMPipeline(converted(), prompt_lookup=True)


class Recorder(ovspec.StreamerBase):
    def __init__(self, stop_after=0):
        super().__init__()
        self.writes, self.stop_after = [], stop_after

    def write(self, given):
        self.writes.append(given)
        return StreamingStatus(int(len(self.writes) == self.stop_after))

    def end(self):
        pass


def test_a_streamer_gets_a_list_for_each_pass(converted):
    pipe = ovspec.LLMPipeline(converted(), prompt_lookup=True, exact=True)
    prompt, settings = tiny.tokens(9), {"max_new_tokens": 20, "ignore_eos": True}
    [answer] = pipe.generate(batch(prompt), **settings).tokens
    script(pipe, prompt + answer, wrong_every=0)
    whole, stopped = Recorder(), Recorder(stop_after=2)
    pipe.generate(batch(prompt), streamer=whole, **settings)
    assert [token for each in whole.writes for token in each] == answer
    assert max(map(len, whole.writes)) > 1
    [kept] = pipe.generate(batch(prompt), streamer=stopped, **settings).tokens
    assert kept == stopped.writes[0] + stopped.writes[1] == answer[: len(kept)]


def test_a_function_gets_text(pipe):
    pieces = []
    assert pipe.generate("hi", streamer=pieces.append, max_new_tokens=9) == "".join(pieces)


@pytest.mark.parametrize("library", [ovspec, openvino_genai], ids=lambda each: each.__name__)
@pytest.mark.parametrize("setting", ["structural_tags_config", "compound_grammar"])
def test_an_answer_follows_structural_tags(pipe, library, setting):
    config = library.GenerationConfig(max_new_tokens=30)
    structure = library.StructuredOutputConfig()
    tags = (S.ConstString("yes") | S.ConstString("no")) + S.Tag("(", S.Regex(r"[0-9]{2}"), ")")
    setattr(structure, setting, tags)
    config.structured_output_config = structure
    assert re.fullmatch(r"(yes|no)\(\d\d\)", pipe.generate("hi", config))


def test_bad_structural_tags_are_refused_before_any_work(pipe):
    with pytest.raises(OvspecError, match="must be a structural tag"):
        S(structural_tags_config=5)
    with pytest.raises(OvspecError, match=r"structural_tags_config is not usable .*regex"):
        pipe.generate("hi", structured_output_config=S(structural_tags_config=S.Regex("(")))
    with pytest.raises(OvspecError, match="set one"):
        pipe.generate("hi", structured_output_config=S(regex="a", compound_grammar=S.AnyText()))


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def test_a_name_that_only_genai_has_raises_our_error_and_can_still_be_probed_for():
    missing = [name for name in public(openvino_genai) if not hasattr(ovspec, name)]
    assert "WhisperPipeline" in missing
    for name in missing:
        with pytest.raises(OvspecError, match=f"GenAI's {name} is not part"):
            getattr(ovspec, name)
    with pytest.raises(ImportError, match="WhisperPipeline"):
        from ovspec import WhisperPipeline  # noqa: F401
    with pytest.raises(AttributeError, match="no attribute 'Nonsense'"):
        _ = ovspec.Nonsense


def test_each_member_of_genais_classes_is_here_or_raises_our_error(converted, pipe):
    batching = ovspec.ContinuousBatchingPipeline(converted())
    config = ovspec.GenerationConfig(max_new_tokens=2)
    handle, results = batching.add_request(0, "hi", config), pipe.generate(["hi"], config)
    ours = {
        "ContinuousBatchingPipeline": batching,
        "EncodedResults": pipe.generate(batch([1]), config),
        "GenerationConfig": config,
        "GenerationHandle": handle,
        "GenerationOutput": handle.read_all()[0],
        "GenerationResult": batching.generate(["hi"], [config])[0],
        "LLMPipeline": pipe,
        "PipelineMetrics": batching.get_metrics(),
        "RawPerfMetrics": results.perf_metrics.raw_metrics,
        "SDPerModelsPerfMetrics": results.extended_perf_metrics,
        "SchedulerConfig": ovspec.SchedulerConfig(),
        "StructuredOutputConfig": S(),
        "VLMDecodedResults": results,
        "VLMPerfMetrics": results.perf_metrics,
    }
    for kind, instance in ours.items():
        for name in public(getattr(openvino_genai.py_openvino_genai, kind)):
            if not hasattr(instance, name):
                with pytest.raises(OvspecError, match=f"{name} is not supported"):
                    getattr(instance, name)

    for keywords, message in (
        ({"audios": [ov.Tensor(ov.Type.f32, [1])]}, "audios"),
        ({"x": 1}, "'x'"),
    ):
        with pytest.raises(OvspecError, match=message):
            batching.generate(["hi"], [config], **keywords)


def test_genais_other_constructors_raise_our_error(converted):
    weights, scheduling = ov.Tensor(ov.Type.u8, [1]), ovspec.SchedulerConfig()
    with pytest.raises(OvspecError, match="from memory"):
        ovspec.LLMPipeline("<net/>", weights, ovspec.Tokenizer(converted()), "CPU")
    with pytest.raises(OvspecError, match="form of the call"):
        ovspec.LLMPipeline(model="<net/>", weights=weights)
    with pytest.raises(OvspecError, match="vision_encoder_properties"):
        ovspec.ContinuousBatchingPipeline(converted(), scheduling, "CPU", {}, {}, {"A": 1})
