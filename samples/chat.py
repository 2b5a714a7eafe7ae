"""A chat in the terminal, on a folder from `ovspec convert`: python samples/chat.py out"""

import argparse

import ovspec


def show(piece: str) -> ovspec.StreamingStatus:
    print(piece, end="", flush=True)
    return ovspec.StreamingStatus.RUNNING


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a converted folder, or a target")
    parser.add_argument("--draft", help="a head, if the model was not converted with one")
    parser.add_argument("--device", default="CPU")
    args = parser.parse_args()

    head = ovspec.draft_model(args.draft, args.device) if args.draft else None
    pipe = ovspec.LLMPipeline(args.model, args.device, draft_model=head)
    history = ovspec.ChatHistory()
    while True:
        try:
            question = input("> ")
        except EOFError:
            break
        history.append({"role": "user", "content": question})
        result = pipe.generate(history, max_new_tokens=256, streamer=show)
        history.append({"role": "assistant", "content": result.texts[0]})
        print(f"\n[{result.extended_perf_metrics.tokens_per_pass:.2f} tokens per pass]")


if __name__ == "__main__":
    main()
