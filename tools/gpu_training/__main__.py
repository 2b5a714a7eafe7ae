"""python -m tools.gpu_training TARGET -o HEAD"""

import argparse
import logging
from pathlib import Path

import torch

from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats import compact
from tools import gpu_training
from tools.gpu_training.run import Options, Run, log


def main() -> None:
    parser = argparse.ArgumentParser(
        description=gpu_training.__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("target", type=Path, help="a folder from `ovspec convert`")
    add("-o", "--output", type=Path, required=True, help="a new folder for the compact head")
    add("--rounds", type=int, default=3, help="of writing and then fitting")
    add("--writing", type=float, default=100, help="the most seconds of writing in a round")
    add("--fitting", type=float, default=60, help="the seconds of fitting in a round")
    add("--rate", type=float, default=2e-3, help="the peak learning rate")
    add("--width", type=int, default=576, help="of the head")
    add("--heads", type=int, default=8, help="the head's attention heads")
    add("--head-dim", type=int, default=80, help="the size of each")
    add("--lanes", type=int, default=1024, help="how many texts are written at once")
    add("--cache", type=float, default=24, help="GB for the target's KV cache")
    add("--corpus", type=float, default=40, help="GB for the hidden states")
    add("--workers", type=int, default=6, help="processes that render prompts")
    add("--seed", type=int, default=0, help="of the prompts' opening words and the first weights")
    add("--device", type=torch.device, default="cuda", help="cpu is only fast enough for tests")
    args = vars(parser.parse_args())
    target, output = args.pop("target"), args.pop("output")
    if output.exists():
        parser.error(f"{output} exists; name a new folder")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    head = Run(bundle.split(target)[0], Options(**args)).train()
    output.mkdir(parents=True)
    compact.write(head, output)


if __name__ == "__main__":
    main()
