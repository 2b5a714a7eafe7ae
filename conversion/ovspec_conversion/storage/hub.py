"""From what a user typed, a folder or a Hugging Face id, to a folder."""

import errno
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ovspec_conversion.storage.checkpoint import TOKEN_FILES
from ovspec_conversion.storage.errors import OvspecError

Source = str | os.PathLike[str]

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_WANTED = ["*.json", "*.jinja", "*.txt", "*.model", "*.safetensors", "openvino_*", *TOKEN_FILES]


def locate(
    source: Source, *, config_only: bool = False, check: Callable[[Path], object] | None = None
) -> Path:
    """`check` may refuse a model from its config, before its weights are downloaded."""
    path = Path(source).expanduser()
    if not os.fspath(source):
        raise OvspecError("The model's name is empty; give a folder or a Hugging Face id.")
    if path.is_dir():
        return path
    if path.exists():
        raise OvspecError(f"{path} is a file; give the folder that holds the model.")
    if isinstance(source, str) and _HUB_ID.fullmatch(source) and not path.parent.is_dir():
        if check:
            check(_download(source, config_only=True))
        return _download(source, config_only)
    raise OvspecError(
        f"There is no folder {path}; check the path, or give a Hugging Face id such as "
        "HuggingFaceTB/SmolLM2-135M-Instruct."
    )


def _download(repo: str, config_only: bool) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError
    from huggingface_hub.utils.tqdm import tqdm

    class QuietIfQuick(tqdm):
        """Most calls find everything downloaded already, and need no progress bar."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"delay": 2})  # type: ignore[no-untyped-call]

    def fetch(patterns: list[str]) -> Path:
        return Path(
            snapshot_download(
                repo, allow_patterns=patterns, ignore_patterns=["*/*"], tqdm_class=QuietIfQuick
            )
        )

    try:
        if config_only:
            return fetch(["config.json", "params.json"])
        folder = fetch(_WANTED)
        if not any(folder.glob("*.safetensors")) and not any(folder.glob("openvino_*model.xml")):
            fetch(["pytorch_model*.bin"])
    except GatedRepoError:
        raise OvspecError(
            f"{repo} is gated; accept its terms on Hugging Face and run `hf auth login`."
        ) from None
    except RepositoryNotFoundError:
        raise OvspecError(
            f"{repo} is neither a folder here nor a public model on Hugging Face; "
            "check its spelling, or run `hf auth login` if it is private."
        ) from None
    except Exception as error:  # Which errors a failed transfer raises depends on the back end.
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS):
            raise
        raise OvspecError(
            f"{repo} is not a folder here and could not be downloaded from Hugging Face; "
            "check the name and your connection."
        ) from None
    return folder
