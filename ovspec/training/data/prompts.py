"""Templates made from a few opening words, so that no data set is needed."""

import re
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any

from ovspec.training.data.template import Content, Message, Slot, Template, answer, user
from ovspec_pipelines.inputs.input_image import InputImage

_SENTENCE = ".?!"


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in re.split("[,\n]", text) if entry.strip()]


class Prompts:
    def __init__(self, vocabulary: Iterable[bytes], rng: Random) -> None:
        seeds = tomllib.loads(Path(__file__).with_name("seeds.toml").read_text(encoding="utf-8"))
        self._languages = {name: _entries(text) for name, text in seeds.pop("languages").items()}
        self._seeds = {name: _entries(text) for name, text in seeds.items()}
        # Whole words reach every subject that the target knows, and teach the head rare tokens.
        words = (re.fullmatch(rb"(?: |\xe2\x96\x81)([A-Za-z]{4,})", token) for token in vocabulary)
        self._seeds["word"] = sorted(word[1].decode() for word in words if word) or ["music"]
        self._rng = rng

    def conversation(self) -> Template:
        rng = self._rng
        openings: dict[Callable[[], list[Message]], int] = {
            self._question: 22,
            self._request: 18,
            self._topic: 9,
            self._code: 4,
            self._edit: 4,
            self._sum: 11,
            self._passage: 16,
            self._sources: 4,
            self._translation: 12,
        }
        template = rng.choices(list(openings), list(openings.values()))[0]()
        if rng.random() < 0.1:
            template += [user(self.seed("follow_up"), Slot(32, 3, _SENTENCE)), answer(128)]
        return template

    def about(self, images: list[InputImage]) -> Template:
        """Several turns, since an image costs more to read than an answer to write."""

        def task() -> tuple[Content, ...]:
            if self._rng.random() < 0.75:
                return (self.seed("picture_task"),)
            return self.seed("picture_question"), Slot(16, 2, _SENTENCE)

        return [user(*images, *task()), answer(224), user(*task()), answer(128)]

    def tool_use(self) -> tuple[Template, list[dict[str, Any]]]:
        """A request, and a few invented tools, of which one can serve it."""
        uses = [(self.seed("tool_verb"), self.seed("tool_object")) for _ in range(3)]
        uses = uses[: self._rng.randint(1, len(uses))]
        verb, thing = self._rng.choice(uses)
        start = self.seed("tool_request", verb=verb, thing=thing)
        return [user(start, Slot(48, 10, _SENTENCE)), answer(128)], [self._tool(*u) for u in uses]

    def _tool(self, verb: str, thing: str) -> dict[str, Any]:
        named = dict(self.seed("tool_argument").split(": ") for _ in range(self._rng.randint(1, 3)))
        properties = {name: {"type": kind} for name, kind in named.items()}
        function = {
            "name": f"{verb} {thing}".replace(" ", "_"),
            "description": f"{verb.capitalize()} the {thing}.",
            "parameters": {"type": "object", "properties": properties, "required": [*named]},
        }
        return {"type": "function", "function": function}

    def continuation(self) -> Template:
        """For a target with no chat template."""
        return [user(self._opening()), answer(384)]

    def _question(self) -> list[Message]:
        return [user(self.seed("question"), Slot(24, 3, _SENTENCE)), answer(160)]

    def _request(self) -> list[Message]:
        least = self._rng.choice((6, 16, 32))
        return [user(self.seed("request"), Slot(least + 32, least, _SENTENCE)), answer(224)]

    def _topic(self) -> list[Message]:
        return [user(self.seed("about")), answer(224)]

    def _code(self) -> list[Message]:
        return [user(self.seed("code"), Slot(40, 6, _SENTENCE)), answer(224)]

    def _edit(self) -> list[Message]:
        """A task whose answer is mostly a copy of the prompt."""
        language, _, start = self.seed("code_start").partition(": ")
        code = (f"```{language}\n{start}", Slot(200, 40, "`"))
        if self._rng.random() < 0.5:
            return [user(self.seed("edit") + "\n\n", *code), answer(256)]
        return [user("Here is my code.\n\n", *code, "\n\n" + self.seed("edit")), answer(256)]

    def _sum(self) -> list[Message]:
        return [user(self.seed("sum"), Slot(96, 16, "?")), answer(192)]

    def _passage(self) -> list[Message]:
        """Several turns, since the passage costs more to write than the answers."""
        least = self._rng.choice((64, 96, 128, 192, 384))
        passage = (self._opening(), Slot(least + 48, least, _SENTENCE))
        tasks = [user(self.seed("passage_task")), self._passage_question()]
        self._rng.shuffle(tasks)
        if self._rng.random() < 0.5:
            first = user(self.seed("before_passage") + "\n", *passage)
        else:
            first = user(*passage, "\n\n", *tasks.pop().parts)
        return [first, answer(160), tasks.pop(), answer(128)]

    def _sources(self) -> list[Message]:
        """Questions on several short passages, as retrieval gives them."""
        title, parts = self.seed("title"), list[Content]()
        for _ in range(self._rng.randint(2, 4)):
            parts += [f"{title}\n{self.seed('lead')}", Slot(128, 64, _SENTENCE), "\n"]
        first = user(*parts, *self._passage_question().parts)
        return [first, answer(128), self._passage_question(), answer(128)]

    def _passage_question(self) -> Message:
        return user(self.seed("passage_question"), Slot(20, 3, _SENTENCE))

    def _translation(self) -> list[Message]:
        rng = self._rng
        language = rng.choices(list(self._languages), list(map(len, self._languages.values())))[0]
        if rng.random() < 0.2:
            task, start = f"Translate into {language}:", self.seed("lead")
        else:
            task = self.seed("translate", language=language)
            start = self._fill(rng.choice(self._languages[language]))
        return [user(f"{task} {start}", Slot(56, 16, _SENTENCE)), answer(96)]

    def _opening(self) -> str:
        return f"{self.seed('title')}\n\n{self.seed('lead')}"

    def seed(self, name: str, **given: str) -> str:
        if name == "number":
            return str(self._rng.randint(2, self._rng.choice((12, 60, 500))))
        return self._fill(self._rng.choice(self._seeds[name]), **given)

    def _fill(self, entry: str, **given: str) -> str:
        return re.sub(r"{(\w+)}", lambda name: given.get(name[1]) or self.seed(name[1]), entry)
