"""What a head gains on images: python samples/vision_benchmark.py out/target out/draft *.jpg"""

import argparse

import ovspec


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("draft")
    parser.add_argument("images", nargs="+")
    parser.add_argument("--prompt", default="What does this image show?")
    parser.add_argument("--max-new-tokens", type=int, default=128)
    parser.add_argument("--max-image-tokens", type=int)
    args = parser.parse_args()

    heads = {"plain": None, "with the head": ovspec.draft_model(args.draft)}
    pipes = {
        name: ovspec.VLMPipeline(
            args.target, "CPU", draft_model=head, max_image_tokens=args.max_image_tokens
        )
        for name, head in heads.items()
    }
    totals = {name: ovspec.PerfMetrics() for name in pipes}
    for image in args.images:  # In turn, so that a machine whose speed drifts treats both alike.
        for name, pipe in pipes.items():
            result = pipe.generate(args.prompt, image=image, max_new_tokens=args.max_new_tokens)
            totals[name] += result.perf_metrics

    for name, total in totals.items():
        print(
            f"{name}: {total.get_throughput().mean:.1f} tokens/s, "
            f"{total.tokens_per_pass:.2f} tokens per pass, "
            f"{total.get_prepare_embeddings_duration().mean:.0f} ms to encode an image"
        )


if __name__ == "__main__":
    main()
