import pytest

from ovspec.training.data.dataset import Dataset
from ovspec.training.model.teacher import Teacher
from support import written


@pytest.fixture(scope="session")
def teacher(converted, tmp_path_factory):
    """The tiny target, and some text of its own."""
    dataset, taps = Dataset(tmp_path_factory.mktemp("corpus")), (2, 4, 5)
    dataset.extend(written(converted(), taps, 60), [])
    return Teacher.of(converted(), dataset, taps)
