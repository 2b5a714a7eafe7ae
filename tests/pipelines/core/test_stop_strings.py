from hypothesis import given
from hypothesis import strategies as st

from ovspec_pipelines.core.stop_strings import StopStrings

words = st.text("ab é", min_size=1, max_size=4)


@given(
    st.text("ab é", max_size=30), st.sets(words, min_size=1, max_size=3), st.booleans(), st.data()
)
def test_the_text_is_cut_at_the_same_place_however_it_is_split_into_tokens(
    text, stops, include, data
):
    raw, tokens = text.encode(), []
    while raw:  # A token can end in the middle of a character.
        size = data.draw(st.integers(1, 4))
        tokens, raw = [*tokens, raw[:size]], raw[size:]

    def decode(tokens):
        return b"".join(tokens).decode(errors="replace")

    ends = sorted((text.find(stop) + len(stop), text.find(stop)) for stop in stops if stop in text)
    expected = text[: ends[0][0 if include else 1]] if ends else text
    scanner, stable = StopStrings(stops, include, decode), 0
    for count in range(1, len(tokens) + 1):
        scan = scanner.scan(tokens[:count], stable)
        assert scan.stable >= stable
        stable = scan.stable
        assert expected.startswith(decode(tokens[:stable]))  # Nothing streamed is taken back.
        if scan.stopped:
            assert ends
            assert decode(tokens[:stable]) + scan.tail == expected
            return
    assert not ends
