import signal

import pytest

from support import python

pytestmark = pytest.mark.posix
READ_TRUNCATED = """
import os, sys
from pathlib import Path
import numpy as np
from ovspec_conversion.storage.mapped import MappedFile

watched, read = (Path(name) for name in sys.argv[1:])
file, data = MappedFile(watched), np.memmap(read, np.uint8, "r")
os.truncate(read, 0)
print(data.sum())
file.check()
"""


@pytest.fixture
def files(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(b"\1" * 50_000)
    return tmp_path / "a", tmp_path / "b"


def test_a_watched_file_that_is_truncated_reads_as_zeros_and_fails_its_check(files):
    done = python("-c", READ_TRUNCATED, files[0], files[0])
    assert (done.returncode, done.stdout) == (1, "0\n")
    assert f"{files[0]} was changed" in done.stderr


def test_a_bus_error_in_another_mapping_goes_to_the_earlier_handler(files):
    done = python("-X", "faulthandler", "-c", READ_TRUNCATED, *files)
    assert (done.returncode, done.stdout) == (-signal.SIGBUS, "")
    assert "Bus error" in done.stderr
