"""The options that several commands share, and the model that they describe."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ovspec import ContinuousBatchingPipeline, OvspecError, SchedulerConfig, draft_model
from ovspec.cli import terminal
from ovspec.drafting import published, trial
from ovspec.heads import shipped_head
from ovspec.training.calibration import continued_by
from ovspec_conversion.bundle import built_in_head, locate_head
from ovspec_conversion.export.plan import WEIGHT_FORMATS, Compression
from ovspec_conversion.resolve import head_ir, target_ir
from ovspec_conversion.storage import pulled
from ovspec_conversion.storage.hub import is_on_hub
from ovspec_conversion.storage.ir import read_ir
from ovspec_conversion.summary import summary_of
from ovspec_pipelines.inputs.input_image import InputImage, load_images
from ovspec_pipelines.runners.devices import candidates, kind_of

MODEL_HELP = "a folder, a GGUF file, or a Hugging Face id as ORG/NAME[@REVISION][:Q4_K_M]"
Number = TypeVar("Number", int, float)


def positive(kind: Callable[[str], Number]) -> Callable[[str], Number]:
    def number(text: str) -> Number:
        value = kind(text)
        if not 0 < value < math.inf:
            raise argparse.ArgumentTypeError(f"{text} is not a positive number")
        return value

    return number


def add_draft(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--draft",
        metavar="HEAD",
        help="a head, a small model, or 'none' (default: the model's own, shipped or published)",
    )


def wants_no_draft(args: argparse.Namespace) -> bool:
    return args.draft is not None and args.draft.lower() == "none"


def add_weight_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--weight-format",
        type=str.lower,
        choices=WEIGHT_FORMATS,
        help="default: int8; a target that is already IR, GGUF, GPTQ or AWQ keeps its weights",
    )


def add_model(parser: argparse.ArgumentParser, max_new_tokens: int) -> None:
    parser.add_argument("model", metavar="MODEL", help=MODEL_HELP)
    add_model_flags(parser, max_new_tokens)


def add_model_flags(parser: argparse.ArgumentParser, max_new_tokens: int) -> None:
    add_draft(parser)
    add_weight_format(parser)
    parser.add_argument("--device", default="CPU", help="CPU (the default), GPU, NPU or AUTO")
    parser.add_argument(
        "--max-new-tokens",
        type=positive(int),
        default=max_new_tokens,
        metavar="N",
        help="the longest answer (default: %(default)s)",
    )
    parser.add_argument(
        "--max-image-tokens",
        type=positive(int),
        metavar="N",
        help="scale images down to this many tokens, which is quicker (default: the model's own)",
    )


def add_images(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--image",
        dest="images",
        action="append",
        default=[],
        metavar="FILE",
        help=f"{purpose}; may be repeated",
    )


def read_images(paths: list[str]) -> list[InputImage]:
    """Decodes each image, so that a damaged one is refused before the model loads."""
    found = load_images(paths)
    for image in found:
        image.pixels()
    return found


def add_properties(parser: argparse.ArgumentParser) -> None:
    def pair(text: str) -> tuple[str, str]:
        name, equals, value = text.partition("=")
        if not (name.strip() and equals):
            raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
        return name.strip().upper(), value.strip()

    parser.add_argument(
        "--property",
        dest="properties",
        action="append",
        default=[],
        type=pair,
        metavar="NAME=VALUE",
        help="an OpenVINO property of the device, such as MAX_PROMPT_LEN=2048; may be repeated",
    )


def add_engine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--draft-device", default="", metavar="DEVICE", help="default: --device")
    add_properties(parser)
    parser.add_argument(
        "--threads", type=positive(int), metavar="N", help="on the CPU (default: one for each core)"
    )
    parser.add_argument(
        "--exact", action="store_true", help="the text is the same with and without a draft"
    )
    parser.add_argument(
        "--lookup-history",
        action=argparse.BooleanOptionalAction,
        default=False,
        help="the lookup also draws on the same client's earlier answers (default: only in chat)",
    )
    parser.add_argument(
        "--kernels", choices=("auto", "stock"), default="auto", help="stock: OpenVINO's own"
    )
    parser.add_argument(
        "--parse-special-tokens",
        action="store_true",
        help="read a control token that is spelt in any message as that token",
    )


def add_disk_cache(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--disk-cache",
        type=str.lower,
        choices=("openings", "conversations", "off"),
        default="openings",
        help="what is kept on disk for a quick first token after a restart: system prompts, tools "
        "and --file (the default), whole conversations, or nothing",
    )
    parser.add_argument(
        "--disk-cache-size",
        type=positive(float),
        default=8,
        metavar="GB",
        help="the most that those take, for all models together (default: %(default)s)",
    )


def scheduling(args: argparse.Namespace, **settings: Any) -> SchedulerConfig:
    on_disk = 0 if args.disk_cache == "off" else args.disk_cache_size
    return SchedulerConfig(disk_cache_size=on_disk, **settings)


def pulled_or(source: str, weight_format: str | None) -> str:
    """The folder of the pulled model of that name, unless other weights are wanted of a model on
    the hub."""
    if not isinstance(folder := pulled.folder_or(source), Path):
        return source
    is_other = weight_format not in (None, (about := summary_of(folder)).weights)
    return source if is_other and about.kind == "chat" and is_on_hub(source) else str(folder)


def check_engine(args: argparse.Namespace) -> None:
    """Refuses a wrong device or draft before anything is downloaded or converted."""
    properties(args)
    for device in args.device, args.draft_device or "CPU":
        candidates(device, dict(args.properties))
    if args.draft and not wants_no_draft(args):
        locate_head(args.draft)


def model_folders(args: argparse.Namespace) -> tuple[Path, Path | None]:
    """The IR of the target and of the head, converted now if need be."""
    check_engine(args)
    weights = args.weight_format and Compression(args.weight_format, brief_calibration=continued_by)
    target, head = target_ir(args.model, weights=weights)
    if wants_no_draft(args):
        return target, None
    if source := args.draft or head:
        return target, head_ir(source, target)
    # `ovspec pull` has already looked for a head, and its model runs with no download.
    return target, None if pulled.name_at(target) else _default_head(args, target)


def _default_head(args: argparse.Namespace, target: Path) -> Path | None:
    if shipped := shipped_head(read_ir(target)):
        return head_ir(shipped, target)
    on_npu = kind_of(candidates(args.device, dict(args.properties))[0]) == "NPU"
    if not on_npu and (own := built_in_head(args.model)):
        return head_ir(own, target)
    if not on_npu and (drafter := published.drafter_for(args.model)):
        kept = trial.tried(drafter, target, args.device, properties(args))
        return kept.ir if kept else None
    terminal.say("This model has no draft head; `ovspec train` makes one.")
    return None


def properties(args: argparse.Namespace) -> dict[str, str]:
    """The device's, with the number of threads."""
    if args.threads and args.device.strip().upper() != "CPU":
        raise OvspecError(f"--threads is for the CPU, not {args.device}; leave it out.")
    threads = {"INFERENCE_NUM_THREADS": str(args.threads)} if args.threads else {}
    return dict(args.properties) | threads


def _wants_lookup(args: argparse.Namespace, head: Path | None) -> bool:
    """On the NPU, room for a draft widens every pass, which the lookup alone may not repay."""
    first = candidates(args.device, dict(args.properties))[0]
    return not wants_no_draft(args) and (bool(head) or kind_of(first) != "NPU")


def pipeline(
    args: argparse.Namespace, target: Path, head: Path | None, scheduler: SchedulerConfig
) -> ContinuousBatchingPipeline:
    """Loads the folders from `model_folders`, as the flags of `add_engine` say."""
    settings = {"exact": args.exact, "kernels": args.kernels}
    settings["max_image_tokens"] = args.max_image_tokens
    settings["parse_special_tokens"] = args.parse_special_tokens
    settings["prompt_lookup"] = _wants_lookup(args, head)
    settings["lookup_history"] = args.lookup_history
    settings["draft_model"] = head and draft_model(head, args.draft_device)
    return ContinuousBatchingPipeline(target, scheduler, args.device, properties(args), **settings)
