import pytest

from ovspec.training.corpus import Corpus
from ovspec.training.teacher import Teacher
from support import written


@pytest.fixture(scope="session")
def teacher(converted, tmp_path_factory):
    """The tiny target, and some text of its own."""
    corpus, taps = Corpus(tmp_path_factory.mktemp("corpus")), (2, 4, 5)
    corpus.extend(written(converted(), taps, 60), [])
    return Teacher.of(converted(), corpus, taps)
