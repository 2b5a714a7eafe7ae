from hypothesis import given
from hypothesis import strategies as st

from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.runners.paged.block_manager import BlockManager
from ovspec_pipelines.speculation.pricing.budget import Budget
from support import COSTS, make_sequence


class Room(BlockManager):
    """The part of a runner that the scheduler uses."""

    def __init__(self, blocks, pass_tokens, split, batch, retain=0):
        super().__init__(4, blocks, retain)
        self.limits = RunnerLimits(4 * blocks, pass_tokens, split, batch, tree_context=12)

    def cached(self, tokens, salt):
        return super().cached(tokens, salt.encode())

    def admit(self, sequence, tokens, reuse, salt):
        return super().admit(sequence, tokens, reuse, salt.encode())


requests = st.tuples(st.integers(1, 15), st.integers(1, 20), st.none() | st.integers(0, 5))


@given(
    st.builds(Room, st.integers(4, 12), st.integers(1, 20), st.booleans(), st.integers(1, 5)),
    st.lists(requests, min_size=1, max_size=8),
    st.randoms(use_true_random=False),
)
def test_every_request_finishes_within_the_limits_and_frees_its_blocks(room, requests, random):
    limits = room.limits
    scheduler = Scheduler(room, Budget(limits, COSTS))
    arrivals = [
        make_sequence([n % 3] * size, limits.context, max_new_tokens=new, num_assistant_tokens=k)
        for n, (size, new, k) in enumerate(requests)
    ]
    present = []
    for _ in range(5000):
        while arrivals and (not present or random.random() < 0.3):
            present.append(arrivals.pop(0))
            scheduler.add(present[-1])
        if not present:
            break
        batch = scheduler.schedule()
        assert batch[0].sequence is present[0]  # The oldest always moves, so none can starve.
        assert len(batch) <= limits.batch
        unsplit = not limits.splits_prompts and len(batch) == 1
        assert sum(scheduled.rows for scheduled in batch) <= limits.pass_tokens or unsplit

        for scheduled in batch:
            sequence = scheduled.sequence
            end = sequence.computed + scheduled.rows
            assert len(room.blocks(sequence.id, end)) * 4 >= end
            assert end < sequence.max_length
            assert scheduled.draft_limits.branches == 1 or end <= limits.tree_context
            assert limits.splits_prompts or scheduled.known == sequence.uncomputed
            sequence.computed += scheduled.known
            if not sequence.uncomputed:
                for _ in range(1 + random.randint(0, scheduled.draft_limits.size)):
                    sequence.append(0)
                sequence.computed = len(sequence.tokens) - 1
            if sequence.finished:
                scheduler.remove(sequence)
                present.remove(sequence)
    assert (present, len(scheduler), room.used) == ([], 0, 0)


def test_sequences_that_wait_for_cache_do_not_shrink_the_draft_of_one_that_runs():
    def draft_size(waiting):
        room = Room(blocks=12, pass_tokens=256, split=True, batch=256)
        scheduler = Scheduler(room, Budget(room.limits, COSTS))
        for _ in range(1 + waiting):
            scheduler.add(make_sequence([0] * 30, room.limits.context))
        [first] = scheduler.schedule()
        first.sequence.computed = 30
        first.sequence.append(0)
        [scheduled] = scheduler.schedule()
        return scheduled.draft_limits.size

    assert draft_size(waiting=16) == draft_size(waiting=0) > 0


def passes(room, sequences):
    """Runs sequences that arrive together. Returns each pass's rows, by the sequence's index."""
    scheduler, rows = Scheduler(room, Budget(room.limits, None)), []
    for sequence in sequences:
        scheduler.add(sequence)
    while batch := scheduler.schedule():
        rows.append({sequences.index(each.sequence): each.known for each in batch})
        for each in batch:
            sequence = each.sequence
            sequence.computed += each.known
            room.publish(sequence.id, sequence.tokens, sequence.computed)
            if not sequence.uncomputed:
                sequence.append(0)
            if sequence.finished:
                scheduler.remove(sequence)
    return rows


def asking(*prompts, new=1):
    return [make_sequence(prompt, 9000, max_new_tokens=new) for prompt in prompts]


def test_a_short_request_runs_in_every_pass_beside_long_prompts_which_keep_their_order():
    sequences = asking([1] * 3000, [2] * 3000, [3] * 3000) + asking([4] * 20, new=5)
    rows = passes(Room(3000, 256, True, 256), sequences)
    assert [each.get(3) for each in rows[:6]] == [20, 1, 1, 1, 1, None]
    assert [sum(each.values()) for each in rows[:-1]] == [256] * (len(rows) - 1)
    assert next(number for number, each in enumerate(rows) if 1 in each) == 3000 // 256


def test_the_next_turn_of_a_long_conversation_is_a_short_request():
    room = Room(3000, 256, True, 256, retain=3000)
    passes(room, asking([1] * 4001))
    assert passes(room, asking([2] * 3000, [1] * 4030))[0] == {0: 226, 1: 30}


def test_a_shorter_prompt_waits_for_a_prefix_that_is_being_computed():
    rows = passes(Room(3000, 256, True, 256, retain=3000), asking([1] * 3000, [1] * 2000 + [2]))
    assert sum(each.get(1, 0) for each in rows) <= 256
