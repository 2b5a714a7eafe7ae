import json
import re
import shutil
from xml.sax.saxutils import quoteattr

import pytest

import tiny
from serving import serving


@pytest.fixture(scope="session")
def roomy(converted, tmp_path_factory):
    """With a context so long that no answer ends by itself during a test."""
    config = shutil.copytree(converted(), tmp_path_factory.mktemp("roomy") / "tiny") / "config.json"
    config.write_text(
        json.dumps(json.loads(config.read_text()) | {"max_position_embeddings": 60_000})
    )
    return config.parent


@pytest.fixture(scope="session")
def server(smol):
    """SmolLM2 with its head."""
    with serving(smol(), "--name", "org/smol", "--exact") as running:
        yield running


@pytest.fixture(scope="session")
def thinker(roomy, tmp_path_factory):
    """The tiny model, with a key, and with a template that opens the reasoning."""
    folder = shutil.copytree(roomy, tmp_path_factory.mktemp("thinker") / "tiny")
    xml, template = folder / "openvino_tokenizer.xml", quoteattr(tiny.TEMPLATE + "<think>")
    xml.write_text(
        re.sub(r'(<chat_template value=)"[^"]*"', lambda m: m[1] + template, xml.read_text())
    )
    with serving(folder, key="secret") as running:
        yield running
