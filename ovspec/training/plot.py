"""Plots a run's agreement and loss over time."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ovspec.training.checkpoint import Evaluation


def save(checks: list[Evaluation], path: Path) -> None:
    figure = Figure(figsize=(9, 3.5), layout="constrained")
    left, right = figure.subplots(1, 2, sharex=True)
    minutes = [check.seconds / 60 for check in checks]
    for depth, shares in enumerate(zip(*(check.agreement for check in checks), strict=True), 1):
        left.plot(minutes, shares, marker=".", label=f"depth {depth}")
    left.set(title="Held-out agreement, after right guesses", xlabel="minutes", ylim=(0, 1))
    left.yaxis.set_major_formatter(PercentFormatter(1))
    left.legend(loc="lower right")
    right.plot(minutes, [check.loss or float("nan") for check in checks], marker=".")
    right.set(title="Training loss", xlabel="minutes")
    figure.savefig(path, dpi=110)
