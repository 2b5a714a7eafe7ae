"""The slow steps of converting a target, each run as `python -m ovspec_conversion.exporter`.

They get a process of their own so that PyTorch never enters one that runs models, the gigabytes
that tracing takes are given back, and the libraries' warnings stay out of the user's terminal.
"""

import sys
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec_conversion.files import read_json
from ovspec_conversion.ir import MODEL, read_ir


def export(checkpoint: Path, output: Path, weight_format: str) -> None:
    from optimum.exporters.openvino import main_export
    from optimum.exporters.openvino.model_configs import Gemma3TextOpenVINOConfig
    from optimum.intel import OVConfig

    # Its limit comes down from the first Gemma. Our tests compare this export with transformers.
    Gemma3TextOpenVINOConfig.MAX_TRANSFORMERS_VERSION = None
    # With "auto", 16-bit weights stay 16-bit until NNCF compresses them.
    dtype = weight_format if weight_format in ("fp16", "fp32") else "auto"
    main_export(
        str(checkpoint),
        output,
        task="text-generation-with-past",
        library_name="transformers",
        ov_config=OVConfig(dtype=dtype),
        convert_tokenizer=True,
        trust_remote_code=False,
    )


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
        dataset = nncf.Dataset(texts, _inputs)
        options |= {"dataset": dataset, "subset_size": len(texts)}
        options |= {"awq": True, "scale_estimation": True}
    model = nncf.compress_weights(model, **options)
    output.mkdir(parents=True)
    ov.save_model(model, output / MODEL, compress_to_fp16=False)


def _inputs(tokens: list[int]) -> dict[str, object]:
    ids = np.array([tokens], np.int64)
    return {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "position_ids": np.arange(ids.size)[None],
        "beam_idx": np.zeros(1, np.int32),
    }


if __name__ == "__main__":
    step, source, output, detail = sys.argv[1:]
    (export if step == "export" else compress)(Path(source), Path(output), detail)
