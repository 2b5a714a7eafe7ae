"""A small ordinary model with the target's tokenizer."""

import shutil
from dataclasses import replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.drafts.base import LoadContext
from ovspec_conversion.drafts.info import draft_info
from ovspec_conversion.drafts.stored_ir import save_head_ir, weight_format_beside
from ovspec_conversion.export.extract_text import keeps_vision
from ovspec_conversion.export.plan import Compression, plan_export
from ovspec_conversion.export.target import export_target
from ovspec_conversion.graph.passes.taps import take_taps
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.methods import STATED
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json, write_json
from ovspec_conversion.storage.ir import is_vlm


class SmallModel:
    def __init__(self, context: LoadContext) -> None:
        folder = context.folder
        windows = read_target(folder).windows
        if is_vlm(folder) or keeps_vision(folder):
            raise OvspecError(f"{folder} is a vision model, which cannot draft; give a text model.")
        self._plan = plan_export(folder, Compression())
        _check_tokenizer(folder, context.target)
        self.requirements = DraftRequirements(
            (), 0, context.spec.vocab_size, None, None, windows, method=context.method
        )

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        plan, scratch = self._plan, folder / "scratch"
        _check_tokenizer(plan.source, target_folder)  # Exporting may have added a tokenizer.json.
        if plan.checkpoint and plan.weights.format == "int8":
            weight_format = weight_format_beside(target).removeprefix("signed ")
            plan = replace(plan, weights=Compression(weight_format))
        model = export_target(plan, scratch, folder)
        take_taps(model, ())
        save_head_ir(model, self.requirements, folder)
        del model  # The model maps a file in the scratch folder.
        shutil.rmtree(scratch, ignore_errors=True)
        config = read_json(folder / "config.json")
        write_json(folder / "config.json", config | {STATED: self.requirements.method})


def _check_tokenizer(folder: Path, target: Path) -> None:
    # Either model may have extra tokens at the end, such as a vision model's.
    ours, theirs = _tokens(folder), _tokens(target)
    if (odd := next((i for i in ours if theirs.get(i, ours[i]) != ours[i]), None)) is not None:
        raise OvspecError(
            f"{folder} has another tokenizer than the target (token {odd} is {ours[odd]!r:.20}"
            f" and not {theirs[odd]!r:.20}); use a model of the target's family."
        )


def _tokens(folder: Path) -> dict[int, str]:
    """The non-special tokens by id. Models of one family may name special tokens differently."""
    if not (path := folder / "tokenizer.json").exists():
        return {}
    try:
        tokenizer = read_json(path)
        vocabulary = tokenizer["model"]["vocab"]
        if isinstance(vocabulary, list):  # Unigram's, with scores
            vocabulary = {token: i for i, (token, _) in enumerate(vocabulary)}
        special = {token["id"] for token in tokenizer.get("added_tokens", ())}
        return {i: token for token, i in vocabulary.items() if i not in special}
    except (KeyError, TypeError, AttributeError):
        raise OvspecError(f"{path} has no vocabulary; copy it from the checkpoint.") from None


read, describe = SmallModel, draft_info
