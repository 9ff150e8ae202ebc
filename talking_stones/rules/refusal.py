"""How the rules say no."""

from enum import Enum


def N_(message: str) -> str:
    """Mark a sentence for translation without translating it yet."""
    return message


class Reason(Enum):
    """A kind of refusal. Each value is an English sentence, with `{details}` to fill in."""


class Refusal(Exception):
    """An action or a setup that the rules do not allow. Nothing has changed."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.value.format(**details))
        self.reason = reason
        self.details = details
