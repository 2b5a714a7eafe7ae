"""Builds a grammar in llguidance's dialect of Lark. Each method returns an expression."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.chat.tools import Tool, is_plain_string
from ovspec_pipelines.core.config import MAX_GRAMMAR_CHARACTERS
from ovspec_pipelines.core.grammar.json_schema import Schema, with_options

ANY_TEXT = "(?s:.*)"
SPACES = r"/[ \n]{1,4}/?"
# What an object's schema may say that cannot be enforced on its arguments one at a time.
_WHOLE_OBJECT = (
    *("anyOf", "oneOf", "allOf", "const", "enum"),
    *("patternProperties", "minProperties", "maxProperties"),
)


class Lark:
    def __init__(self, marks: Mapping[str, int], others: Collection[int] = ()) -> None:
        """`marks` are the format's marks that the vocabulary has as tokens. `others` are the added
        tokens that free text may hold; llguidance matches no added token to a pattern."""
        self._marks = marks
        self._splitter = re.compile(f"({'|'.join(map(re.escape, marks)) or '(?!)'})")
        self._others = f"<[{','.join(map(str, sorted(others)))}]>" if others else ""
        self._rules: dict[tuple[str, bool], str] = {}
        self._size = 0

    def source(self, start: str) -> str:
        rules = (f"{name}{'[lazy]' * lazy}: {body}" for (body, lazy), name in self._rules.items())
        return "\n".join(["%llguidance {}", f"start: {start}", *rules])

    def rule(self, body: str, *, lazy: bool = False) -> str:
        self._size += 0 if (body, lazy) in self._rules else len(body)
        if self._size > MAX_GRAMMAR_CHARACTERS:
            raise OvspecError(
                f"The grammar for the tools is over {MAX_GRAMMAR_CHARACTERS} characters; "
                "enforce fewer or smaller schemas."
            )
        return self._rules.setdefault((body, lazy), f"rule{len(self._rules)}")

    def either(self, options: Iterable[str]) -> str:
        return self.rule(" | ".join(options))

    def literal(self, text: str) -> str:
        return " ".join(
            f"<[{self._marks[piece]}]>"
            if piece in self._marks
            else json.dumps(piece, ensure_ascii=False)
            for piece in self._splitter.split(text)
            if piece
        )

    def json(self, schema: Schema) -> str:
        return self.rule(f"%json {with_options(schema)}")

    def text(self, first: str = ANY_TEXT) -> str:
        """Free text, which fits the pattern `first` up to its first added token."""
        return f"/{first}/ ({self._others} /{ANY_TEXT}/)*" if self._others else f"/{first}/"

    def until(self, *marks: str, first: str = ANY_TEXT) -> str:
        """Free text up to and including the first mark."""
        if not self._others:
            return self._ended(first, marks)
        later = f"{self.text(first)} {self._others} {self._ended(ANY_TEXT, marks)}"
        return self.either([self._ended(first, marks), later])

    def _ended(self, pattern: str, marks: Collection[str]) -> str:
        """Text that fits the pattern, and then a mark, whether that is a token or is spelt out."""
        spelt = " | ".join(json.dumps(mark, ensure_ascii=False) for mark in marks)
        endings = [self.rule(f"/{pattern}/ ({spelt})", lazy=True)]
        endings += [f"/{pattern}/ {self.literal(mark)}" for mark in marks if mark in self._marks]
        return self.either(endings)

    def raw_string(self, schema: Schema, closing: str) -> str:
        """A string without escapes, and its closing mark. See `is_plain_string`."""
        if "const" in schema:
            return self.literal(schema["const"] + closing)
        least, most = schema.get("minLength", 0), schema.get("maxLength", "")
        if (least, most) == (0, ""):
            return self.until(closing)
        return self._ended(f"(?s:.{{{least},{most}}})", [closing])

    def value(self, tool: Tool, argument: str, marks: tuple[str, str], after: str = "") -> str:
        """An argument, in a format that writes strings between `marks` without escapes. Any other
        value is JSON, with `after` after it."""
        alternatives = tool.alternatives(argument)
        strings = [each for each in alternatives if is_plain_string(each)]
        options = [f"{self.literal(marks[0])} {self.raw_string(s, marks[1])}" for s in strings]
        if others := [each for each in alternatives if not is_plain_string(each)]:
            schema = {"anyOf": others} if strings else tool.properties[argument]
            options.append(f"{self.json(tool.standalone(schema))} {self.literal(after)}")
        return self.either(options)

    def arguments(
        self,
        tool: Tool,
        named: Callable[[str], str],
        unnamed: str,
        separator: str,
        order: Callable[[Iterable[str]], Iterable[str]] = list,
    ) -> str:
        """A call's arguments, one after another. `named` gives the expression for an argument in
        the schema, and `unnamed` is for any argument of a tool whose schema lists none."""
        root, between = tool.root, self.literal(separator)
        if tool.enforced and "properties" in root:
            required, first, rest = set(root.get("required", ())), "", ""
            # From the last argument back: `first` has no separator before it, and `rest` has.
            possible = (name for name in tool.properties if tool.alternatives(name))
            for name in reversed(list(order(possible))):
                item = self.rule(named(name))
                if name in required:
                    first, rest = self.rule(f"{item} {rest}"), self.rule(f"{between} {item} {rest}")
                else:
                    first = self.rule(f"{item} {rest} | {first}" if first else f"({item} {rest})?")
                    rest = self.rule(f"({between} {item})? {rest}")
            return first
        if tool.enforced and root.get("additionalProperties") is False:
            return ""
        item = self.rule(unnamed)
        return f"({item} ({between} {item})*)?"


def unenforced_by_argument(tool: Tool) -> list[str]:
    """The keywords of a tool's schema that `Lark.arguments` does not enforce."""
    root = tool.root
    found = [keyword for keyword in _WHOLE_OBJECT if keyword in root]
    if set(root.get("required", ())) - tool.properties.keys():
        found.append("required")
    if "properties" not in root and root.get("additionalProperties") not in (None, True, False, {}):
        found.append("additionalProperties")
    return found
