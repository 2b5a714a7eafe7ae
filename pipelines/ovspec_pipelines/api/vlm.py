"""VLMPipeline: text and images in, text out."""

from typing import Any

from openvino_genai import ChatHistory

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.api.llm import TextPipeline
from ovspec_pipelines.api.media_arguments import take_media
from ovspec_pipelines.api.results import DecodedResults
from ovspec_pipelines.inputs import text


class VLMPipeline(TextPipeline):
    """VLMPipeline(models_path, device="CPU", **settings)

    It has LLMPipeline's settings, and max_image_tokens, to which a larger image is scaled down.
    """

    def generate(self, prompt: Any = None, *arguments: Any, **settings: Any) -> DecodedResults:
        """generate(prompt, [images,] generation_config=None, streamer=None, **settings)

        The prompt is a string or a ChatHistory. `image` or `images` is a Tensor or an array of
        uint8 [height, width, 3], a Pillow image, a file's path or its bytes, or a list of those.
        """
        prompt = settings.pop("history", prompt)
        prompt = text.history_of(prompt) if text.is_chat(prompt) else prompt
        if not isinstance(prompt, str | ChatHistory):
            raise OvspecError(
                f"The input {prompt!r:.40} is not a prompt; give a string or a ChatHistory."
            )
        images, arguments = take_media(arguments, settings)
        results: DecodedResults = self._answer([prompt], [images], *arguments, **settings)
        return results

    def set_chat_template(self, chat_template: str) -> None:
        self._frontend.tokenizer.set_chat_template(chat_template)
