"""The chat page, in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from serving import eventually, serving

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def visit(browser):
    """At a phone's width. Nothing may be fetched from elsewhere, and no script may fail."""
    page, urls, faults = browser.new_page(viewport={"width": 360, "height": 640}), [], []
    page.on("request", lambda request: urls.append(request.url))
    page.on("pageerror", lambda error: faults.append(error))

    def visit(server):
        page.goto(f"http://127.0.0.1:{server.port}/")
        return page

    yield visit
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert all(url.startswith(page.url) for url in urls)
    assert not faults
    page.close()


def send(page, text):
    expect(page.get_by_label("Model").locator("option").first).to_be_attached()
    expect(page.get_by_label("Message")).to_be_focused()
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def test_a_conversation_by_keyboard_with_coloured_drafts(visit, server):
    question = "Repeat this twice: the quick brown fox jumps over the lazy dog."
    send(page := visit(server), question)
    expect(page.locator("footer")).to_contain_text("tokens per pass")
    expected = server.chat(question, reasoning_effort="none").choices[0].message.content
    assert page.locator(".content").text_content() == expected

    drafted = page.locator(".content span").first
    expect(drafted).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.get_by_label("Colour drafts").press("Space")
    expect(drafted).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")

    page.get_by_label("Message").focus()
    with page.expect_request("**/chat/completions") as second:
        send(page, "Thanks")
    assert [each["content"] for each in second.value.post_data_json["messages"]] == [
        question,
        expected,
        "Thanks",
    ]


def test_a_key_is_asked_for_thinking_is_folded_and_escape_stops(visit, thinker):
    page, abandoned = visit(thinker), thinker.metric("requests_total", outcome="abandoned")
    for key in "wrong", thinker.key:
        page.get_by_label("needs a key").fill(key)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert", include_hidden=True)).to_have_text(
            "That key is wrong." * (key == "wrong")
        )

    def endless(route):
        changes = {"ignore_eos": True, "max_tokens": 50_000}
        route.continue_(post_data=json.dumps(route.request.post_data_json | changes))

    page.route("**/chat/completions", endless)
    page.get_by_label("Think").check()
    page.get_by_label("Message").focus()
    send(page, "Hello")
    expect(page.locator("summary")).to_be_visible()
    expect(page.locator(".reasoning_content")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("footer")).to_have_text("Stopped")
    eventually(lambda: thinker.metric("requests_total", outcome="abandoned") > abandoned)
    page.locator("summary").press("Enter")
    expect(page.locator(".reasoning_content")).to_be_visible()


@pytest.mark.slow
def test_a_long_prompt_shows_progress_and_a_refused_one_comes_back(visit, server):
    send(page := visit(server), "one two " * 5000)
    expect(page.get_by_role("alert")).to_contain_text("maximum context length")
    expect(page.get_by_label("Message")).to_have_value("one two " * 5000)
    page.get_by_label("Message").clear()
    send(page, "one two " * 3500)
    expect(page.locator(".waiting")).to_contain_text("Reading the prompt")
    page.get_by_role("button", name="Stop").click()


def test_the_chosen_model_answers(visit, converted, roomy):
    with serving([converted(), roomy], "--max-new-tokens", 4) as server:
        (page := visit(server)).get_by_label("Model").select_option("tiny")
        send(page, "Hello")
        expect(page.locator("footer")).to_contain_text("cut at the limit")
        assert [model.model for model in server.ollama.ps().models] == ["tiny"]


def test_text_is_never_run_as_html(visit, server):
    html = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
    parts = [html, "\n```h", "tml\n" + html[:9], html[9:] + "\n``", "`\n**b", "old** `", html + "`"]
    drafts = [{"field": "content", "text": text, "drafter": html} for text in parts]
    stream = f"data: {json.dumps({'choices': [{'drafts': drafts}]})}\n\ndata: [DONE]\n\n"
    (page := visit(server)).route("**/chat/completions", lambda route: route.fulfill(body=stream))
    send(page, html)
    for selector, text in ("pre", html), ("code", html), ("strong", "bold"), (".question", html):
        expect(page.locator(f"#log {selector}")).to_have_text(text)
    assert page.locator(".content").text_content() == f"{html}\n{html}bold {html}"
    assert (page.locator("#log img, #log script").count(), page.title()) == (0, "ovspec")


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("192.168.1.5:8000", "http://192.168.1.5:8000", 200),
        ("laptop.local:8000", "http://laptop.local:8000", 200),
        ("192.168.1.5:8000", "http://192.168.1.6:8000", 403),
        ("rebound.example:8000", "http://rebound.example:8000", 403),
    ],
)
def test_the_page_may_call_its_own_server_under_a_private_name(host, origin, status, server):
    assert server.http("GET", "/v1/models", {"Host": host, "Origin": origin}).status_code == status
