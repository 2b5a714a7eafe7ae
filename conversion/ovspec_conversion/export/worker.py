"""The slow steps of converting a target, run as `python -m ovspec_conversion.export.worker`.

They get a process of their own so that PyTorch never enters one that runs models, the gigabytes
that tracing takes are given back, and the libraries' warnings stay out of the user's terminal.
"""

import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec_conversion.export.extract_text import is_needed, keeps_vision, plain_names
from ovspec_conversion.export.staging import stage
from ovspec_conversion.export.tokenizer import (
    convert_encoder_tokenizer,
    convert_tokenizer,
    export_tokenizer,
)
from ovspec_conversion.graph.ports import EMBEDDINGS, IMAGE_MASK, LAYER_ROWS
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.ir import ENCODER, LOOK_UP, core, is_vlm, main_file, read_ir
from ovspec_conversion.storage.processes import end_with_parent

_MASK_FILL = "masked_bias"  # Old checkpoints store it though it is no weight, often as -inf.


def check(source: Path, _: Path, weight_format: str) -> None:
    """Refuses weights that are not finite, or that the format could not hold."""
    checkpoint = Checkpoint(source)
    names = plain_names(checkpoint).values() if is_needed(checkpoint) else checkpoint.shapes
    stored = ((name, checkpoint[name]) for name in names if not name.endswith(_MASK_FILL))
    for name, tensor in chain(stored, checkpoint.pickled()):
        half = weight_format == "fp16" or (weight_format != "fp32" and tensor.ndim > 1)
        if not name.endswith(_MASK_FILL):
            checkpoint.checked(name, tensor, half=half)


def family(checkpoint: Path, _: Path, __: str) -> None:
    """Refuses a family that optimum-intel cannot export. It needs only the config."""
    from ovspec_conversion.export import optimum_configs

    optimum_configs.register()
    name = read_target(checkpoint).family
    try:
        optimum_configs.check(name, "text-generation-with-past")
    except ValueError as problem:
        raise OvspecError(f"{checkpoint} is not supported: {problem}; use another model.") from None


def export(checkpoint: Path, output: Path, weight_format: str) -> None:
    from optimum.exporters.openvino import main_export
    from optimum.intel import OVConfig

    from ovspec_conversion.export import optimum_configs

    task = "image-text-to-text" if keeps_vision(checkpoint) else "text-generation-with-past"
    optimum_configs.register()
    optimum_configs.check(str(read_json(checkpoint / "config.json").get("model_type")), task)
    # With "auto", 16-bit weights stay 16-bit until NNCF compresses them.
    dtype = weight_format if weight_format in ("fp16", "fp32") else "auto"
    main_export(
        str(stage(checkpoint, output.with_name("staged"))),
        output,
        task=task,
        library_name="transformers",
        ov_config=OVConfig(dtype=dtype),
        convert_tokenizer=True,
        trust_remote_code=False,
    )
    export_tokenizer(checkpoint, output, task)


def tokenizer(source: Path, output: Path, kind: str) -> None:
    """`kind` is an encoder's, or empty for a target."""
    sys.modules["torch"] = None  # type: ignore[assignment]  # transformers would import it, slowly.
    if kind:
        convert_encoder_tokenizer(source, output, pairs=kind == "rerank")
    else:
        convert_tokenizer(source, output)


def compress(source: Path, output: Path, job_file: str) -> None:
    import nncf

    model, job = read_ir(source), read_json(Path(job_file))
    kind = "sym" if job["symmetric"] else "asym"
    options: dict[str, object] = {"mode": nncf.CompressWeightsMode(f"{job['format']}_{kind}")}
    if job["format"] == "int4":
        # Small models have widths that 128 does not divide; those layers get smaller groups.
        fallback = nncf.AdvancedCompressionParameters(
            group_size_fallback_mode=nncf.GroupSizeFallbackMode.ADJUST
        )
        backup = nncf.BackupMode(f"int8_{kind}")
        options |= {"group_size": 128, "advanced_parameters": fallback, "backup_mode": backup}
    if texts := job["texts"]:
        dataset = nncf.Dataset(texts, _reader(source, model))
        options |= {"dataset": dataset, "subset_size": len(texts)}
        options |= {"awq": True, "scale_estimation": True}
    model = nncf.compress_weights(model, **options)
    output.mkdir(parents=True)
    ov.save_model(model, output / main_file(source).name, compress_to_fp16=False)
    # A vision model's other parts have 8 bits, as an embedding beside 4-bit layers does.
    for part in (*source.glob(LOOK_UP), *source.glob(ENCODER.format("*"))):
        model = nncf.compress_weights(
            read_ir(source, part.name), mode=nncf.CompressWeightsMode(f"int8_{kind}")
        )
        ov.save_model(model, output / part.name, compress_to_fp16=False)


def _reader(source: Path, model: ov.Model) -> Callable[[list[int]], dict[str, object]]:
    """From a text's tokens to the model's inputs."""
    look_up = core().compile_model(read_ir(source, LOOK_UP), "CPU") if is_vlm(source) else None

    def inputs(tokens: list[int]) -> dict[str, object]:
        ids, places = np.array([tokens], np.int64), np.arange(len(tokens))[None]
        axes = len(model.input("position_ids").partial_shape) == 3
        given = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "position_ids": np.tile(places, (3, 1, 1)) if axes else places,
            "beam_idx": np.zeros(1, np.int32),
        }
        if look_up:
            rows = given[EMBEDDINGS] = look_up(ids)[0]
            given |= {IMAGE_MASK: np.zeros(ids.shape, bool)}
            given[LAYER_ROWS] = np.zeros((read_target(source).image_layers, 1, rows.shape[2]), "f")
        return {name: given[name] for port in model.inputs for name in port.names & given.keys()}

    return inputs


if __name__ == "__main__":
    end_with_parent()
    step, source, output, detail = sys.argv[1:]
    steps = {each.__name__: each for each in (check, family, export, tokenizer, compress)}
    steps[step](Path(source), Path(output), detail)
