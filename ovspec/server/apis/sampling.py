"""A request's sampling parameters as a GenerationConfig."""

import secrets
from typing import Any

from ovspec import GenerationConfig
from ovspec.server.apis.protocol import Body
from ovspec.server.errors import ApiError
from ovspec.server.model import Model

_SAME_NAMES = {
    "presence_penalty",
    "frequency_penalty",
    "repetition_penalty",
    "temperature",
    "min_p",
    "ignore_eos",
}


def generation_config(model: Model, body: Body, **settings: Any) -> GenerationConfig:
    """What a request leaves out is as the model's own generation_config.json has it."""
    if body.logit_bias:
        raise ApiError(400, "logit_bias is not supported; leave it out.", param="logit_bias")
    config = model.default_config()
    settings |= body.model_dump(include=_SAME_NAMES, exclude_none=True)
    if body.top_p is not None:
        settings["top_p"] = max(body.top_p, 1e-9)
    if body.top_k is not None:
        settings["top_k"] = max(body.top_k, 0)
    asked = (body.temperature, body.top_p, body.top_k, body.min_p, body.seed)
    config.update_generation_config(
        **settings,
        do_sample=config.do_sample or body.n > 1 or any(each is not None for each in asked),
        rng_seed=secrets.randbits(63) if body.seed is None else body.seed % 2**64,
        num_return_sequences=body.n,
        stop_strings=set(filter(None, [body.stop] if isinstance(body.stop, str) else body.stop)),
    )
    return config
