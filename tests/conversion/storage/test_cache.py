import os
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest

import ovspec
import tiny
import tiny_gguf
from ovspec_conversion import bundle
from ovspec_conversion.resolve import target_ir
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory, cache_folder
from ovspec_conversion.storage.progress import listening
from support import batch, cli

DATA = bytes(range(256)) * 10


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    (tmp_path / "source").mkdir()
    return tmp_path / "source"


def make(output):
    with atomic_directory(output) as folder:
        (folder / "inner").mkdir()
        (folder / "inner/data").write_bytes(DATA)


DAMAGE = {
    "first byte": lambda file: file.write_bytes(b"\1" + DATA[1:]),
    "last byte": lambda file: file.write_bytes(DATA[:-1] + b"\0"),
    "two spans swapped": lambda file: file.write_bytes(DATA[1000:2000] + DATA[:1000] + DATA[2000:]),
    "truncated": lambda file: file.write_bytes(DATA[:1000]),
    "deleted": Path.unlink,
    "renamed": lambda file: file.rename(file.with_name("other")),
    "never sealed": lambda file: file.parents[1].with_suffix(".seal").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_made_again_and_a_whole_one_is_not(damage, source, monkeypatch):
    monkeypatch.setattr(cache, "_SPAN_BYTES", 1000)
    monkeypatch.setattr(cache, "_READ_BYTES", 300)
    file = cache.derived("kind", [source], 1, make) / "inner/data"
    DAMAGE[damage](file)
    assert cache.derived("kind", [source], 1, make) == file.parents[1]
    assert file.read_bytes() == DATA
    assert cache.derived("kind", [source], 1, pytest.fail) == file.parents[1]


def test_an_entry_that_its_reader_refuses_is_made_again(source):
    texts = ["many", "7"]

    def write(output):
        with atomic_directory(output) as folder:
            (folder / "count").write_text(texts.pop(0))

    assert cache.loaded("kind", [source], 1, write, lambda at: int((at / "count").read_text())) == 7


def test_files_that_another_library_adds_are_kept_until_they_are_damaged(source):
    with cache.lent("kind", [source], 1) as folder:
        (folder / "blob").write_bytes(DATA)
    with cache.lent("kind", [source], 1):
        assert (folder / "blob").read_bytes() == DATA
    (folder / "blob").write_bytes(DATA[::-1])
    with cache.lent("kind", [source], 1):
        assert list(folder.iterdir()) == []


@pytest.mark.posix
def test_every_file_is_synced_before_its_folder_gets_its_name(source, monkeypatch):
    output, synced = source / "out", {}
    monkeypatch.setattr(os, "fsync", lambda fd: synced.update({os.fstat(fd)[1]: output.exists()}))
    make(output)
    before = {path.stat().st_ino: False for path in (output, *output.rglob("*"))}
    assert synced == before | {source.stat().st_ino: True}


def test_a_heads_checkpoint_runs_and_converts_where_the_cache_cannot_be_written(
    converted, random_head, tmp_path, monkeypatch, caplog
):
    def answer():
        pipe = ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(random_head))
        return pipe.generate(batch(tiny.tokens(9)), max_new_tokens=9).tokens

    target = converted("llama", "int8")
    expected = answer()
    (tmp_path / "file").touch()  # Root may write in a read-only folder, but not in a file.
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "file/cache"))
    assert answer() == expected
    bundle.convert(target, tmp_path / "out", random_head)
    assert caplog.text.count("set OVSPEC_CACHE") == 1


def test_a_full_disk_gets_one_sentence(converted, tmp_path):
    source = converted()
    with files_of_at_most(300_000):
        done = cli("convert", source, "-o", tmp_path / "out")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert done.stderr.splitlines()[-1].startswith("ovspec: There is no room on the disk")


def test_a_source_replaced_by_one_of_the_same_size_and_time_gets_a_new_entry(source):
    file, entries = source / "model.safetensors", set()
    for _ in range(2):
        file.write_bytes(os.urandom(9))
        os.utime(file, (0, 0))
        entries.add(cache.derived("kind", [source], 1, make))
    assert len(entries) == 2


@pytest.mark.parametrize("fails", [False, True])
def test_nothing_is_kept_of_a_source_that_changed_while_it_was_read(fails, source):
    def disturbed(output):
        (source / "model.safetensors").write_bytes(DATA[::-1])
        if fails:
            raise KeyError("a tensor")
        make(output)

    (source / "model.safetensors").write_bytes(DATA)
    with pytest.raises(ovspec.OvspecError, match=r"model\.safetensors was changed or deleted"):
        cache.derived("kind", [source], 1, disturbed)
    assert list(cache_folder("kind").iterdir()) == []


def test_a_log_in_the_sources_folder_may_grow_meanwhile(source):
    (source / "nohup.out").touch()
    cache.derived(
        "kind", [source], 1, lambda to: ((source / "nohup.out").write_text("."), make(to))
    )


@pytest.mark.posix
def test_a_gguf_file_that_changes_while_it_is_converted_is_refused(checkpoint, source):
    tiny_gguf.save(checkpoint(), file := source / "tiny.gguf")

    def disturb(done, status):
        file.write_bytes(file.read_bytes())

    with listening(disturb), pytest.raises(ovspec.OvspecError, match=f"{file} was changed"):
        target_ir(file)


@contextmanager
def files_of_at_most(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_an_entry_that_does_not_fit_is_made_once_in_a_temporary_folder(source, caplog):
    def cramped(output):
        with files_of_at_most(100) if cache_folder("") in output.parents else nullcontext():
            make(output)

    folder = cache.derived("kind", [source], 1, cramped)
    assert (folder / "inner/data").read_bytes() == DATA
    assert cache.derived("kind", [source], 1, pytest.fail) == folder
    assert list(cache_folder("kind").iterdir()) == []
    assert caplog.text.count(f"The cache {cache_folder('')} cannot be written") == 1


@pytest.mark.parametrize("room", [0, 1000])
def test_with_no_room_anywhere_a_gguf_file_gets_a_sentence_with_the_path(room, checkpoint, source):
    tiny_gguf.save(checkpoint(), file := source / "tiny.gguf")
    with files_of_at_most(room):
        done = cli("inspect", file)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith(f"ovspec: Neither the cache {cache_folder('')}")
