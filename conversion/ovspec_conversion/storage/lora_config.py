"""What the fields of PEFT's adapter_config.json mean for inference.

A problem is a ValueError with the rest of a sentence whose subject is the adapter.
"""

import re
from collections.abc import Mapping
from typing import Any

from ovspec_conversion.storage.numbers import with_integers

MERGE = "merge it with PEFT, and convert the result"
_APPLIED = {
    *("r", "rank_pattern", "lora_alpha", "alpha_pattern", "use_rslora"),
    *("target_modules", "exclude_modules", "layers_to_transform", "layers_pattern"),
}
_WITHOUT_EFFECT = {
    # These describe the adapter, or matter only while it is trained.
    *("auto_mapping", "base_model_name_or_path", "inference_mode", "peft_version", "revision"),
    *("lora_dropout", "runtime_config"),
    # These are the details of a choice that another field makes.
    *("astra_config", "corda_config", "eva_config", "loftq_config", "lora_ga_config"),
    *("ensure_weight_tying", "megatron_core", "qalora_group_size"),
    "fan_in_fan_out",  # It describes the base model's matrices, and A and B are the same with it.
}
# The values with which an adapter is plain LoRA. PiSSA, OLoRA, CorDA, LoftQ and the other
# initialisations rewrite the base model's weights, and their A and B fit only the rewritten ones.
_PLAIN_VALUES = {
    "peft_type": ("LORA",),
    "task_type": ("CAUSAL_LM",),
    "bias": ("none", "all", "lora_only"),  # Any trained bias is a tensor, and is refused as such.
    "init_lora_weights": (True, "gaussian", "eva", "orthogonal", "mica", "nora"),
}
_DEFAULT_ALPHA = 8


class LoraConfig:
    """Modules are given by their whole names, as in `model.layers.0.mlp.up_proj`."""

    def __init__(self, stated: Mapping[str, Any]) -> None:
        self._fields = {k: v for k, v in with_integers(dict(stated)).items() if _is_set(v)}
        for key, value in self._fields.items():
            if key not in _APPLIED | _WITHOUT_EFFECT and value not in _PLAIN_VALUES.get(key, ()):
                raise ValueError(
                    f"sets {key:.40} to {value!s:.40}, and only plain LoRA is supported; {MERGE}"
                )
        self._rank = self._fields.get("r")  # None for whatever the tensors have
        self._alpha = stated.get("lora_alpha", _DEFAULT_ALPHA)
        self._ranks, self._alphas = self._patterns("rank_pattern"), self._patterns("alpha_pattern")
        self._layers = self._listed("layers_to_transform", int)
        for key, ranks in ("r", [self._fields.get("r", 1)]), ("rank_pattern", self._ranks.values()):
            if not all(type(rank) is int and rank > 0 for rank in ranks):
                raise _bad(key, "positive whole number")
        for key, alphas in ("lora_alpha", [self._alpha]), ("alpha_pattern", self._alphas.values()):
            if not all(type(a) in (int, float) and abs(a) < 2**63 for a in alphas):
                raise _bad(key, "number")

    @property
    def trains_biases(self) -> bool:
        return bool(self._fields.get("bias", "none") != "none")

    def adapts(self, module: str) -> bool:
        """PEFT leaves the tensors of any other module unused."""
        if self._names("exclude_modules", module):
            return False
        targets = self._fields.get("target_modules", "all-linear")
        is_pattern = isinstance(targets, str)
        if not (is_pattern and targets.lower() == "all-linear"):
            if not self._names("target_modules", module):
                return False
            if is_pattern or module in targets:
                return True
        if not self._layers:
            return True
        for layers in self._listed("layers_pattern", str) or ["[^.]*"]:
            pattern = _compiled(rf"(?:^|.*?\.){layers}\.(?P<number>\d+)\.", "layers_pattern")
            if found := pattern.match(module):
                return int(found["number"] or -1) in self._layers
        return False

    def scale(self, module: str, rank: int, usual: float | None = None) -> float:
        """The factor on B @ A, whose inner size is `rank`. `usual` replaces the factor that `r` and
        `lora_alpha` give, and the modules that a pattern names keep their ratio to it."""
        if (stated := _matching(self._ranks, module, self._rank or rank)) != rank:
            key = "r" if stated == self._rank else "rank_pattern"
            raise ValueError(
                f"has rank {rank} for {module}, where {key} in its config says {stated}; "
                "get the config that it was saved with"
            )
        power = 0.5 if self._fields.get("use_rslora") else 1
        own = float(_matching(self._alphas, module, self._alpha) / rank**power)
        stated_usual = float(self._alpha / (self._rank or rank) ** power)
        if usual is None:
            return own
        if own != stated_usual and not stated_usual:
            raise _bad("lora_alpha", "number other than 0")
        return usual if own == stated_usual else usual * own / stated_usual

    def _names(self, key: str, module: str) -> bool:
        """A text is a regular expression for the whole name, and a list holds names' ends."""
        if isinstance(pattern := self._fields.get(key), str):
            return bool(_compiled(pattern, key).fullmatch(module))
        return any(f".{module}".endswith(f".{end}") for end in self._listed(key, str))

    def _listed(self, key: str, kind: type) -> list[Any]:
        value = self._fields.get(key, [])
        values = value if isinstance(value, list) else [value]
        if not all(type(each) is kind for each in values):
            raise _bad(key, "list of names" if kind is str else "list of whole numbers")
        return values

    def _patterns(self, key: str) -> dict[re.Pattern[str], Any]:
        if not isinstance(stated := self._fields.get(key, {}), dict):
            raise _bad(key, "mapping from names to numbers")
        return {_compiled(rf"(.*\.)?({end})$", key): value for end, value in stated.items()}


def _is_set(value: object) -> bool:
    return value is not None and value is not False and value not in ("", [], {})


def _matching(patterns: Mapping[re.Pattern[str], Any], module: str, default: Any) -> Any:
    return next((value for pattern, value in patterns.items() if pattern.match(module)), default)


def _compiled(pattern: str, key: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except (re.error, OverflowError, RecursionError):
        raise _bad(key, "valid regular expression") from None


def _bad(key: str, wanted: str) -> ValueError:
    return ValueError(f"has no {wanted} for {key} in its config; correct it")
