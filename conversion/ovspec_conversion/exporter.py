"""The slow steps of converting a target, each run as `python -m ovspec_conversion.exporter`.

They get a process of their own so that PyTorch never enters one that runs models, the gigabytes
that tracing takes are given back, and the libraries' warnings stay out of the user's terminal.
"""

import sys
from pathlib import Path

import openvino as ov

from ovspec_conversion.ir import MODEL, read_ir


def export(checkpoint: Path, output: Path, weight_format: str) -> None:
    from optimum.exporters.openvino import main_export
    from optimum.intel import OVConfig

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


def compress(source: Path, output: Path, weight_format: str) -> None:
    import nncf

    model = read_ir(source)
    if weight_format == "int8":
        model = nncf.compress_weights(model, mode=nncf.CompressWeightsMode.INT8_ASYM)
    else:
        # Small models have widths that 128 does not divide; those layers get smaller groups.
        fallback = nncf.AdvancedCompressionParameters(
            group_size_fallback_mode=nncf.GroupSizeFallbackMode.ADJUST
        )
        model = nncf.compress_weights(
            model,
            mode=nncf.CompressWeightsMode.INT4_ASYM,
            group_size=128,
            advanced_parameters=fallback,
        )
    output.mkdir(parents=True)
    ov.save_model(model, output / MODEL, compress_to_fp16=False)


if __name__ == "__main__":
    step, source, output, weight_format = sys.argv[1:]
    {"export": export, "compress": compress}[step](Path(source), Path(output), weight_format)
