"""An embedding model or a reranker, as sentence-transformers reads its folder."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal

import msgspec

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json

ENCODER_FAMILIES = ("bert", "roberta", "xlm-roberta")
MODULES, POOLING = "modules.json", "1_Pooling/config.json"
SETTINGS_FILES = ("sentence_bert_config.json", "config_sentence_transformers.json")
# By the flag that older folders have in place of `pooling_mode`.
_POOLINGS = {"cls_token": "cls", "mean_tokens": "mean", "lasttoken": "lasttoken"}
_Size = Annotated[int, msgspec.Meta(gt=0)]


class Bert(msgspec.Struct, frozen=True):
    """The keys of config.json that shape the graph."""

    model_type: str
    hidden_size: _Size = 768
    num_hidden_layers: _Size = 12
    num_attention_heads: _Size = 12
    max_position_embeddings: _Size = 512
    layer_norm_eps: float = 1e-12
    hidden_act: Literal["gelu", "gelu_new", "gelu_pytorch_tanh", "relu"] = "gelu"
    position_embedding_type: Literal["absolute"] = "absolute"
    is_decoder: bool = False
    pad_token_id: int = 1  # Only RoBERTa's is used.
    architectures: list[str] | None = None
    id2label: dict[str, str] = msgspec.field(default_factory=lambda: {"0": "", "1": ""})

    @property
    def first_position(self) -> int:
        return 0 if self.model_type == "bert" else self.pad_token_id + 1


class _Module(msgspec.Struct):
    type: str
    path: str = ""


@dataclass(frozen=True)
class EncoderSpec:
    bert: Bert
    kind: Literal["embedding", "rerank"]
    max_tokens: int
    pooling: str = "mean"
    normalize: bool = False
    lower_case: bool = False
    prompt: str = ""  # put before every text


def is_encoder(folder: Path) -> bool:
    config = _optional(folder / "config.json")
    return config.get("model_type") in ENCODER_FAMILIES or (folder / MODULES).is_file()


def read_bert(folder: Path) -> Bert:
    config = read_json(path := folder / "config.json")
    if config.get("model_type") not in ENCODER_FAMILIES:
        raise OvspecError(
            f"{folder} is an embedding model of the family {config.get('model_type')!r:.40}; "
            f"use one of the families {', '.join(ENCODER_FAMILIES)}."
        )
    bert: Bert = _converted(config, Bert, path)
    if bert.is_decoder:
        raise OvspecError(f"{path} sets is_decoder, which is not supported; use another model.")
    return bert


def read_encoder(folder: Path) -> EncoderSpec:
    bert = read_bert(folder)
    own, shared = (_optional(folder / name) for name in SETTINGS_FILES)
    limit = own.get("max_seq_length")
    limit = limit or _optional(folder / "tokenizer_config.json").get("model_max_length")
    positions = bert.max_position_embeddings - bert.first_position
    max_tokens = int(min(limit, positions)) if isinstance(limit, int | float) else positions
    prompt = (shared.get("prompts") or {}).get(shared.get("default_prompt_name"), "")
    common: dict[str, Any] = {"lower_case": bool(own.get("do_lower_case")), "prompt": str(prompt)}
    if any(name.endswith("ForSequenceClassification") for name in bert.architectures or ()):
        if (labels := len(bert.id2label)) != 1:
            raise OvspecError(f"{folder} is a classifier with {labels} labels; a reranker has one.")
        _steps(folder, {"Transformer"})
        return EncoderSpec(bert, "rerank", max_tokens, **common)
    steps = _steps(folder, {"Transformer", "Pooling", "Normalize"})
    pooling = _pooling(folder / POOLING, bool(prompt)) if "Pooling" in steps else "mean"
    return EncoderSpec(bert, "embedding", max_tokens, pooling, "Normalize" in steps, **common)


def _steps(folder: Path, supported: set[str]) -> set[str]:
    if not (path := folder / MODULES).is_file():
        return set()
    try:
        modules = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=list[_Module])
    except ValueError as problem:
        raise OvspecError(f"{path} cannot be read ({problem}); repair or restore it.") from None
    steps = {module.type.rpartition(".")[2]: module.path for module in modules}
    places = {"Transformer": "", "Pooling": str(PurePosixPath(POOLING).parent)}
    for name, place in steps.items():
        if name not in supported or place != places.get(name, place):
            raise OvspecError(
                f"{path} has a {name:.40} module in {place!r:.40}, which is not supported; "
                "use another model."
            )
    return set(steps)


def _pooling(path: Path, has_prompt: bool) -> str:
    config = read_json(path)
    flags = (key.removeprefix("pooling_mode_") for key, on in config.items() if on is True)
    modes = config.get("pooling_mode") or [
        _POOLINGS.get(flag, flag) for flag in flags if flag != "include_prompt"
    ]
    mode = modes if isinstance(modes, str) else " and ".join(map(str, modes))
    mode += " without the prompt" * (has_prompt and not config.get("include_prompt", True))
    if mode not in _POOLINGS.values():
        raise OvspecError(
            f"{path} pools by {mode!r:.60}, which is not supported; use another model."
        )
    return mode


def _converted(config: dict[str, Any], kind: type, path: Path) -> Any:
    try:
        return msgspec.convert({k: v for k, v in config.items() if v is not None}, kind)
    except msgspec.ValidationError as problem:
        raise OvspecError(f"{path} is not supported ({problem}); use another model.") from None


def _optional(path: Path) -> dict[str, Any]:
    return read_json(path) if path.is_file() else {}
