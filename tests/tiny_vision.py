"""Tiny random vision models, pictures for them, and what transformers makes of both."""

import base64
import io
from copy import deepcopy

import numpy as np
import pytest
import transformers
from PIL import Image

import tiny

VOCAB, IMAGE = 272, 258
_QWEN_TOKENS = ["<|image_pad|>", "<|vision_start|>", "<|vision_end|>", "<|video_pad|>"]
_QWEN_IDS = ("image_token_id", "vision_start_token_id", "vision_end_token_id", "video_token_id")
_QWEN = {name: IMAGE + i for i, name in enumerate(_QWEN_IDS)}
_QWEN_VISION = {"depth": 3, "hidden_size": 32, "intermediate_size": 48, "num_heads": 2}
_QWEN_VISION |= {"out_hidden_size": tiny.HIDDEN, "initializer_range": 0.15}
_TILE_TOKENS = [f"<row_{row}_col_{column}>" for row in (1, 2) for column in (1, 2)]
MROPE = {
    "qwen2_5_vl": {"mrope_section": [2, 3, 3]},
    "qwen3_vl": {"mrope_section": [4, 2, 2], "mrope_interleaved": True},
}
FAMILIES = {
    "idefics3": {
        "image_token_id": IMAGE,
        "pad_token_id": tiny.END,
        "scale_factor": 2,
        "vision_config": {
            "hidden_size": 32,
            "intermediate_size": 48,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "image_size": 48,
            "patch_size": 8,
        },
    },
    "qwen2_5_vl": _QWEN
    | {"vision_config": _QWEN_VISION | {"window_size": 56, "fullatt_block_indexes": [1]}},
    "qwen3_vl": _QWEN
    | {
        "vision_config": _QWEN_VISION
        | {"num_position_embeddings": 25, "deepstack_visual_indexes": [0, 1, 2]}
    },
}
FAMILIES["smolvlm"] = FAMILIES["idefics3"]
# Two exports fit in the quick tests.
EACH = [
    "idefics3",
    "qwen3_vl",
    *(pytest.param(f, marks=pytest.mark.slow) for f in ("qwen2_5_vl", "smolvlm")),
]


def save_head(folder, embedding=False, **config):
    tensors = tiny.head_tensors(vocab=VOCAB, embedding=embedding)
    return tiny.save_head(folder, tensors, vocab_size=VOCAB, **config)


def save_target(family, folder):
    text = tiny.SIZES | {"vocab_size": VOCAB, "pad_token_id": tiny.END}
    if family in MROPE:
        text["rope_parameters"] = {"rope_type": "default", "rope_theta": 100.0, **MROPE[family]}
    config = transformers.AutoConfig.for_model(
        family, **deepcopy({"text_config": text, "tie_word_embeddings": False} | FAMILIES[family])
    )
    tiny.randomised(transformers.AutoModelForImageTextToText, config).save_pretrained(folder)
    _processor(family).save_pretrained(folder)


def _processor(family):
    def template(image):
        parts = (
            "{% if m['content'] is string %}{{ m['content'] }}{% else %}{% for p in m['content'] %}"
            f"{{{{ '{image}' if p['type'] == 'image' else p['text'] }}}}"
            "{% endfor %}{% endif %}"
        )
        return tiny.TEMPLATE.replace(" + m['content'] + ", f" }}}}{parts}{{{{ ")

    if family not in MROPE:
        chat = template("<image>")
        special = ["<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>"]
        images = transformers.Idefics3ImageProcessor(
            size={"longest_edge": 96}, max_image_size={"longest_edge": 48}
        )
        tokenizer = tiny.byte_tokenizer(chat, special + _TILE_TOKENS)
        return transformers.Idefics3Processor(images, tokenizer, 9, chat)
    chat = template("<|vision_start|><|image_pad|><|vision_end|>")
    patch = 14 if family == "qwen2_5_vl" else 16
    size = {"shortest_edge": 4 * (2 * patch) ** 2, "longest_edge": 48 * (2 * patch) ** 2}
    images = transformers.Qwen2VLImageProcessor(size=size, patch_size=patch)
    kind, videos = {
        "qwen2_5_vl": (transformers.Qwen2_5_VLProcessor, transformers.Qwen2VLVideoProcessor),
        "qwen3_vl": (transformers.Qwen3VLProcessor, transformers.Qwen3VLVideoProcessor),
    }[family]
    return kind(images, tiny.byte_tokenizer(chat, _QWEN_TOKENS), videos(), chat_template=chat)


def picture(width, height, seed=0):
    """Smooth patches of colour."""
    coarse = np.random.default_rng(seed).integers(0, 256, (5, 6, 3), np.uint8)
    return Image.fromarray(coarse).resize((width, height), Image.Resampling.BILINEAR)


class Reference:
    def __init__(self, source, **processing):
        self.model = transformers.AutoModelForImageTextToText.from_pretrained(
            source, dtype="float32"
        )
        self.processor = transformers.AutoProcessor.from_pretrained(source)
        # The default resizes with torchvision, whose rounding differs from Pillow's.
        self.processor.image_processor = transformers.AutoImageProcessor.from_pretrained(
            source, backend="pil"
        )
        self._processing = processing

    def inputs(self, *turns):
        """Each turn is a list of strings and pictures. The user has the first."""
        messages = [
            {"role": ("user", "assistant")[number % 2], "content": list(map(_part, turn))}
            for number, turn in enumerate(turns)
        ]
        text = self.processor.apply_chat_template(messages, add_generation_prompt=True)
        images = [part for turn in turns for part in turn if not isinstance(part, str)]
        return self.processor(
            text=text, images=images or None, return_tensors="pt", **self._processing
        )

    def answer(self, *turns, tokens):
        inputs = self.inputs(*turns)
        output = self.model.generate(**inputs, max_new_tokens=tokens, do_sample=False)
        return output[0, inputs["input_ids"].shape[1] :].tolist()


def _part(part):
    return {"type": "text", "text": part} if isinstance(part, str) else {"type": "image"}


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def data_url(image):
    return "data:image/png;base64," + base64.b64encode(saved(image)).decode()
