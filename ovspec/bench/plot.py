"""A benchmark's decode speeds as bars, with a dot for each task."""

from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

_OURS, _PEERS = "#0068b5", "#a8a8a8"


def save(summary: dict[str, Any], path: Path) -> None:
    engines = summary["engines"]
    with rc_context({"text.parse_math": False, "svg.fonttype": "none"}):
        figure = Figure(figsize=(7.5, 1.3 + 0.3 * len(engines)), layout="constrained")
        axes = figure.subplots()
        for place, (name, row) in enumerate(engines.items()):
            ratio = row["ratio"] or 0
            tasks = [each for each in row["ratio_by_task"].values() if each]
            axes.barh(place, ratio, color=_OURS if name.startswith("ovspec") else _PEERS)
            axes.plot(tasks, [place] * len(tasks), ".", color="black", markersize=4)
            axes.text(0.02, place, f"{ratio:.2f}", va="center", color="white", weight="bold")
        axes.set_yticks(range(len(engines)), list(engines))
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_xlabel(f"Decode speed over '{summary['baseline']}'. Dots are single tasks.")
        axes.set_title(f"{summary['model']} on {summary['cpu']}, {summary['cores']} cores")
        figure.savefig(path, dpi=110)
