"""Heads from SafeAILab/EAGLE: a Llama configuration with `draft_vocab_size`.

The RoPE base is the config's, as in its own decoder, although its trainer always uses 10,000.
"""

from ovspec_conversion.drafts.eagle3.formats.base import HeadFormat, llama_config

FORMAT = HeadFormat("SafeAILab", ("LlamaForCausalLM",), lambda config: llama_config(config, None))
