"""The images that a vision model is asked about."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from random import Random

from ovspec import OvspecError
from ovspec_pipelines.inputs.input_image import InputImage, load_images

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
# Encoding an image costs as much as several answers, so each is used several times.
_NEW_SHARE, _RECENT = 0.2, 40
_USERS_ROUNDS = 4


def files_in(folder: Path) -> list[Path]:
    """The image files under `folder`. Refuses a damaged one before any long work starts."""
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()
    )
    if not paths:
        raise OvspecError(f"{folder} is not a folder with images in it; check the path.")
    for path in paths:
        load_images(path)[0].pixels()
    return paths


class ImageSource:
    def __init__(self, users: list[Path], rng: Random, phrase: Callable[[str], str]) -> None:
        self._users = [path for _ in range(_USERS_ROUNDS) for path in rng.sample(users, len(users))]
        self._rng, self._phrase = rng, phrase
        self._recent: deque[InputImage] = deque(maxlen=_RECENT)

    def pick(self) -> list[InputImage]:
        """Usually one image, and sometimes several, so that the head learns to attend past many
        image rows."""
        from ovspec.training.data import drawings

        rng, recent = self._rng, self._recent
        if not recent or rng.random() < _NEW_SHARE:
            new = self._users.pop() if self._users else drawings.draw(rng, self._phrase)
            recent.extend(load_images(new))
            return [recent[-1]]
        count = rng.randint(2, 8) if rng.random() < 0.08 else 1
        return rng.sample(recent, min(count, len(recent)))
