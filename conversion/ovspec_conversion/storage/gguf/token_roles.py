"""What llama.cpp makes of a vocabulary's tokens. Files often type them wrongly or do not name them,
so it goes by their spellings too, and overrules the file."""

from collections.abc import Mapping
from typing import Any

from gguf import TokenType

from ovspec_conversion.storage.gguf.metadata import Metadata

_BAR, _SPACE = "\N{FULLWIDTH VERTICAL LINE}", "\N{LOWER ONE EIGHTH BLOCK}"


def _deepseek(*words: str) -> str:
    return f"<{_BAR}{_SPACE.join(words)}{_BAR}>"


_ENDS = (
    *("<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|end|>", "<end_of_turn>", "<turn|>"),
    *("<|endoftext|>", "<|end_of_text|>", "</s>", "<eos>", "[EOS]", "<EOT>", "_<EOT>", "[EOT]"),
    *("<|return|>", "<|call|>", "<|calls|>", "<|flush|>", "<|tool_response>", "[e~["),
    *("<end_of_utterance>", "<|ifm|im_end|>", _deepseek("end", "of", "sentence")),
)


def _infill(word: str, short: str, deepseek: str) -> tuple[str, ...]:
    return (
        *(f"<|fim_{word}|>", f"<fim-{word}>", f"<fim_{word}>", _deepseek("fim", deepseek)),
        *(f"<{short}>", f"{_SPACE}<{short}>", f"<|code_{word}|>", f"<|{word}|>"),
        f"<|plamo:fim_{word}|>",
    )


# By role, the spellings that fill it if the file names no token for it.
_INFILL = {
    "fim_pre": _infill("prefix", "PRE", "begin"),
    "fim_suf": _infill("suffix", "SUF", "hole"),
    "fim_mid": _infill("middle", "MID", "end"),
    "fim_pad": ("<|fim_pad|>", "<fim-pad>", "<fim_pad>", "<PAD>", "[PAD]"),
    "fim_rep": ("<|fim_repo|>", "<|repo_name|>", "<fim-repo>", "<REPO>", "<reponame>"),
    "fim_sep": ("<|file_sep|>", "<|plamo:file_separator|>"),
}
_OLD_ROLES = {"prefix": "fim_pre", "suffix": "fim_suf", "middle": "fim_mid"}
_ROLES = ("bos", "eos", "eot", "eom", "unknown", "padding", *_INFILL, *_OLD_ROLES)
_ENDING_ROLES = ("eos", "eot", "eom", "fim_pad", "fim_rep", "fim_sep")
_ALWAYS_SHOWN = ("<|channel|>", "<|message|>", "<|start|>", "<|constrain|>")  # Harmony's marks
_MATCHED_WHOLE = (TokenType.CONTROL, TokenType.UNKNOWN, TokenType.USER_DEFINED)


class TokenRoles:
    def __init__(
        self, metadata: Mapping[str, Any], ids: Mapping[str, int], count: int, usual: dict[str, int]
    ) -> None:
        """`count` is the number of tokens. `usual` has the ids of roles that a file may omit."""
        stated, self._ids = Metadata(metadata, "tokenizer.ggml."), ids
        self.types: list[int] = [TokenType.NORMAL] * count
        if stated.get("token_type") is not None:
            self.types = stated.items("token_type", int, count)[:count]
        self.named = {role: number for role, number in usual.items() if number < count}
        for role in _ROLES:
            if 0 <= (number := stated.number(f"{role}_token_id", -1)) < count:
                self.named[_OLD_ROLES.get(role, role)] = int(number)
        for role, spellings in _INFILL.items():
            if role not in self.named and (found := self._find(*spellings)):
                self.named[role] = found[0]
                self._retype(found[:1], TokenType.CONTROL)
        self.ends = self._end_tokens()
        self.whole = [number for number, kind in enumerate(self.types) if kind in _MATCHED_WHOLE]

        # No key says which tokens swallow the white space beside them, so the model's name does.
        name = Metadata(metadata, "general.").text("name", "").lower()
        self.strip_right, self.strip_left = set[int](), set[int]()
        if "phi-3" in name or "phi3" in name:
            self.strip_right = {*self.whole} - {*self._find("<unk>", "<s>", "<|endoftext|>")}
        elif "modern-bert" in name:
            self.strip_left = {*self._find("[MASK]")}

    def _end_tokens(self) -> list[int]:
        """The tokens that end an answer, with EOS first."""
        self._retype(spelt := self._find(*_ENDS), TokenType.CONTROL)
        self._retype(self._find(*_ALWAYS_SHOWN), TokenType.USER_DEFINED)
        ends = [*(self.named[role] for role in _ENDING_ROLES if role in self.named), *spelt]
        exempt = []
        if self._find("<|call|>", "<|calls|>") and self._find("<|return|>", "<|flush|>"):
            exempt += self._find("<|end|>")  # There it ends only a part of an answer.
            self._retype(self._find("<|end|>"), TokenType.USER_DEFINED)
        if self._find('<rfl:parameter name="') or (
            {*ends} & {*self._find("<|tool_response>", "<|plamo:eos|>")}
        ):
            exempt += self._find("</s>")  # There it is HTML.
            self._retype(self._find("</s>"), TokenType.NORMAL)
        return [number for number in dict.fromkeys(ends) if number not in exempt]

    def _find(self, *spellings: str) -> list[int]:
        return [self._ids[spelling] for spelling in spellings if spelling in self._ids]

    def _retype(self, numbers: list[int], kind: TokenType) -> None:
        for number in numbers:
            self.types[number] = kind
