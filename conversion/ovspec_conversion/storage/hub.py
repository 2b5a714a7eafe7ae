"""From what a user typed, a folder, a GGUF file or a Hugging Face id, to a folder."""

import errno
import fnmatch
import glob
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from ovspec_conversion.storage.checkpoint import (
    NAMED_TEMPLATES,
    TOKEN_FILES,
    Checkpoint,
    shard_names,
    weight_names,
)
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.gguf import INDEX
from ovspec_conversion.storage.ir import is_ir

Source = str | os.PathLike[str]
Check = Callable[[Path], object]
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_FILES = ("adapter_model.safetensors", "adapter_model.bin")  # The first wins, as in PEFT.

_REPO = r"(?P<repo>\w[\w.-]*/\w[\w.-]*)"
_HUB_ID = re.compile(rf"{_REPO}(?:@(?P<revision>[\w./-]+))?(?::(?P<gguf>[\w.-]+))?")
_HUB_URL = re.compile(
    rf"(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/{_REPO}(?::(?P<tag>[\w.-]+))?"
    r"(?:/(?:tree|blob|resolve)/(?P<revision>[^/?#]+)(?:/(?P<gguf>[^?#]+\.gguf))?)?/?(?:[?#].*)?"
)
_MODEL_CONFIGS = ["config.json", "params.json"]
_CONFIGS = [*_MODEL_CONFIGS, ADAPTER_CONFIG]
_WANTED = ["*.json", "*.jinja", "*.txt", "*.model", "openvino_*", *TOKEN_FILES]
log = logging.getLogger("ovspec")
_own_downloads: ContextVar[Path | None] = ContextVar("downloads", default=None)


class _HubError(OvspecError):
    """The hub did not give what it was asked for."""


class _HubName(NamedTuple):
    repo: str
    revision: str | None
    gguf: str | None  # a type such as Q4_K_M, or a file's name


def locate(
    source: Source,
    *,
    config_only: bool = False,
    check: Check | None = None,
    check_checkpoint: Check | None = None,
) -> Path:
    """`check` may refuse a model from its config, before its weights are downloaded. So may
    `check_checkpoint`, which is called only if a checkpoint's weights are about to be."""
    path = Path(source).expanduser()
    if not os.fspath(source):
        raise OvspecError("The model's name is empty; give a folder or a Hugging Face id.")
    if path.is_dir():
        return path
    if path.exists():
        if not is_gguf(path):
            raise OvspecError(f"{path} is a file, and not GGUF; give the model's folder.")
        return _gguf_folder(path)
    if isinstance(source, str) and (name := _parse(source)):
        if name.gguf:
            return _locate_gguf(name, name.gguf, config_only)
        if config_only or check:
            configs = _download_configs(name)
            if config_only:
                return configs
            _check(check, configs, name)
        return _download(name, check_checkpoint)
    raise OvspecError(
        f"There is no {'file' if is_gguf(path) else 'folder'} {path}; check the path, or give a "
        "Hugging Face id such as HuggingFaceTB/SmolLM2-135M-Instruct."
    )


def is_on_hub(source: Source) -> str | None:
    """The repository, if the source names one and nothing on this machine."""
    is_local = not isinstance(source, str) or Path(source).expanduser().exists()
    return name.repo if not is_local and (name := _parse(os.fspath(source))) else None


def plain_id(source: str) -> str | None:
    """The id that an id or an address on the hub stands for."""
    if not (is_on_hub(source) and (name := _parse(source))):
        return None
    revision = f"@{name.revision}" if name.revision not in (None, "main") else ""
    return name.repo + revision + (f":{name.gguf}" if name.gguf else "")


@contextmanager
def downloading_to(folder: Path) -> Iterator[None]:
    """Meanwhile, a model that Hugging Face's cache lacks is downloaded to this folder instead,
    which can then be deleted with no loss to anyone else."""
    token = _own_downloads.set(folder)
    try:
        yield
    finally:
        _own_downloads.reset(token)


def downloaded(repo: str) -> Path | None:
    """The latest whole copy of a model in the hub's cache. The hub is not asked."""
    return next(filter(_is_whole, _snapshots(repo)), None)


def listing(source: str) -> dict[str, int]:
    """The size of each file that the hub has under an id, or of the GGUF files that it names."""
    name = _parse(source)
    assert name
    return _listing(name)


def _listing(name: _HubName) -> dict[str, int]:
    from huggingface_hub import HfApi

    with _explained(name):
        tree = HfApi().list_repo_tree(name.repo, revision=name.revision, recursive=True)
        sizes = {each.path: each.size for each in tree if hasattr(each, "size")}
    return {file: sizes[file] for file in _gguf_files(sizes, name.gguf)} if name.gguf else sizes


def download_size(source: str, configs: Path) -> int:
    """The bytes of a model's weights on the hub. `configs` is from `locate` with `config_only`."""
    sizes = listing(source)
    if gguf_file_of(configs):
        return sum(sizes.values())
    sizes = {name: size for name, size in sizes.items() if "/" not in name}
    patterns = "openvino_*.bin", "model.safetensors", "model*.safetensors", "pytorch_model*.bin"
    return next(
        filter(None, (sum(map(sizes.__getitem__, fnmatch.filter(sizes, x))) for x in patterns)), 0
    )


def is_gguf(path: Path) -> bool:
    """By its name or its first bytes, since some tools store models under their hashes."""
    if path.suffix.lower() == ".gguf":
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(4) == b"GGUF"
    return False


def gguf_file_of(located: Path) -> Path | None:
    """The GGUF file that a folder from `locate` stands for, if it does."""
    return Path(read_json(located / INDEX)["file"]) if (located / INDEX).is_file() else None


def origin(path: Path) -> dict[str, str]:
    """Where a located model came from, with no path of this machine: its `source`, which is an id
    or a name, and for the hub its `commit` and any GGUF `file`."""
    path = gguf_file_of(path) or path.absolute()
    cached = re.search(r"/models--([^/]+?)--([^/]+)/(?:snapshots/(\w+)|blobs/)", path.as_posix())
    if not cached:
        return {"source": path.resolve().name}
    about = {"source": f"{cached[1]}/{cached[2]}"} | ({"commit": cached[3]} if cached[3] else {})
    return about | ({"file": path.name} if path.suffix == ".gguf" else {})


def _parse(text: str) -> _HubName | None:
    if url := _HUB_URL.fullmatch(text):
        revision, file = (url[part] and unquote(url[part]) for part in ("revision", "gguf"))
        return _HubName(url["repo"], revision, file or url["tag"])
    found = _HUB_ID.fullmatch(text)
    is_file = found and found["repo"].lower().endswith(".gguf") and not found["gguf"]
    return _HubName(*found.groups()) if found and not is_file else None


def _gguf_folder(path: Path) -> Path:
    from ovspec_conversion.storage.gguf.folder import folder_for  # `gguf` is slow to import.

    return folder_for(path)


def _check(check: Check | None, folder: Path, name: _HubName) -> None:
    try:
        if check:
            check(folder)
    except OvspecError as error:
        raise OvspecError(str(error).replace(str(folder), name.repo)) from None


def _download_configs(name: _HubName) -> Path:
    folder = _fetch(name, _CONFIGS)
    if not any((folder / config).exists() for config in _CONFIGS):
        raise OvspecError(
            f"{name.repo} has no config.json; if it holds GGUF files, name one, as in "
            f"{name.repo}:Q4_K_M."
        )
    return folder


def _download(name: _HubName, check: Check | None) -> Path:
    folder = _fetch(name, _WANTED)
    commit = name._replace(revision=folder.name)  # The branch may move between the calls.
    is_checkpoint = not is_ir(folder) and any((folder / each).exists() for each in _MODEL_CONFIGS)
    weights = weight_names(folder) if is_checkpoint else []
    if is_checkpoint and not _is_whole(folder):
        _check(check, folder, name)
    _fetch(
        commit,
        [f"{NAMED_TEMPLATES}/*.jinja", "1_Pooling/config.json", *map(glob.escape, weights[:1])],
        nested=True,
    )
    _fetch_first(commit, folder, weights, asked=1)
    if (folder / ADAPTER_CONFIG).exists():
        _fetch_first(commit, folder, ADAPTER_FILES)
    if _is_whole(folder) or name.revision:
        return folder
    # Fetching only a config moves the hub's cache on to a commit whose weights are not here.
    for earlier in _snapshots_beside(folder):
        if _is_whole(earlier):
            log.info(
                "Using commit %.8s of %s, the last that is whole here.", earlier.name, name.repo
            )
            return earlier
    return folder


def _fetch_first(name: _HubName, folder: Path, files: Sequence[str], asked: int = 0) -> None:
    """Fetches only the weights that win, since many repositories hold theirs in several forms.
    Every start comes here, so the hub is not asked again for what is in the folder, nor for the
    first `asked` of the files."""

    def fetch(wanted: list[str]) -> None:
        if missing := [glob.escape(file) for file in wanted if not (folder / file).is_file()]:
            _fetch(name, missing, nested=True)

    for number, file in enumerate(files):
        fetch([file] if number >= asked else [])
        if (folder / file).is_file():
            fetch(shard_names(folder, file))
            return


def _locate_gguf(name: _HubName, wanted: str, config_only: bool) -> Path:
    if not _gguf_here(wanted, _snapshots(name.repo)):
        from ovspec_conversion.storage.gguf.remote import described  # `gguf` is slow to import.

        # Some mirrors give only whole files. If the hub is out of reach, the download says so.
        with suppress(*[] if config_only else [_HubError]), _explained(name):
            sizes = _listing(name)
            if sizes and (header := described(name.repo, name.revision, sizes)) and config_only:
                return header
    folder = _fetch(name, _gguf_patterns(wanted), ["*mmproj*"], nested=True)
    if file := _gguf_here(wanted, [folder, *(() if name.revision else _snapshots_beside(folder))]):
        return _gguf_folder(file)
    raise OvspecError(
        f"{name.repo} has no GGUF file for {wanted}, or it is not downloaded and the hub is out of "
        "reach; check the repository's list of files."
    )


def _gguf_patterns(wanted: str) -> list[str]:
    if not wanted.lower().endswith(".gguf"):
        kind = "".join(f"[{letter.lower()}{letter.upper()}]" for letter in wanted)
        return [f"*[-._]{kind}.gguf", f"*[-._]{kind}-?????-of-?????.gguf"]
    shard = re.fullmatch(r"(.*-)\d{5}(-of-\d{5}\.gguf)", wanted)
    return [f"{shard[1]}?????{shard[2]}" if shard else wanted]


def _gguf_files(names: Iterable[str], wanted: str) -> list[str]:
    """The file that is wanted, or all of its shards. Of several, the shortest name wins."""
    patterns = _gguf_patterns(wanted)
    found = [x for x in names if "mmproj" not in x and any(map(Path(x).match, patterns))]
    found.sort(key=lambda file: (len(Path(file).name), Path(file).name))
    models = [re.sub(r"-\d{5}-of-", "", file) for file in found]
    return [file for file, model in zip(found, models, strict=True) if model == models[0]]


def _gguf_here(wanted: str, snapshots: list[Path]) -> Path | None:
    for snapshot in snapshots:
        names = (file.relative_to(snapshot).as_posix() for file in snapshot.rglob("*.gguf"))
        if files := _gguf_files(names, wanted):
            return snapshot / files[0]
    return None


def _snapshots(repo: str) -> list[Path]:
    from huggingface_hub import constants

    folder = Path(constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "snapshots")
    return _snapshots_beside(folder / "any")


def _snapshots_beside(folder: Path) -> list[Path]:
    """The cached commits of the same repository, the latest download first."""
    return sorted(folder.parent.glob("*"), key=lambda each: each.stat().st_mtime, reverse=True)


def _is_whole(folder: Path) -> bool:
    with suppress(OvspecError):
        is_adapter = any((folder / name).exists() for name in ADAPTER_FILES)
        return is_ir(folder) or is_adapter or bool(Checkpoint(folder))
    return False


def _fetch(
    name: _HubName, patterns: list[str], unwanted: list[str] | None = None, *, nested: bool = False
) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import tqdm

    class QuietIfQuick(tqdm):
        """Most calls find everything downloaded already, and need no progress bar."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"delay": 2})  # type: ignore[no-untyped-call]

    repo, ignored = name.repo, (unwanted or []) + ["*/*"] * (not nested)
    with _explained(name):
        return Path(
            snapshot_download(
                repo,
                revision=name.revision,
                cache_dir=_cache_for(name),
                allow_patterns=patterns,
                ignore_patterns=ignored,
                tqdm_class=QuietIfQuick,
            )
        )


def _cache_for(name: _HubName) -> Path | None:
    """None is Hugging Face's own cache."""
    if own := _own_downloads.get():
        is_here = (
            _gguf_here(name.gguf, _snapshots(name.repo)) if name.gguf else downloaded(name.repo)
        )
        return None if is_here else own
    return None


@contextmanager
def _explained(name: _HubName) -> Iterator[None]:
    """Turns the hub's errors into a sentence."""
    from huggingface_hub import constants, errors

    try:
        yield
        return
    except OvspecError:
        raise
    except errors.GatedRepoError:
        problem = "is gated; accept its terms on Hugging Face and run `hf auth login`"
    except errors.RepositoryNotFoundError:
        problem = (
            "is neither a folder here nor a public model on Hugging Face; "
            "check its spelling, or run `hf auth login` if it is private"
        )
    except errors.RevisionNotFoundError:
        problem = f"has no revision {name.revision}; give one of its branches, tags or commits"
    except Exception as error:  # Which errors a failed transfer raises depends on the back end.
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS):
            raise
        problem = "is not a folder here and " + (
            "has not been downloaded, while HF_HUB_OFFLINE is set; unset it"
            if constants.HF_HUB_OFFLINE
            else "could not be downloaded from Hugging Face; check the name and your connection"
        )
    raise _HubError(f"{name.repo} {problem}.")
