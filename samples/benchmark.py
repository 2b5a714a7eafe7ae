"""What a head gains on one prompt: python samples/benchmark.py out/target out/draft"""

import argparse
from statistics import median

import ovspec


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("draft")
    parser.add_argument("--device", default="CPU")
    parser.add_argument("--prompt", default="Explain how a bicycle's gears work.")
    parser.add_argument("--max-new-tokens", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    head = ovspec.draft_model(args.draft, args.device)
    # The rounds repeat one prompt, so the lookup must not copy the earlier answers.
    drafting = {"draft_model": head}
    pipes = {
        "plain": ovspec.LLMPipeline(args.target, args.device),
        "with the head": ovspec.LLMPipeline(args.target, args.device, **drafting),
    }
    config = ovspec.GenerationConfig(max_new_tokens=args.max_new_tokens)
    runs: dict[str, list[ovspec.PerfMetrics]] = {name: [] for name in pipes}
    for _ in range(1 + args.rounds):  # The first round warms up, and is not counted.
        for name, pipe in pipes.items():
            runs[name].append(pipe.generate(args.prompt, config).extended_perf_metrics)

    for name, (_, *metrics) in runs.items():
        speed = median(m.get_throughput().mean for m in metrics)
        print(f"{name}: {speed:.1f} tokens/s, {metrics[0].tokens_per_pass:.2f} tokens per pass")


if __name__ == "__main__":
    main()
