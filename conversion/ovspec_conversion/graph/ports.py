"""The names of the inputs, outputs and nodes that conversion and the runners agree on."""

from collections.abc import Iterable

import openvino as ov

# A head's ports and nodes. OpenVINO GenAI looks for the same names.
TAPS_INPUT = "hidden_states"
PROJECTED = "fc"  # the last node, if any, that depends on the taps alone
D2T = "d2t"

HIDDEN = "hidden"  # the one output that the engine reads beside the logits, in target and head
TOP_IDS, TOP_PROBS = "top_ids", "top_probs"

# A vision model's inputs. Qwen3-VL also adds features to an image's rows after its first layers.
EMBEDDINGS = "inputs_embeds"
IMAGE_MASK, LAYER_ROWS = "visual_pos_masks", "deepstack_visual_embeds"

# A paged model's inputs.
LOGIT_ROWS = "logit_rows"
PAGING_INPUTS = (
    "past_lens",
    "subsequence_begins",
    "block_indices",
    "block_indices_begins",
    "qq_bias",
    "qq_bias_begins",
)
STATE_INPUTS = ("la.block_indices", "la.block_indices_begins", "la.past_lens", "la.cache_interval")
LONG_ROPE = "long_rope"  # for each row, whether its sequence is past LongRoPE's original length

# The names that the NPU plugin looks for.
TREE_MASK, LAST_HIDDEN = "eagle_tree_mask", "last_hidden_state"


def has_port(ports: Iterable[ov.Output], name: str) -> bool:
    return any(name in port.get_names() for port in ports)
