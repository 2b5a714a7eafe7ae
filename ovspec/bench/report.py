"""A benchmark's results, as JSON and as tables."""

import os
import platform
from dataclasses import asdict
from importlib.metadata import version
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from ovspec.bench import machine
from ovspec.bench.backends.base import GENAI_F32, GENAI_PLAIN, OUR_PLAIN, Setup
from ovspec.bench.runner import Result
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.kernels import library

VERSION = 1


def summarise(results: list[Result], model: str, setup: Setup) -> dict[str, Any]:
    engines = {
        result.engine: [r for r in results if r.engine == result.engine] for result in results
    }
    tasks = list(dict.fromkeys(result.prompt.task for result in results))
    peers = [name for name in (GENAI_PLAIN, GENAI_F32) if name in engines]
    baseline = max(peers, key=lambda name: _speed(engines[name]), default=OUR_PLAIN)

    def ratio(engine: str, task: str | None = None) -> float | None:
        ours, theirs = (
            _speed([r for r in engines[name] if task in (None, r.prompt.task)])
            for name in (engine, baseline)
        )
        return ours / theirs if theirs else None

    def row(engine: str, runs: list[Result]) -> dict[str, Any]:
        pairs = zip(runs, engines[OUR_PLAIN], strict=True)
        passes = max(1, sum(run.answer.passes for run in runs))
        python = sum(run.answer.python_seconds or 0 for run in runs)
        prefill = sum(run.answer.first_token_seconds for run in runs)
        return {
            "tokens_per_second": _speed(runs),
            "ratio": ratio(engine),
            "ratio_by_task": {task: ratio(engine, task) for task in tasks},
            "tokens_per_pass": _decoded(runs) / passes,
            "first_token_ms": 1000 * prefill / len(runs),
            "prefill_tokens_per_second": prefill and sum(r.prompt_tokens for r in runs) / prefill,
            "start_seconds": runs[0].start_seconds,
            "python_share": python / sum(r.answer.decode_seconds for r in runs) if python else None,
            "python_ms_per_pass": 1000 * python / passes if python else None,
            "peak_mb": max(run.peak_bytes for run in runs) / 2**20,
            "same_text": sum(_said(run) == _said(plain) for run, plain in pairs),
            "runs": [
                {"line": r.prompt.line, "task": r.prompt.task} | asdict(r.answer) for r in runs
            ],
        }

    return {
        "format_version": VERSION,
        "model": model,
        "cpu": core().get_property("CPU", "FULL_DEVICE_NAME").strip(),
        "cores": os.cpu_count(),
        "system": platform.system(),
        "kernel": library.unavailable() is None,
        "kernel_variant": None if library.unavailable() else library.variant(),
        "versions": {name: version(name) for name in ("ovspec", "openvino", "openvino-genai")},
        "temperature": setup.temperature,
        "no_think": setup.no_think,
        "requests": setup.requests,
        "prompts": len(engines[OUR_PLAIN]),
        "baseline": baseline,
        "engines": {engine: row(engine, runs) for engine, runs in engines.items()},
    }


def bandwidth_use(summary: dict[str, Any], setup: Setup) -> dict[str, float]:
    """Empty unless each token is one pass of the kernel over all the weights."""
    applies = summary["kernel"] and setup.device.upper() == "CPU" and setup.requests == 1
    if not (applies and (weights := machine.weight_bytes(setup.target))):
        return {}
    bandwidth, speed = machine.bandwidth(), summary["engines"][OUR_PLAIN]["tokens_per_second"]
    return {
        "bandwidth_gb_per_second": bandwidth / 1e9,
        "bandwidth_share": weights * speed / bandwidth,
    }


def show(summary: dict[str, Any]) -> None:
    engines, alone = summary["engines"], summary["requests"] == 1
    overall = _table(
        *("Tokens/s", "Ratio", "Per pass", "Python", "First, ms", "Prefill/s"),
        *("Start, s", "Peak MB", "Same text"),
    )
    by_task = _table(*engines[OUR_PLAIN]["ratio_by_task"])
    for engine, row in engines.items():
        overall.add_row(
            engine,
            f"{row['tokens_per_second']:.1f}",
            _ratio(row["ratio"]),
            f"{row['tokens_per_pass']:.2f}" if alone else "-",
            f"{row['python_share']:.1%}" if row["python_share"] else "-",
            f"{row['first_token_ms']:.0f}" if alone else "-",
            f"{row['prefill_tokens_per_second']:.0f}" if alone else "-",
            f"{row['start_seconds']:.1f}",
            f"{row['peak_mb']:.0f}",
            f"{row['same_text']}/{summary['prompts']}",
        )
        by_task.add_row(engine, *map(_ratio, row["ratio_by_task"].values()))

    console = Console(markup=False, highlight=False, emoji=False, width=1000)
    sampling = f"temperature {summary['temperature']:g}" if summary["temperature"] else "greedy"
    sampling += ", not thinking" if summary["no_think"] else ""
    console.print(f"{summary['model']} on {summary['cpu']}, {summary['cores']} cores, {sampling}")
    speed = "decode speed" if alone else f"throughput for {summary['requests']} requests at once"
    console.print(f"Ratios are of {speed}, to '{summary['baseline']}'.", end=" ")
    console.print(f"Texts are compared with '{OUR_PLAIN}'.")
    console.print(overall, by_task, sep="")
    if share := summary.get("bandwidth_share"):
        console.print(
            f"With {summary['kernel_variant']}, plain decoding reads weights at {share:.0%} of the "
            f"{summary['bandwidth_gb_per_second']:.1f} GB/s that this machine's cores can read."
        )
    for cached, times in summary.get("pass_ms", {}).items():
        costs = (f"{rows} in {ms:.1f} ms ({ms / times[1]:.2f})" for rows, ms in times.items())
        console.print(f"Rows of a pass with {cached:,} tokens cached: {', '.join(costs)}.")


def show_quality(summary: dict[str, Any]) -> None:
    rows, table = summary["quality"], _table("KL", "Same top token", "MB")
    for row in rows:
        megabytes = f"{row['bytes'] / 1e6:,.0f}"
        table.add_row(row["weights"], f"{row['kl']:.4f}", f"{row['top_token']:.1%}", megabytes)
    console = Console(markup=False, highlight=False, emoji=False, width=1000)
    console.print(f"{summary['model']} against its float model, on {rows[0]['tokens']:,} tokens")
    console.print(table)


def _table(*columns: str) -> Table:
    table = Table("Engine", box=box.SIMPLE_HEAD, padding=0, pad_edge=False)
    for column in columns:
        table.add_column(" " + column, justify="right")
    return table


def _ratio(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def _said(run: Result) -> object:
    return run.answer.tokens, run.answer.text


def _decoded(runs: list[Result]) -> int:
    return sum(len(run.answer.tokens) - 1 for run in runs)


def _speed(runs: list[Result]) -> float:
    decoded = _decoded(runs)
    return decoded / sum(run.answer.decode_seconds for run in runs) if decoded else 0.0
