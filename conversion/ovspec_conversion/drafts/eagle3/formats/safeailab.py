"""Heads from SafeAILab/EAGLE: a Llama configuration with `draft_vocab_size`.

The RoPE base is the config's, as in its own decoder, although its trainer always uses 10,000.
"""

from ovspec_conversion.drafts.config import llama_config
from ovspec_conversion.drafts.eagle3.formats.base import HeadFormat

FORMAT = HeadFormat("SafeAILab", ("LlamaForCausalLM",), lambda config: llama_config(config, None))
