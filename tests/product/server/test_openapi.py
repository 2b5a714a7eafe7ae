"""Requests that are generated from the server's own description. For a longer search, run
`schemathesis run http://127.0.0.1:PORT/openapi.json` against a server of your own."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from serving import serving

PATHS = ["/v1/chat/completions", "/v1/completions", "/v1/responses", "/v1/messages"]
PATHS += ["/v1/messages/count_tokens", "/tokenize", "/detokenize", "/infill"]
PATHS += ["/v1/embeddings", "/v1/rerank", "/api/embed", "/api/embeddings"]
PATHS += ["/api/chat", "/api/generate", "/api/show"]


@pytest.fixture(scope="module")
def described(converted):
    with serving(converted(), "--max-new-tokens", 4) as server:
        description = server.http("GET", "/openapi.json").json()
        yield server, description, schemathesis.openapi.from_dict(description)


def test_every_route_with_a_body_describes_it(described):
    posts = {path: each["post"] for path, each in described[1]["paths"].items() if "post" in each}
    assert sorted(posts) == sorted(PATHS)
    assert all(each["requestBody"]["content"]["application/json"] for each in posts.values())


@pytest.mark.parametrize("path", PATHS)
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_generated_request_is_a_server_error(path, described, data):
    server, _, schema = described
    case = data.draw(schema[path]["POST"].as_strategy())
    checks = [not_a_server_error, content_type_conformance, response_schema_conformance]
    case.call_and_validate(base_url=f"http://127.0.0.1:{server.port}", checks=checks)
