"""Heads from Tencent/AngelSlim.

The RoPE base is the config's, as in other engines, although its trainer uses 10,000 for text.
`tie_word_embeddings` is copied from the target, and means nothing.
"""

from ovspec_conversion.drafts.config import Config, HeadConfig, llama_config, named_taps
from ovspec_conversion.drafts.eagle3.formats.base import HeadFormat


def _head_config(config: Config) -> HeadConfig:
    return llama_config(config, named_taps(config, "aux_hidden_states_layer_ids", outputs=True))


FORMAT = HeadFormat("AngelSlim", ("Eagle3LlamaForCausalLM",), _head_config)
