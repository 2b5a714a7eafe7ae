"""`generate` and `chat` in this process, on a tiny model whose answers a grammar dictates."""

import io
import json
import signal
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

import ovspec
from ovspec.cli import main, make_parser, options
from ovspec.cli.dialogue import reader
from ovspec.cli.dialogue.printer import WrappingPrinter
from ovspec_pipelines.api.pipeline import input_processor

THINKING_TEMPLATE = (
    "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}[assistant]"
    "{% if enable_thinking is not false %}<think>{% endif %}"
)
SCHEMA = {
    "type": "object",
    "properties": {"sure": {"type": "boolean"}},
    "required": ["sure"],
    "additionalProperties": False,
}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(scope="module")
def loaded(converted):
    return ovspec.ContinuousBatchingPipeline(converted())


@pytest.fixture
def run(loaded, converted, monkeypatch, capsys):
    """Runs a command. Its `prompts` and `configs` are those of the requests that were made."""
    add_request, template = loaded.add_request, loaded.get_tokenizer().get_original_chat_template()

    def command(name, *flags, stdin="", says=None, thinks=False, terminal=False):
        def recording(number, prompt, config):
            command.prompts.append(input_processor(loaded).vocabulary.decode(prompt.data[0]))
            command.configs.append(config)
            if says:
                config.structured_output_config = ovspec.StructuredOutputConfig(regex=says)
            return add_request(number, prompt, config)

        command.prompts, command.configs, screen = [], [], Terminal()
        loaded.get_tokenizer().set_chat_template(THINKING_TEMPLATE if thinks else template)
        with monkeypatch.context() as patch:
            patch.setattr(signal, "signal", lambda *_: None)
            patch.setattr(options, "model_folders", lambda _: (converted(), None))
            patch.setattr(options, "pipeline", lambda *_: loaded)
            patch.setattr(loaded, "add_request", recording)
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
            if terminal:
                patch.setattr(sys, "stdout", screen)
            assert main([name, "model", *map(str, flags)]) == 0
        out, err = capsys.readouterr()
        return out + screen.getvalue(), err

    return command


def test_a_bare_ovspec_prints_the_help(capsys):
    assert main([]) == 0
    assert "answer one prompt" in capsys.readouterr().out


def test_files_and_standard_input_come_before_the_prompt(run, tmp_path):
    (tmp_path / "a.py").write_bytes("\ufeff  one\r\ntwo\r\n".encode())
    run("generate", "Why?", "--file", tmp_path / "a.py", "--file", "-", stdin="three\n", says="a")
    assert "  one\ntwo\n\nthree\n\nWhy?" in run.prompts[0]


def test_a_filter_turns_sampling_on_unless_the_temperature_is_0(run):
    run("generate", "hi", "--top-p", 0.5, "--top-k", 7, says="a")
    [config] = run.configs
    assert (config.do_sample, config.top_p, config.top_k) == (True, 0.5, 7)
    run("generate", "hi", "--top-k", 7, "--temperature", 0, says="a")
    assert not run.configs[0].do_sample


def test_a_stop_string_ends_the_answer_and_only_a_limit_is_called_a_cut(run):
    out, err = run("generate", "hi", "--stop", "x", "--stop", "two", says="one two three")
    assert (out, "cut" in err) == ("one \n", False)
    out, err = run("chat", "--max-new-tokens", 3, stdin="hi", says="one two three")
    assert out == "one\n"
    assert "cut at 3 tokens; --max-new-tokens allows more." in err
    assert "the context is full" in run("generate", "hi " * 60, says="a{400}")[1]
    err = run("generate", "hi", "--max-new-tokens", 3, says="wonder", thinks=True)[1]
    assert "--no-think skips" in err


def test_a_schema_is_text_or_a_file_and_the_output_is_only_json(run, tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(SCHEMA, indent=1), "utf-16", newline="\r\n")
    for given in json.dumps(SCHEMA), tmp_path / "s.json":
        out, _ = run("generate", "hi", "--json-schema", given, thinks=True)
        assert json.loads(out) in ({"sure": True}, {"sure": False})
    out, err = run("generate", "hi", "--json-schema={}", "--think", says="Hm</think>1", thinks=True)
    assert (out, err.split()[0]) == ("1\n", "Hm")


def test_thinking_is_dimmed_on_a_terminal_and_stays_out_of_the_history(run):
    answer = {"says": "Hm so\n</think>\n\nYes", "thinks": True}
    out, _ = run("chat", stdin="a\n/think off\nb", terminal=True, **answer)
    assert out.startswith("\x1b[2mHm\x1b[0m \x1b[2mso\x1b[0m\n\nYes\n")
    assert run.prompts == ["[user]a[assistant]<think>", "[user]a[assistant]Yes[user]b[assistant]"]
    assert run("generate", "a", **answer)[0] == answer["says"] + "\n"  # A pipe gets all of it.
    run("generate", "a", "--no-think", **answer)
    assert run.prompts == ["[user]a[assistant]"]


def test_commands_never_reach_the_model(run):
    commands = ["/HELP", "/hlep me", "/clear up", "/image", "/system Be brief.", "/system"]
    lines = [*commands, "/etc/hosts is?", "/clear", "/system none", " /tmp is full"]
    _, err = run("chat", "--no-think", stdin="\n".join(lines), says="a", thinks=True)
    assert run.prompts == [
        "[system]Be brief.[user]/etc/hosts is?[assistant]",
        "[user]/tmp is full[assistant]",
    ]
    for said in "/system [TEXT]", "/hlep is not a command", "takes no argument", "\nBe brief.\n":
        assert said in err


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("\x1b[200~one\r\n\r\n  two\n\x1b[201~three\r", "one\n\n  two\nthree"),
        ("one \\\rtwo\r", "one \\\ntwo"),  # a paste that the terminal does not mark
        ("one\x1b\rtwo\n", "one\ntwo"),
        ("dropped\x03kept\r", "kept"),
    ],
)
def test_a_paste_or_several_typed_lines_are_one_message(keys, message, monkeypatch):
    monkeypatch.setattr(reader, "is_interactive", lambda: True)
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys)
        messages = reader.messages([])
        assert next(messages) == message
        keyboard.send_text("\x04")
        assert list(messages) == []


@pytest.mark.parametrize("piece", [1, 3, 1000])
@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("one two three four\n  five", "one two\nthree four\n  five"),
        ("a 0123456789abc d", "a\n0123456789\nabc d"),
        ("一二三四五六七", "一二三四五\n六七"),
        ("a\tb cd", "a\tb\ncd"),
        ("```\nx = a + b + c\n```\nx = a + b + c", "```\nx = a + b + c\n```\nx = a + b\n+ c"),
        ("a\x1b[2Jb\r\n", "a\N{REPLACEMENT CHARACTER}[2Jb\n"),
    ],
)
def test_lines_break_between_words_however_the_text_is_cut(text, shown, piece, monkeypatch):
    monkeypatch.setattr(WrappingPrinter, "_width", lambda _: 10)
    printer = WrappingPrinter(screen := Terminal())
    for start in range(0, len(text), piece):
        printer.write(text[start : start + piece])
    printer.write("\n")
    assert screen.getvalue() == shown + "\n"


def test_threads_reach_the_device(converted, monkeypatch):
    properties = []
    monkeypatch.setattr(
        options, "ContinuousBatchingPipeline", lambda *a, **_: properties.append(a[3])
    )
    args = make_parser().parse_args(["chat", str(converted()), "--threads", "1"])
    options.pipeline(args, converted(), None, None)
    assert properties == [{"INFERENCE_NUM_THREADS": "1"}]
