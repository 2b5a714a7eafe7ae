"""GenAI's methods take images, and then videos, before the settings or by keyword."""

from typing import Any

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.inputs.input_image import is_image

_UNSUPPORTED = ("audios", "audio_streamer", "audio_chunk_frames", "videos_metadata")


def take_media(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, tuple[Any, ...]]:
    """Returns the images or None, and the other arguments. It removes its own keywords."""
    media: list[Any] = []
    while arguments and len(media) < 2 and _is_media(arguments[0], alone=len(arguments) == 1):
        media.append(arguments[0])
        arguments = arguments[1:]
    given = [*media[:1], *(keywords.pop(name, None) for name in ("image", "images"))]
    given = [each for each in given if each is not None]
    if len(given) > 1:
        raise OvspecError("The images are given twice; give them all in `images`.")
    if any(map(_has_any, (*media[1:], keywords.pop("videos", ())))):
        raise OvspecError("Videos are not supported; give some of their frames as images.")
    for name in _UNSUPPORTED:
        if _has_any(keywords.pop(name, None)):
            raise OvspecError(f"GenAI's {name} is not supported; give only text and images.")
    return next(iter(given), None), arguments


def _is_media(value: Any, *, alone: bool) -> bool:
    if not isinstance(value, list | tuple):
        return is_image(value)
    return (is_image(value[0]) or isinstance(value[0], list | tuple)) if value else not alone


def _has_any(videos: Any) -> bool:
    return any(map(_has_any, videos)) if isinstance(videos, list | tuple) else videos is not None
