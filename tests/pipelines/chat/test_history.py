"""Conversations, through small templates that each have one habit of real ones."""

import re
from functools import partial

import pytest

from ovspec import OvspecError
from ovspec_pipelines.chat.history import adapt
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.inputs import chat_template

TOOLS = [{"type": "function", "function": {"name": "weather"}}]
LISTING = "{% for tool in tools or [] %}({{ tool.function.name }}){% endfor %}"
HERMES = "<tool_call>{{ call.function | tojson }}</tool_call>"
XML = (
    "<tool_call><function={{ call.function.name }}>"
    "{% for k, v in call.function.arguments | items %}"
    "<parameter={{ k }}>{{ v }}</parameter>{% endfor %}</function></tool_call>"
)


def template(call="", check="false", listing=LISTING, body="{{ m.content }}"):
    return (
        f"{listing}{{% for m in messages %}}{{% set calls = m.tool_calls or [] %}}"
        f"{{% if {check} %}}{{{{ raise_exception('No.') }}}}{{% endif %}}"
        f"[{{{{ m.role }}}}]{body}{{% for call in calls %}}{call}{{% endfor %}}{{% endfor %}}"
        "[assistant]"
    )


def say(role, content, **fields):
    return {"role": role, "content": content, **fields}


def call(city):
    function = {"name": "weather", "arguments": {"city": city}}
    return {"id": f"call_Ab12Cd34Ef56{city}", "type": "function", "function": function}


def result(city):
    return say("tool", f"{city} is warm", tool_call_id=call(city)["id"])


ONE = [say("user", "Q"), say("assistant", "", tool_calls=[call("Rome")]), result("Rome")]
TWO = [ONE[0], ONE[1] | {"tool_calls": [call("Rome"), call("Oslo")]}, result("Oslo"), ONE[2]]


def probe_of(source):
    return TemplateProbe(source, partial(chat_template.render, source))


def prompt(source, messages, tools=TOOLS, documents=()):
    probe = probe_of(source)
    messages = adapt(messages, tools, probe, probe.choose_format("llama", ()), documents)
    return chat_template.render(source, messages, {"tools": tools, "documents": documents})


@pytest.mark.parametrize(
    ("source", "family", "expected"),
    [
        (template(HERMES), "llama", Choice("hermes", False)),
        (template(XML), "llama", Choice("qwen-xml", False)),
        (template("{{ call.function | tojson }}"), "llama", Choice("llama3", False)),
        (template("<tool_call>{{ call.function.arguments.key }}"), "qwen3", Choice("hermes", True)),
        ("Write <|tool_call|>." + template(), "llama", Choice("granite", False)),
        (template(), "lfm2", Choice("lfm2", False)),
        (template(), "mistral", Choice("hermes", True)),
    ],
    ids=range(7),
)
def test_the_format_is_the_one_that_reads_what_the_template_writes(source, family, expected):
    assert probe_of(source).choose_format(family, ["<|tool_call_start|>"]) == expected


def test_a_conversation_that_the_template_takes_is_left_alone():
    source, messages = template(HERMES), [say("system", "A"), say("system", "B"), *TWO]
    assert prompt(source, messages) == chat_template.render(source, messages, {"tools": TOOLS})


def test_calls_that_a_template_drops_are_written_in_the_models_own_form():
    written = '<|tool_call|>[{"name": "weather", "arguments": {"city": "Rome"}}]'
    expected = f"(weather)[user]Q[assistant]{written}[tool]Rome is warm[assistant]"
    assert prompt("{# <|tool_call|> #}" + template(), ONE) == expected


def test_a_template_that_only_mentions_tools_is_told_of_them_and_of_their_results():
    text = prompt(template(listing="You have no tools."), TWO)
    assert '[system]You may call these tools:\n{"name": "weather"}' in text
    results = "<tool_response>Oslo is warm</tool_response>\n<tool_response>Rome is warm"
    assert f'{{"city": "Oslo"}}}}\n</tool_call>[user]{results}' in text


def test_phi_gets_its_tools_in_a_field_of_the_system_message():
    body = "{{ m.content }}{% if m.tools %}<|tool|>{{ m.tools }}<|/tool|>{% endif %}"
    text = prompt(template(listing="", body=body), [say("system", "S"), *ONE])
    assert text.startswith('[system]S<|tool|>[{"name": "weather"}]<|/tool|>[user]Q')
    assert text.endswith("}}]<|/tool_call|>[tool_response]Rome is warm[assistant]")


@pytest.mark.parametrize(
    "source",
    [
        template(HERMES, "calls | length > 1"),
        template(f"{{% if loop.first %}}{HERMES}{{% endif %}}"),
    ],
    ids=["refused", "dropped"],
)
def test_two_calls_in_a_turn_are_split_and_each_keeps_its_result(source):
    order = re.findall(r'\[assistant\]|(?:Rome|Oslo)(?:"| is)', prompt(source, TWO))
    assert " ".join(order) == '[assistant] Rome" Rome is [assistant] Oslo" Oslo is [assistant]'


def test_ids_are_mapped_for_a_template_that_wants_nine_characters():
    check = "m.role == 'tool' and m.tool_call_id | length != 9"
    source = template(HERMES + "#{{ call.id }}", check, body="{{ m.content }}#{{ m.tool_call_id }}")
    rome, oslo, *results = re.findall(r"#(\w+)", prompt(source, TWO))
    assert (results, len(rome)) == ([oslo, rome], 9)
    assert rome != oslo


def test_arguments_become_a_string_for_a_template_that_concatenates_them():
    source = template(
        """{{ '<tool_call>{"name": "probe_tool", "arguments": ' + call.function.arguments }}"""
    )
    assert '"arguments": {"city": "Rome"}' in prompt(source, ONE)


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        (
            "m.role == 'developer' or (m.role == 'system' and not loop.first)",
            "[system]A\n\nB[user]Q[user]R",
        ),
        ("m.role not in ('user', 'assistant')", "[user]A\n\nB\n\nQ[user]R"),
        ("m.role != loop.cycle('user', 'assistant')", "[user]A\n\nB\n\nQ\n\nR"),
    ],
)
def test_roles_are_merged_to_suit_the_template(check, expected):
    messages = [say("system", "A"), say("developer", "B"), say("user", "Q"), say("user", "R")]
    assert prompt(template(check=check), messages, []) == expected + "[assistant]"


@pytest.mark.parametrize("calls", ["f", [1], [{"function": {}}]])
def test_a_call_without_a_name_is_refused(calls):
    with pytest.raises(OvspecError, match=r"tool.call"):
        prompt(template(), [say("assistant", "", tool_calls=calls)])


GATHERING = (
    "{% for m in messages if m.role == 'system' %}{{ m.content }}{% endfor %}"
    "{% set messages = messages | rejectattr('role', 'eq', 'system') | list %}"
)


@pytest.mark.parametrize(
    "source",
    [
        template(HERMES),
        template(HERMES, "m.role == 'system' and not loop.first"),
        template(HERMES, "m.role == 'system' and loop.previtem and loop.previtem.role == 'tool'"),
        template(HERMES, body="{{ m.content if m.role != 'system' or loop.first }}"),
        GATHERING + template(HERMES),
        template(check="m.role != loop.cycle('user', 'assistant')", listing=""),
        template(
            HERMES, "m.role == 'assistant' and loop.index > 2 and loop.previtem.role == 'system'"
        ),
    ],
    ids=[
        "taken",
        "refused",
        "refused after a result",
        "dropped",
        "moved",
        "alternating",
        "counted",
    ],
)
@pytest.mark.parametrize("place", range(1, 6))
def test_a_late_system_message_leaves_the_turns_before_it_as_they_were(source, place):
    chat = [*ONE, say("assistant", "Warm."), say("user", "And Oslo?")]
    opening = [say("system", "S"), *chat[:place]]
    before = prompt(source, opening).removesuffix("[assistant]").removesuffix("</tool_response>")
    after = prompt(source, [*opening, say("system", "Late"), *chat[place:]])
    assert after.startswith(before)
    assert after.count("Late") == 1


def test_a_system_message_after_a_result_is_not_a_new_question():
    source = template(HERMES, "m.role == 'system' and not loop.first")
    assert prompt(source, [*ONE, say("system", "Late")]).endswith(
        "[tool]Rome is warm\n\n[System message]\nLate[assistant]"
    )


def test_documents_are_in_the_system_message_unless_the_template_lists_them():
    listing, documents = "{% for d in documents or [] %}{{ d.text }}{% endfor %}", [{"text": "D"}]
    assert prompt(template(listing=listing), ONE[:1], [], documents) == "D[user]Q[assistant]"
    assert '{"text": "D"}[user]Q' in prompt(template(), ONE[:1], [], documents)
