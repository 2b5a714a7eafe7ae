"""Each token's bytes. Asking the detokenizer would be an inference, beside the model's."""

import json
from collections.abc import Collection
from pathlib import Path

from llguidance import LLTokenizer

from ovspec import OvspecError


class Vocabulary:
    def __init__(self, folder: Path, size: int, marks: Collection[str]) -> None:
        """Special tokens are left out of the text, but for these marks."""
        path = folder / "tokenizer.json"
        try:
            text = path.read_text(encoding="utf-8-sig")
            self._tokenizer = LLTokenizer(text, size)
            added = json.loads(text).get("added_tokens") or []
        except (OSError, ValueError):
            raise OvspecError(
                f"The server needs {path}, which is missing or damaged; "
                "copy it from the model's checkpoint."
            ) from None
        self._added: dict[int, bytes] = {each["id"]: each["content"].encode() for each in added}
        self._silent = {t["id"] for t in added if t.get("special") and t["content"] not in marks}

    def bytes_of(self, token: int) -> bytes:
        return self._added.get(token) or self._tokenizer.decode_bytes([token])

    def name_of(self, token: int) -> str:
        return self.bytes_of(token).decode(errors="backslashreplace")

    def text_bytes(self, token: int) -> bytes:
        return b"" if token in self._silent else self.bytes_of(token)
