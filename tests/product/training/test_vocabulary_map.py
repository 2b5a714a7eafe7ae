from itertools import pairwise
from random import Random

import pytest

from ovspec.training.model.vocabulary_map import VocabularyMap


def numbered(*pieces):
    return [piece.encode() for piece in pieces]


def test_tokens_are_matched_by_their_text():
    tokens = VocabularyMap(numbered(" the", "x", "12"), numbered("1", "2", " the", "x"))
    assert (tokens.shared, tokens.coverage, tokens.is_identity) == ({2: 0, 3: 1}, 0.5, False)
    retokenized, ends = tokens.retokenize([0, 2, 1])
    assert (retokenized, ends.tolist()) == ([2, 0, 1, 3], [0, 2, 3])


def test_a_token_that_the_sibling_cannot_write_still_has_a_position():
    tokens = VocabularyMap(numbered("?", "a?b", ""), numbered("<unk>", "a", "b"))
    padding = 2
    retokenized, ends = tokens.retokenize([0, 1, padding])
    assert (retokenized, ends.tolist()) == ([0, 1, 2, 0], [0, 2, 3])


@pytest.mark.parametrize("seed", range(20))
def test_each_token_keeps_its_text_and_a_shared_one_stays_whole(seed):
    rng = Random(seed)

    def pieces():
        words = {"".join(rng.choices("ab ", k=rng.randint(2, 5))) for _ in range(40)}
        return [*"ab ", *sorted(words)]

    target, sibling = pieces(), pieces()
    text = rng.choices(range(len(target)), k=50)
    retokenized, ends = VocabularyMap(numbered(*target), numbered(*sibling)).retokenize(text)
    assert ends[-1] == len(retokenized) - 1
    for token, (start, end) in zip(text, pairwise([0, *ends + 1]), strict=True):
        split = [sibling[each] for each in retokenized[start:end]]
        assert "".join(split) == target[token]
        assert (len(split) == 1) == (target[token] in sibling)


def test_padding_matches_nothing_and_a_byte_token_gives_way_to_the_piece_with_its_text():
    tokens = VocabularyMap(numbered("a", "\n", "a", ""), numbered("", "\n", "a"))
    assert (tokens.shared, tokens.coverage) == ({1: 1, 2: 2}, 1)
