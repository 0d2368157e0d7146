"""Keeps a right-to-left name from turning the sentence around it."""

import re

LEFT_TO_RIGHT_MARK = "\u200e"
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
)
_RUN = re.compile(f"{_RIGHT_TO_LEFT}(?:[ \u200c\u200d-]+{_RIGHT_TO_LEFT})*")
_OVERRIDES = re.compile("[\u200f\u202a-\u202e\u2066-\u2069]")


def left_to_right(words: str) -> str:
    """Fences each right-to-left run with marks, so that it takes no number or sign along.

    The run itself still reads from the right.
    """
    if words.isascii():
        return words
    mark = LEFT_TO_RIGHT_MARK
    return _RUN.sub(lambda run: f"{mark}{run[0]}{mark}", _OVERRIDES.sub("", words))
