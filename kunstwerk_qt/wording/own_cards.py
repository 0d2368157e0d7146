"""Words for own cards and their sets."""

from kunstwerk_qt.content.own.picture import Gender, Home, Label, Role
from kunstwerk_qt.message import QT_TRANSLATE_NOOP
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import listed, translate

LACKING = QT_TRANSLATE_NOOP(
    "Message",
    "This game’s own cards are missing here, so it shows the standard pictures. Open their set"
    " to see them.",
)


def role_name(role: Role) -> str:
    return {
        Role.NOUN: translate("OwnCards", "Noun"),
        Role.ADJECTIVE: translate("OwnCards", "Adjective"),
        Role.BACKGROUND: translate("OwnCards", "Background"),
    }[role]


def example(role: Role) -> str:
    return {
        Role.NOUN: translate("OwnCards", "Such as “Dragon”"),
        Role.ADJECTIVE: translate("OwnCards", "Such as “Fiery”"),
        Role.BACKGROUND: translate("OwnCards", "Such as “Garden”"),
    }[role]


def gender_name(gender: Gender) -> str:
    """Returns what a language with genders calls one, which may be its article."""
    return {
        Gender.MASCULINE: translate("OwnCards", "masculine"),
        Gender.FEMININE: translate("OwnCards", "feminine"),
        Gender.NEUTER: translate("OwnCards", "neuter"),
    }[gender]


def home_name(home: Home) -> str:
    return {
        Home.SKY: translate("OwnCards", "In the sky"),
        Home.AIR: translate("OwnCards", "In the air"),
        Home.GROUND: translate("OwnCards", "On the ground"),
        Home.EDGE: translate("OwnCards", "At the edge"),
    }[home]


def about(label: Label) -> str:
    home = [] if label.role is Role.BACKGROUND else [home_name(label.home)]
    subjects = listed([variants.subject_name(own) for own in label.subjects])
    return " · ".join([role_name(label.role), *home, subjects[0].upper() + subjects[1:]])


def spoken(label: Label) -> str:
    return f"{label.word}, {about(label).replace(' ·', ',')}"


def card_count(cards: int) -> str:
    if not cards:
        return translate("OwnCards", "No card yet")
    return translate("OwnCards", "%n own card(s)", "", cards)
