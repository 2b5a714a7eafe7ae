"""Makes the manual's table of speeds: python samples/speed_table.py questions.jsonl

Each model that has a shipped head is converted, and timed beside OpenVINO GenAI and llama.cpp.
Results are kept in a folder, so a run that was cut short goes on where it stopped.
"""

import argparse
import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

MODELS = {
    "SmolLM3-3B": "int4",
    "SmolLM2-1.7B-Instruct": "int4",
    "SmolLM2-360M-Instruct": "int8",
    "SmolLM2-135M-Instruct": "int8",
}
PLAIN, DEFAULT = "ovspec, plain", "ovspec, head and lookup"
ROWS = DEFAULT, "GenAI, plain", "GenAI, head, chain of 1", "llama.cpp, plain"
PEERS = "GenAI", "llama.cpp"


def ovspec(*arguments: object) -> None:
    command = [sys.executable, "-m", "ovspec", *map(str, arguments)]
    if status := subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(status)


def measured(model: str, args: argparse.Namespace) -> Any:
    folder, results = args.folder / model, args.folder / f"{model}.json"
    if not folder.exists():
        source = f"HuggingFaceTB/{model}"
        ovspec("convert", source, "--weight-format", MODELS[model], "--no-check", "-o", folder)
    if not results.exists():
        flags = ["--prompts", args.prompts, "--per-task", args.per_task, "--no-think", "--passes"]
        flags += ["--against", ",".join(PEERS), *(f"--only={row}" for row in ROWS)]
        ovspec("bench", folder, *flags, "--json", results)
    return json.loads(results.read_bytes())


def speeds(summary: Any) -> list[str]:
    """A peer counts with whichever of its settings is best in that column."""
    engines = summary["engines"]
    ours, plain = engines[DEFAULT], engines[PLAIN]
    peers = [[row for name, row in engines.items() if name.startswith(peer)] for peer in PEERS]
    speed = ours["tokens_per_second"]
    ratios = [speed / max(row["tokens_per_second"] for row in rows) for rows in peers]
    ratios += [speed / plain["tokens_per_second"], ours["tokens_per_pass"]]
    for cost in "first_token_ms", "peak_mb":
        ratios += [ours[cost] / min(row[cost] for row in rows) for rows in peers]
    return [f"{speed:.1f}", *(f"{ratio:.2f}" for ratio in ratios)]


def pass_costs(summary: Any) -> list[str]:
    contexts = summary["pass_ms"].values()
    costs = [f"{times[rows] / times['1']:.2f}" for times in contexts for rows in ("4", "8")]
    return [*costs, f"{summary['bandwidth_share']:.0%}"]


def show(columns: list[str], rows: dict[str, list[str]]) -> None:
    print(f"\n| Model | {' | '.join(columns)} |\n| --- |{' ---: |' * len(columns)}")
    for model, cells in rows.items():
        print(f"| {model.removesuffix('-Instruct')}, {MODELS[model]} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompts", type=Path, help="Spec-Bench's questions, or any JSON Lines")
    parser.add_argument("--folder", type=Path, default=Path("build/speeds"))
    parser.add_argument("--per-task", type=int, default=1)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
    args = parser.parse_args()
    if not find_spec("llama_cpp"):
        sys.exit("llama.cpp is missing; run `pip install llama-cpp-python`.")
    args.folder.mkdir(parents=True, exist_ok=True)
    summaries = {model: measured(model, args) for model in args.models}

    setups = {
        f"{each['cpu']}, {each['cores']} cores, {each['kernel_variant']}, {each['prompts']} prompts"
        for each in summaries.values()
    }
    if len(setups) > 1:
        sys.exit(f"The results in {args.folder} are of several set-ups; delete its .json files.")
    print(*setups)
    columns = ["Tokens/s", "Over GenAI", "Over llama.cpp", "Over our plain", "Tokens per pass"]
    columns += ["First token, of GenAI's", "Of llama.cpp's", "Memory, of GenAI's", "Of llama.cpp's"]
    show(columns, {model: speeds(each) for model, each in summaries.items()})
    columns = ["4 rows, 200 cached", "8 rows", "4 rows, 4,000 cached", "8 rows", "Bandwidth used"]
    show(columns, {model: pass_costs(each) for model, each in summaries.items()})


if __name__ == "__main__":
    main()
