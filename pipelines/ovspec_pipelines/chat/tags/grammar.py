"""Writes structural tags as a Lark grammar.

llguidance's lexer takes the longest match and never goes back, so free text or a pattern would
swallow the string that follows it. Each node is therefore written together with its `end`, the
fixed text after it, and neighbouring patterns become one lexeme.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import Any

from llguidance import regex_to_lark
from llguidance.gbnf_to_lark import any_to_lark

from ovspec_pipelines.chat.lark import Lark, unenforced_by_argument
from ovspec_pipelines.chat.tags import nodes
from ovspec_pipelines.chat.tags.nodes import Concat, Const, Ebnf, Json, Node, Regex, Tag, Tags
from ovspec_pipelines.chat.tools import Tool
from ovspec_pipelines.core.grammar.json_schema import (
    Schema,
    UnenforceableError,
    enforceable,
    warn_of_unenforced,
)

_SUBJECT = "a schema in the structural tags"
_ANCHORS = re.compile(r"^\^|(?<!\\)((?:\\\\)*)\$$")


def to_lark(
    given: Any, added: Mapping[str, int], special: Collection[int], *, strict: bool = True
) -> str:
    """`added` are the vocabulary's added tokens, of which free text may not hold the `special`.
    Raises ValueError if the tags cannot be used."""
    root = nodes.read(given)
    spelt = "\0".join(_strings(root))
    longest_first = sorted(added, key=len, reverse=True)
    marks = {mark: added[mark] for mark in longest_first if mark.strip() and mark in spelt}
    lark = Lark(marks, set(added.values()) - set(special) - set(marks.values()))
    return lark.source(_Writer(lark, marks, strict).write(root, "") or '""')


def _strings(node: Node) -> Iterator[str]:
    match node:
        case Const(text):
            yield text
        case Tag(begin, content, end):
            yield from (begin, *_strings(content), end)
        case Concat(children) | nodes.Union(children):
            yield from (text for child in children for text in _strings(child))
        case Tags(tags, _, separator):
            yield from (separator or "", *(text for tag in tags for text in _strings(tag)))


class _Writer:
    def __init__(self, lark: Lark, marks: Collection[str], strict: bool) -> None:
        self._lark, self._strict = lark, strict
        self._mark = re.compile("|".join(map(re.escape, marks)) or "(?!)")

    def write(self, node: Node, end: str) -> str:
        """The expression for the node and then the text `end`."""
        lark = self._lark
        if (pattern := self._pattern(node)) is not None:
            text = self._mark.split(end, maxsplit=1)[0]
            lexeme = regex_to_lark(pattern + re.escape(text), "")
            return f"/{lexeme}/ {lark.literal(end[len(text) :])}"
        match node:
            case Const(text):
                return lark.literal(text + end)
            case Ebnf(source):
                nested = lark.rule(f"%lark {{\n{any_to_lark(source)}\n}}")
                return f"{nested} {lark.literal(end)}"
            case Json(schema, as_xml):
                schema, unenforced = enforceable(schema, strict=False)
                self._report(unenforced)
                return f"{self._xml(schema) if as_xml else lark.json(schema)} {lark.literal(end)}"
            case Concat():
                return self._concat(list(_flattened(node)), end)
            case nodes.Union(options):
                return lark.either(self.write(option, end) for option in options)
            case Tag(begin, content, own_end):
                return f"{lark.literal(begin)} {self._closed(content, own_end, end)}"
            case Tags(separator=str(separator)):
                one = lark.either(self.write(tag, "") for tag in node.tags)
                more = "" if node.stop_after_first else f"({lark.literal(separator)} {one})*"
                return f"({one} {more}){'' if node.at_least_one else '?'} {lark.literal(end)}"
        assert isinstance(node, Tags)
        return self._triggered(node, end)

    def _closed(self, content: Node, own_end: str, end: str) -> str:
        """Free text ends at its own tag's end, whatever follows that."""
        if own_end and _is_open(content):
            return f"{self.write(content, own_end)} {self._lark.literal(end)}"
        return self.write(content, own_end + end)

    def _concat(self, parts: list[Node], end: str) -> str:
        joined: list[Node] = []
        for is_pattern, group in groupby(parts, lambda part: self._pattern(part) is not None):
            run = list(group)
            while is_pattern and run and isinstance(run[0], Const):  # It may end free text.
                joined.append(run.pop(0))
            joined += [Concat(run)] if is_pattern and run else run
        written: list[str] = []
        for part in reversed(joined):
            if isinstance(part, Const):
                end = part.text + end
            elif _is_open(part) and written and not end:
                raise ValueError("free text must come last, in a Tag, or before a ConstString")
            else:
                written.append(self.write(part, end))
                end = ""
        return " ".join([self._lark.literal(end), *reversed(written)])

    def _triggered(self, node: Tags, end: str) -> str:
        lark = self._lark
        rests = defaultdict(list)  # by what ends the free text
        for tag in node.tags:
            trigger = next(filter(tag.begin.startswith, node.triggers))
            mark = self._mark.search(tag.begin)
            if mark and mark.start() < len(trigger):  # A token cannot be cut in two.
                trigger, rest = mark[0], tag.begin[mark.end() :]
            else:
                rest = tag.begin[len(trigger) :]
            rests[trigger].append(self.write(Tag(rest, tag.content, tag.end), ""))
        last = self._until(end) if end else lark.text()
        if not node.tags:
            return last

        first = lark.either(self.write(tag, "") for tag in node.tags) if node.at_least_one else ""
        if first and node.stop_after_first:
            return f"{first} {lark.literal(end)}"
        one = lark.either(f"{lark.until(key)} {lark.either(each)}" for key, each in rests.items())
        if node.stop_after_first:
            return lark.either([f"{one} {lark.literal(end)}", last])
        return f"{first} {one}* {last}"

    def _until(self, end: str) -> str:
        if not (mark := self._mark.search(end)):
            return self._lark.until(end)
        return f"{self._lark.until(mark[0])} {self._lark.literal(end[mark.end() :])}"

    def _xml(self, schema: Schema) -> str:
        lark, tool, end = self._lark, Tool("", schema, enforced=True), "\n</parameter>\n"
        self._report(", ".join(unenforced_by_argument(tool)))

        def named(key: str) -> str:
            start = lark.literal(f"<parameter={key}>\n")
            return f"{start} {lark.value(tool, key, ('', end), end)}"

        unnamed = rf'"<parameter=" /[\w.-]+/ ">\n" {lark.until(end)}'
        return lark.arguments(tool, named, unnamed, "")

    def _report(self, unenforced: str) -> None:
        if unenforced and self._strict:
            raise UnenforceableError(unenforced)
        if unenforced:
            warn_of_unenforced(_SUBJECT, unenforced)

    def _pattern(self, node: Node) -> str | None:
        """A regular expression for the node, if there is one."""
        match node:
            case Const(text) if not self._mark.search(text):
                return f"(?:{re.escape(text)})"
            case Regex(pattern):
                return "(?:" + _ANCHORS.sub(r"\1", pattern) + ")"
            case Concat(children) | nodes.Union(children):
                patterns = list(filter(None, map(self._pattern, children)))
                if len(patterns) == len(children):
                    return f"(?:{('' if isinstance(node, Concat) else '|').join(patterns)})"
        return None


def _flattened(node: Concat) -> Iterator[Node]:
    for part in node.parts:
        yield from _flattened(part) if isinstance(part, Concat) else [part]


def _is_open(node: Node) -> bool:
    """Whether the node can end in free text."""
    match node:
        case Concat(parts):
            return _is_open(parts[-1])
        case nodes.Union(options):
            return any(map(_is_open, options))
        case Tag(_, content, ""):
            return _is_open(content)
        case Tags(separator=None):
            return not (node.at_least_one and node.stop_after_first)
    return False
