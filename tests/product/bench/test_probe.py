"""The short measurement that closes a training run, and that decides whether a head is used."""

import pytest

from ovspec.bench import probe


def speed_up(target, head):
    return probe.probe(target, [head], 0)[0].speed_up


def gain_over_lookup(target, head):
    return probe.gain_over_lookup(target, head, 0, "CPU", {})


@pytest.mark.parametrize(
    ("measure", "with_no_head"), [(speed_up, [30, 10]), (gain_over_lookup, [10, 30])]
)
def test_a_machine_that_is_busy_for_a_moment_does_not_flatter_a_head(
    smol, monkeypatch, measure, with_no_head
):
    real, remaining, tpots = probe._answers, iter(with_no_head), {}

    def answers(target, head, *rest, **settings):
        run = real(target, head, *rest, **settings)
        tpots[id(run)] = 5 if head else next(remaining)
        return run

    monkeypatch.setattr(probe, "_TOKENS", 4)
    monkeypatch.setattr(probe, "_answers", answers)
    monkeypatch.setattr(probe, "_tpot", lambda run: tpots[id(run)])
    assert measure(smol() / "target", smol() / "draft") == 2
