"""A chat about images: python samples/vision_chat.py out photo.jpg [more.png ...]"""

import argparse

import ovspec


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a converted vision model")
    parser.add_argument("images", nargs="+")
    parser.add_argument("--draft", help="a head, if the model was not converted with one")
    parser.add_argument("--device", default="CPU")
    args = parser.parse_args()

    head = ovspec.draft_model(args.draft, args.device) if args.draft else None
    pipe = ovspec.VLMPipeline(args.model, args.device, draft_model=head)
    images = args.images
    pipe.start_chat()
    while True:
        try:
            question = input("> ")
        except EOFError:
            break
        result = pipe.generate(
            question,
            images=images,
            max_new_tokens=256,
            streamer=lambda piece: print(piece, end="", flush=True),
        )
        images = []  # The chat remembers them.
        print(f"\n[{result.perf_metrics.tokens_per_pass:.2f} tokens per pass]")


if __name__ == "__main__":
    main()
