"""The block table, against a model in which a slot remembers the text it was computed from."""

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ovspec_pipelines.runners.paged.block_manager import BlockManager

SIZE = 2
texts = st.lists(st.integers(0, 1), min_size=1, max_size=9)


class Cache(RuleBasedStateMachine):
    @initialize(limit=st.integers(1, 12), retain=st.integers(0, 12))
    def start(self, limit, retain):
        self.table, self.retain = BlockManager(SIZE, limit, retain), retain
        self.memory, self.texts, self.count, self.peak = {}, {}, 0, 0
        self.longest = 0  # in blocks, of the texts that have been published and released

    def slots(self, key):
        """Like the head's, slot i depends on the tokens up to and including i + 1."""
        text = self.texts[key]
        blocks = self.table.blocks(key, len(text))
        salt, places = self.table.salt(key), range(len(text) - 1)
        return [((blocks[i // SIZE], i % SIZE), (salt, text[: i + 2])) for i in places]

    def compute(self, key, start):
        self.memory.update(self.slots(key)[start:])
        self.table.publish(key, self.texts[key], len(self.texts[key]) - 1)

    def pick(self, data):
        return data.draw(st.sampled_from(sorted(self.texts)))

    @rule(text=texts, reuse=st.booleans(), salt=st.sampled_from([b"a", b"b"]))
    def admit(self, text, reuse, salt):
        self.count += 1
        free = self.table.limit - self.table.used
        foreseen = self.table.cached(text, salt)
        cached = self.table.admit(self.count, text, reuse, salt)
        if cached is None:
            assert len(text) > free * SIZE
        else:
            assert cached < len(text) and cached == foreseen * reuse
            self.texts[self.count] = text
            self.compute(self.count, cached)

    @precondition(lambda self: self.texts)
    @rule(data=st.data(), more=texts)
    def extend(self, data, more):
        key = self.pick(data)
        text = self.texts[key]
        if self.table.reserve(key, len(text + more)):
            self.texts[key] = text + more
            self.compute(key, len(text) - 1)

    @precondition(lambda self: self.texts)
    @rule(data=st.data())
    def fork(self, data):
        key, self.count = self.pick(data), self.count + 1
        text = self.texts[key]
        copies = self.table.fork(key, self.count, len(text) - 1, len(text))
        if copies is not None:
            self.texts[self.count] = text
            for source, destination in copies:
                for i in range(SIZE):
                    self.memory[destination, i] = self.memory.get((source, i))

    @precondition(lambda self: self.texts)
    @rule(data=st.data())
    def release(self, data):
        key = self.pick(data)
        self.longest = max(self.longest, len(self.table.keys(key)))
        self.table.release(key)
        del self.texts[key]

    @invariant()
    def every_sequence_reads_its_own_text(self):
        for key in self.texts:
            assert all(self.memory[slot] == text for slot, text in self.slots(key))

    @invariant()
    def no_block_leaks_and_memory_is_bounded(self):
        held = {
            block for key, text in self.texts.items() for block in self.table.blocks(key, len(text))
        }
        self.peak = max(self.peak, len(held))
        assert self.table.used == len(held)
        assert self.table.extent <= min(self.table.limit, self.peak + self.retain + self.longest)


TestCache = Cache.TestCase


def test_the_ends_of_the_oldest_texts_are_evicted_first():
    table, old, new = BlockManager(2, limit=6, retain=6), [1] * 5, [2] * 5
    for key, text in enumerate((old, new)):
        table.admit(key, text, reuse=True)
        table.publish(key, text, 4)
        table.release(key)
    table.admit(2, [3] * 6, reuse=True)
    table.release(2)
    assert [table.admit(3, new, reuse=True), table.admit(4, old, reuse=True)] == [4, 2]
