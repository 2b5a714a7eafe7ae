import json
import shutil

import ovspec
from ovspec.cli import main


def test_it_lists_by_model_and_removes_only_what_is_named(
    converted, random_head, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    names = "a", "[bold]b"
    first, second = (shutil.copytree(converted("llama", "int8"), tmp_path / n) for n in names)
    ovspec.LLMPipeline(first, draft_model=ovspec.draft_model(random_head))
    ovspec.LLMPipeline(second)
    (run := tmp_path / "cache/training/run").mkdir(parents=True)

    def listed():
        capsys.readouterr()
        assert main(["cache", "--json"]) == 0
        return {row["model"]: row for row in json.loads(capsys.readouterr().out)}

    before = listed()
    assert list(before) == [str(first), str(second), "training"]
    assert {"heads", "packed"} <= set(before[str(first)]["kinds"])
    assert before[str(second)]["bytes"] > 0.5 * (second / "openvino_model.bin").stat().st_size
    assert main(["cache"]) == 0
    assert str(second) in capsys.readouterr().out

    assert main(["cache", "--remove", str(first), "unknown"]) == 2
    assert listed() == before
    assert main(["cache", "--remove", str(first)]) == 0
    assert list(listed()) == [str(second), "training"]
    assert main(["cache", "--clear"]) == 0
    assert (list(listed()), run.exists(), first.exists()) == (["training"], True, True)
