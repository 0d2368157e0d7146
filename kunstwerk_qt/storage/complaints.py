"""Words what pydantic and the rules find in a file for people, naming the place."""

import json
from typing import TYPE_CHECKING

from kunstwerk_qt.message import Message
from kunstwerk_qt.rules.errors import InvalidSetup
from kunstwerk_qt.storage.errors import BadGameFile
from kunstwerk_qt.storage.json_text import GivenTwice

if TYPE_CHECKING:
    from pydantic import ValidationError

_PROBLEMS = {
    "missing": BadGameFile.MISSING,
    "enum": BadGameFile.UNKNOWN_WORD,
    "int_type": BadGameFile.NOT_A_NUMBER,
    "string_type": BadGameFile.NOT_A_STRING,
    "bool_type": BadGameFile.NOT_A_BOOLEAN,
    "list_type": BadGameFile.NOT_A_LIST,
    "dict_type": BadGameFile.NOT_AN_OBJECT,
    "model_type": BadGameFile.NOT_AN_OBJECT,
    "string_pattern_mismatch": BadGameFile.NOT_AN_ID,
    "date": BadGameFile.NOT_A_DATE,
    "greater_than_equal": BadGameFile.BELOW,
    "less_than_equal": BadGameFile.ABOVE,
    "too_short": BadGameFile.TOO_SHORT,
    "string_too_short": BadGameFile.TOO_SHORT,
    "too_long": BadGameFile.TOO_LONG,
    "string_too_long": BadGameFile.TOO_LONG,
    "kind_of_move": BadGameFile.KIND_OF_MOVE,
    "turned_in_take": BadGameFile.TURNED_IN_TAKE,
}
_FIELDS = {
    InvalidSetup.STANDARD_PLAYERS: "players",
    InvalidSetup.PUZZLE_PLAYERS: "mode",
    InvalidSetup.NAME_LENGTH: "players",
    InvalidSetup.NAME_CONTROL: "players",
    InvalidSetup.NAME_TWICE: "players",
    InvalidSetup.SEED_RANGE: "seed",
    InvalidSetup.SCORING_COUNT: "scoring",
    InvalidSetup.SCORING_TWICE: "scoring",
    InvalidSetup.DECK_SIZE: "deck",
    InvalidSetup.CARD_TWICE: "deck",
    InvalidSetup.CARD_SWATCHES: "deck",
    InvalidSetup.SWATCH_SYMBOLS: "deck",
    InvalidSetup.FEW_BACKGROUNDS: "backgrounds",
    InvalidSetup.COMMISSION_TWICE: "commissions",
    InvalidSetup.COMMISSION_WANTS: "commissions",
    InvalidSetup.CARD_SUBJECTS: "deck",
    InvalidSetup.BACKGROUND_TWICE: "backgrounds",
    InvalidSetup.BACKGROUND_SUBJECTS: "background_subjects",
}


def complaint(error: "ValidationError") -> BadGameFile:
    """Returns the first fault that pydantic has found, with its field or move."""
    first = error.errors(include_url=False)[0]
    limits = first.get("ctx", {})
    allowed = str(limits.get("expected", "")).replace("'", "").replace(" or ", ", ")
    template = _PROBLEMS.get(first["type"], BadGameFile.NOT_ALLOWED)
    if isinstance(first["input"], GivenTwice):
        template = BadGameFile.GIVEN_TWICE
    problem = Message(template, {**limits, "allowed": allowed, "value": quoted(first["input"])})
    match [part for part in first["loc"] if part != "[key]"]:
        case ["moves", int(index), *field]:
            inner = in_field(field, problem).message if field else problem
            return BadGameFile(BadGameFile.IN_MOVE, number=index + 1, problem=inner)
        case field:
            return in_field(field, problem)


def in_setup(error: InvalidSetup) -> BadGameFile:
    """Returns a fault in the set-up as a fault in the field that causes it."""
    return in_field([_FIELDS[error.message.template]], error.message)


def in_field(path: list[str | int], problem: Message) -> BadGameFile:
    steps = (f"[{part}]" if isinstance(part, int) else f".{quoted(part)[1:-1]}" for part in path)
    return BadGameFile(BadGameFile.IN_FIELD, field="".join(steps)[1:], problem=problem)


def quoted(value: object) -> str:
    """Returns a value as the file has it, short and safe to print."""
    text = json.dumps(value, ensure_ascii=False, default=lambda _: "…")
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:41])
    return text if len(text) <= 40 else f"{text[:39]}…"
