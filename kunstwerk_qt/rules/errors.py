"""Why the rules refuse a set-up or a move."""

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError


class InvalidSetup(KunstwerkError):
    """Raised for a set-up or a name that the rules refuse. Its constants are the reasons."""

    STANDARD_PLAYERS = QT_TRANSLATE_NOOP(
        "Message", "A game needs 2 to 5 players, or 1 to 3 with Vincent, not {count}."
    )
    PUZZLE_PLAYERS = QT_TRANSLATE_NOOP("Message", "A Solo Puzzle has one player and no Vincent.")
    DAILY_COMPUTER = QT_TRANSLATE_NOOP("Message", "The daily puzzle is for people only.")
    NAME_LENGTH = QT_TRANSLATE_NOOP("Message", "Player {seat} needs a name of 1 to 30 characters.")
    NAME_CONTROL = QT_TRANSLATE_NOOP(
        "Message", "The name of player {seat} contains a control character."
    )
    NAME_INVISIBLE = QT_TRANSLATE_NOOP("Message", "A name needs a character that can be seen.")
    NAME_TWICE = QT_TRANSLATE_NOOP("Message", "Two players are called “{name}”.")
    NAME_TAKEN = QT_TRANSLATE_NOOP("Message", "There already is a profile called “{name}”.")
    SEED_RANGE = QT_TRANSLATE_NOOP("Message", "The seed must lie between 0 and {most}.")
    SCORING_COUNT = QT_TRANSLATE_NOOP("Message", "A game needs 2 to 4 scoring cards, not {count}.")
    SCORING_TWICE = QT_TRANSLATE_NOOP("Message", "The scoring card “{card}” is used twice.")
    DECK_SIZE = QT_TRANSLATE_NOOP("Message", "The deck needs 60 to 120 cards, not {count}.")
    CARD_TWICE = QT_TRANSLATE_NOOP("Message", "The deck has the card “{card}” twice.")
    CARD_SWATCHES = QT_TRANSLATE_NOOP("Message", "The card “{card}” must fill two swatches.")
    SWATCH_SYMBOLS = QT_TRANSLATE_NOOP(
        "Message", "Each swatch of “{card}” must show one or two elements, or one bonus symbol."
    )
    FEW_BACKGROUNDS = QT_TRANSLATE_NOOP("Message", "Each player needs three backgrounds.")
    COMMISSION_TWICE = QT_TRANSLATE_NOOP("Message", "Two commissions are called “{commission}”.")
    COMMISSION_WANTS = QT_TRANSLATE_NOOP(
        "Message", "The commission “{commission}” must want one to six different subjects."
    )
    CARD_SUBJECTS = QT_TRANSLATE_NOOP(
        "Message", "With commissions, the card “{card}” needs one or two different subjects."
    )
    BACKGROUND_TWICE = QT_TRANSLATE_NOOP(
        "Message", "With commissions, the background “{background}” cannot be listed twice."
    )
    BACKGROUND_SUBJECTS = QT_TRANSLATE_NOOP(
        "Message", "With commissions, each background needs a subject."
    )


class IllegalMove(KunstwerkError):
    """The refusal of a move in a position. Its constants are the reasons."""

    GAME_OVER = QT_TRANSLATE_NOOP("Message", "The game is over.")
    VINCENTS_TURN = QT_TRANSLATE_NOOP("Message", "It is Vincent’s turn.")
    OUT_OF_TURN = QT_TRANSLATE_NOOP("Message", "One moment: {name} is to move.")
    NOT_VINCENTS_TURN = QT_TRANSLATE_NOOP("Message", "{name} is to move, not Vincent.")
    NO_SUCH_POSITION = QT_TRANSLATE_NOOP(
        "Message", "The market has positions 0 to 4, not {position}."
    )
    HAND_FULL = QT_TRANSLATE_NOOP(
        "Message", "{name} already holds five cards and must finish a painting."
    )
    NO_TOKENS = QT_TRANSLATE_NOOP("Message", "{name} has no tokens, but this card costs {price}.")
    ONE_TOKEN = QT_TRANSLATE_NOOP("Message", "{name} has 1 token, but this card costs {price}.")
    FEW_TOKENS = QT_TRANSLATE_NOOP(
        "Message", "{name} has {tokens} tokens, but this card costs {price}."
    )
    NOT_THREE_CARDS = QT_TRANSLATE_NOOP("Message", "A painting needs three cards.")
    CARD_TWICE = QT_TRANSLATE_NOOP("Message", "A painting cannot use a card twice.")
    NOT_IN_HAND = QT_TRANSLATE_NOOP("Message", "{name} does not hold the card “{card}”.")
    BAD_TITLE = QT_TRANSLATE_NOOP(
        "Message", "A title has 1 to 40 characters, and no control character."
    )
    NO_MIRROR = QT_TRANSLATE_NOOP("Message", "Without the mirror, no card can be turned over.")
    NOT_IN_PAINTING = QT_TRANSLATE_NOOP(
        "Message", "The turned card “{card}” is not one of the painting’s three."
    )
    NO_TOKEN_TO_TURN = QT_TRANSLATE_NOOP(
        "Message", "{name} has no tokens, but turning a card over costs 1."
    )
    NOT_OWN_BACKGROUND = QT_TRANSLATE_NOOP(
        "Message", "The background “{background}” is not one of {name}’s three."
    )
    BACKGROUND_USED = QT_TRANSLATE_NOOP(
        "Message", "{name} has already painted on the background “{background}”."
    )
