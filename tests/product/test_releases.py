"""All that a release made public remains. Add a record for each release; never regenerate one."""

import json

import pytest

import public_interface

RELEASES = sorted((public_interface.STORED / "releases").glob("*.json"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(scope="module")
def now():
    return public_interface.describe()


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text())


def test_the_first_release_is_on_record():
    assert "0.1.0" in [path.stem for path in RELEASES]


@pytest.mark.parametrize("section", ["names", "routes", "inspect keys"])
def test_nothing_has_gone(section, released, now):
    assert released[section]
    assert [entry for entry in released[section] if entry not in now[section]] == []


def test_settings_keep_their_defaults(released, now):
    assert {name: now["settings"].get(name) for name in released["settings"]} == released[
        "settings"
    ]


def test_functions_take_the_calls_that_they_took(released, now):
    def by_position(parameters):
        return [p[1:] if p[1] == POSITIONAL[0] else p for p in parameters if p[1] in POSITIONAL]

    for name, old in released["signatures"].items():
        new = now["signatures"][name]
        assert by_position(new)[: len(by_position(old))] == by_position(old), name
        assert [p for p in old if p[1] == "KEYWORD_ONLY" and p not in new] == [], name
        assert {p[1] for p in old if "VAR" in p[1]} <= {p[1] for p in new}, name
        added = by_position(new)[len(by_position(old)) :]
        added += [p for p in new if p[1] == "KEYWORD_ONLY" and p not in old]
        assert [p for p in added if p[-1] is None] == [], f"{name} requires more"


def test_commands_take_the_flags_that_they_took(released, now):
    for name, old in released["flags"].items():
        new = now["flags"][name]
        assert (new["nargs"], new["default"]) == (old["nargs"], old["default"]), name
        assert new["required"] <= old["required"], name
        assert not new["choices"] or set(old["choices"] or ["anything"]) <= set(new["choices"]), (
            name
        )

    commands = {name.split()[0] for name in released["flags"]}
    added = [name for name in now["flags"] if name not in released["flags"]]
    assert [n for n in added if n.split()[0] in commands and now["flags"][n]["required"]] == []
