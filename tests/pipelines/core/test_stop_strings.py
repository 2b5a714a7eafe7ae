import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovspec_pipelines.core.detokenizer import Vocabulary
from ovspec_pipelines.core.stop_strings import Scan, StopStrings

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
    vocabulary = Vocabulary(tokens.__getitem__, special=())

    ends = sorted((text.find(stop) + len(stop), text.find(stop)) for stop in stops if stop in text)
    expected = text[: ends[0][0 if include else 1]] if ends else text
    scanner, scan = StopStrings(stops, include, vocabulary), Scan()
    for token in range(len(tokens)):
        before, scan = scan, scanner.advance(scan, token)
        assert scan.stable >= before.stable
        # Nothing streamed is taken back.
        assert expected.startswith(vocabulary.decode(range(scan.stable)))
        if scan.stopped:
            assert ends
            assert vocabulary.decode(range(scan.stable), scan.tail) == expected
            return
    assert not ends


@pytest.mark.parametrize(
    ("stops", "expected"),
    [({"<end>"}, "a"), ({"a<end>b"}, ""), ({"ab"}, ""), ({"<end>", "nd"}, "a"), ({"nd"}, None)],
)
def test_a_special_token_has_text_only_for_a_stop_string_that_spells_it(stops, expected):
    vocabulary, scan = Vocabulary([b"a", b"<end>", b"b"].__getitem__, special={1}), Scan()
    for token in range(3):
        if not scan.stopped:
            scan = StopStrings(stops, False, vocabulary).advance(scan, token)
    assert (vocabulary.decode(range(scan.stable), scan.tail) if scan.stopped else None) == expected


def test_each_token_is_decoded_once_while_a_long_stop_string_is_in_doubt():
    asked, scan = [], Scan()
    vocabulary = Vocabulary(lambda token: asked.append(token) or b"a", special=())
    scanner = StopStrings({"a" * 1023 + "b"}, False, vocabulary)
    for token in range(2000):
        scan = scanner.advance(scan, token)
    assert asked == list(range(2000))
    assert (scan.stable, len(scan.held)) == (2000 - 1023, 1023)
