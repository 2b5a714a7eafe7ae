"""A request's sampling parameters as a GenerationConfig."""

import secrets
from typing import Any

from ovspec import GenerationConfig
from ovspec.server.apis.protocol import Body
from ovspec.server.model import Model

_SAME_NAMES = {
    "presence_penalty",
    "frequency_penalty",
    "repetition_penalty",
    "temperature",
    "min_p",
    "ignore_eos",
    "logit_bias",
}
_UNSET = -1  # As in llama.cpp, it is a fresh seed, or an answer as long as the context allows.


def generation_config(model: Model, body: Body, tokens: int, **settings: Any) -> GenerationConfig:
    """What a request leaves out is as the model's own generation_config.json has it."""
    config = model.default_config()
    if model.disk_cache == "conversations":
        settings["disk_cache_tokens"] = model.context
    if body.repeat_penalty is not None:
        settings["repetition_penalty"] = body.repeat_penalty
    settings |= body.model_dump(include=_SAME_NAMES, exclude_none=True)
    if body.top_p is not None:
        settings["top_p"] = max(body.top_p, 1e-9)
    if body.top_k is not None:
        settings["top_k"] = max(body.top_k, 0)
    asked = (body.temperature, body.top_p, body.top_k, body.min_p, body.seed)
    seed = secrets.randbits(63) if body.seed is None or body.seed == _UNSET else body.seed
    config.update_generation_config(
        **settings,
        max_new_tokens=model.context if tokens == _UNSET else min(tokens, model.context),
        do_sample=config.do_sample or body.n > 1 or any(each is not None for each in asked),
        rng_seed=seed % 2**64,
        num_return_sequences=body.n,
        stop_strings=set(filter(None, [body.stop] if isinstance(body.stop, str) else body.stop)),
    )
    return config
