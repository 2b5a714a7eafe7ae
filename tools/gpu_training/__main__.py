"""python -m tools.gpu_training TARGET -o HEAD"""

import argparse
import logging
from pathlib import Path

import torch

from ovspec.training.hardware import Hardware
from ovspec.training.model.init import init_head
from ovspec.training.model.teacher import Teacher
from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats import compact
from tools import gpu_training
from tools.gpu_training import run
from tools.gpu_training.feed import feed
from tools.gpu_training.packs import DevicePacks
from tools.gpu_training.target import Target


def main() -> None:
    parser = argparse.ArgumentParser(
        description=gpu_training.__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("target", type=Path, help="a folder from `ovspec convert`")
    add("-o", "--output", type=Path, required=True, help="a new folder for the compact head")
    add("--writing", type=float, default=240, help="the most seconds to write text for")
    add("--fitting", type=float, default=240, help="the seconds to fit for")
    add("--width", type=int, default=576, help="of the head")
    add("--heads", type=int, default=8, help="the head's attention heads")
    add("--head-dim", type=int, default=80, help="the size of each")
    add("--lanes", type=int, default=1024, help="how many texts are written at once")
    add("--cache", type=float, default=24, help="GB for the target's KV cache")
    add("--corpus", type=float, default=40, help="GB for the hidden states")
    add("--workers", type=int, default=6, help="processes that render prompts")
    add("--seed", type=int, default=0, help="of the prompts' opening words and the first weights")
    add("--device", type=torch.device, default="cuda", help="cpu is only fast enough for tests")
    args = parser.parse_args()
    if args.output.exists():
        parser.error(f"{args.output} exists; name a new folder")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    run.log.setLevel(logging.INFO)
    torch.manual_seed(args.seed)

    folder, hardware = (
        bundle.split(args.target)[0],
        Hardware(args.device, args.device.type != "cpu"),
    )
    scripts = feed(folder, run.context_of(folder), args.seed, args.workers)
    target = Target(folder, args.device, torch.bfloat16 if hardware.bf16 else torch.float32)
    sizes = run.Sizes(args.lanes, int(args.cache * 1e9), int(args.corpus * 1e9))
    corpus = run.write(folder, target, scripts, sizes, args.writing)
    teacher = Teacher.of(folder, corpus, target.taps)
    head = init_head(teacher, args.width, args.heads, args.head_dim)
    head = run.fit(head, teacher, DevicePacks(corpus, teacher, args.seed), hardware, args.fitting)
    args.output.mkdir(parents=True)
    compact.write(head, args.output)


if __name__ == "__main__":
    main()
