"""Programs that follow the manual work: its examples run, its commands parse, its links resolve."""

import re
import shlex
import shutil

import pytest
from PIL import Image

import ovspec
import tiny_vision
from ovspec.cli import make_parser
from serving import serving
from support import CHECKOUT

PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def named(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


def run(page, **names):
    """A page's examples go on from one another."""
    for block in blocks(page, "python"):
        exec(block, names)
    return names


@pytest.fixture
def folder(smol, tmp_path, monkeypatch):
    """The current folder, after the README's `ovspec convert`."""
    shutil.copytree(smol(), tmp_path / "out")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_readmes_example_answers_with_drafts(folder, capsys):
    run(CHECKOUT / "README.md")
    *answer, tokens_per_pass = capsys.readouterr().out.splitlines()
    assert "blue" in "".join(answer)
    assert float(tokens_per_pass) > 1


def test_the_examples_of_the_python_api_run(folder, capsys):
    given = {"ovspec": ovspec, "config": ovspec.GenerationConfig()}
    names = run(CHECKOUT / "docs/api.md", **given)
    assert "river" in capsys.readouterr().out.lower()
    names["config"].max_new_tokens = 3
    assert names["pipe"].generate(["Hi"], [names["config"]])


def test_the_example_for_the_server_runs(smol, capsys):
    [block] = blocks(CHECKOUT / "docs/serving.md", "python")
    with serving(smol()) as server:
        exec(block.replace(":8000", f":{server.port}"), {})
    assert "river" in capsys.readouterr().out.lower()


@pytest.mark.slow
def test_the_example_for_the_npu_runs(folder, smol):
    (folder / "out-npu").symlink_to(smol("npu"))
    [block] = blocks(CHECKOUT / "docs/devices.md", "python")
    exec(
        block.replace("=2048", '=2048, NPUW_DEVICES="CPU", GENERATE_HINT="BEST_PERF"'),
        names := {"ovspec": ovspec},
    )
    assert "Paris" in names["pipe"].generate("What is the capital of France?", max_new_tokens=9)


def test_the_example_for_images_runs(converted, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(converted("idefics3"), tmp_path / "vlm")
    tiny_vision.save_head(tmp_path / "vlm-head")
    for name in "a.png", "b.jpg":
        Image.new("RGB", (16, 16), "red").save(name)
    assert isinstance(run(CHECKOUT / "docs/vision.md", ovspec=ovspec)["pipe"], ovspec.VLMPipeline)


@named([page for page in PAGES if "ovspec " in "".join(blocks(page, "sh"))])
def test_every_command_that_is_shown_parses(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "")
    commands = re.findall(r"(?:^|\| )ovspec (.*)", lines, re.M)
    assert commands
    for command in commands:
        make_parser().parse_args(shlex.split(command, comments=True))


@named(PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{path}#{anchor}"
