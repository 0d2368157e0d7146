"""Why a server refuses a request."""

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, KunstwerkError


class Refusal(KunstwerkError):
    """A request's refusal. A guest's game knows these sentences, and shows no other."""

    WRONG_KEY = QT_TRANSLATE_NOOP("Message", "The server knows no such table or key.")
    FOREIGN = QT_TRANSLATE_NOOP("Message", "The server does not answer to this address.")
    TOO_LARGE = QT_TRANSLATE_NOOP("Message", "A request may have at most 64 KiB.")
    TOO_FAST = QT_TRANSLATE_NOOP("Message", "These are too many requests. Wait a moment.")
    TOO_MANY_TABLES = QT_TRANSLATE_NOOP("Message", "The server has no room for another table.")
    TOO_MANY_WATCHERS = QT_TRANSLATE_NOOP("Message", "Too many devices are watching this table.")
    TOO_MANY_CONNECTIONS = QT_TRANSLATE_NOOP("Message", "The server has too many connections.")
    TOO_MANY_COMPUTERS = QT_TRANSLATE_NOOP(
        "Message", "The server’s computer painters are too busy. Try again in a minute."
    )
    NOT_BEGUN = QT_TRANSLATE_NOOP("Message", "The game has not begun yet.")
    NOT_OVER = QT_TRANSLATE_NOOP("Message", "The game is not over yet.")
    OVER = QT_TRANSLATE_NOOP("Message", "The game is over.")
    OUT_OF_TURN = QT_TRANSLATE_NOOP("Message", "It is somebody else’s turn.")
    STALE = QT_TRANSLATE_NOOP("Message", "The game is at another move.")
    NO_FREE_SEAT = QT_TRANSLATE_NOOP("Message", "No seat is free any more.")
    NAME_TAKEN = QT_TRANSLATE_NOOP("Message", "Somebody at this table already has that name.")
    NOT_EXPECTED = QT_TRANSLATE_NOOP("Message", "The free seats are meant for other names.")
    NO_PERSONS_SEAT = QT_TRANSLATE_NOOP("Message", "This is not a person’s seat.")
    NO_SUCH_PAINTING = QT_TRANSLATE_NOOP("Message", "This painting is not yours to name.")
    NOT_ON_OFFER = QT_TRANSLATE_NOOP("Message", "This is not on offer in the vote.")
    SWITCHED_OFF = QT_TRANSLATE_NOOP("Message", "This help is switched off for your seat.")
    NO_PICTURES = QT_TRANSLATE_NOOP("Message", "The server does not have these own cards.")
    NO_HINT = QT_TRANSLATE_NOOP("Message", "The host’s computer cannot work out a hint.")
    NOT_STORED = QT_TRANSLATE_NOOP(
        "Message", "The host’s disk is full or failing, so the table stays as it was."
    )
    DAMAGED = QT_TRANSLATE_NOOP("Message", "The server cannot read this table.")
    CLOSING = QT_TRANSLATE_NOOP("Message", "The host has closed the table for now.")

    @property
    def status(self) -> int:
        return STATUSES.get(self.message.template, 400)


STATUSES = {
    Refusal.WRONG_KEY: 401,
    Refusal.FOREIGN: 403,
    **dict.fromkeys((Refusal.NOT_BEGUN, Refusal.NOT_OVER, Refusal.OVER), 409),
    **dict.fromkeys((Refusal.OUT_OF_TURN, Refusal.STALE), 409),
    **dict.fromkeys((Refusal.NO_FREE_SEAT, Refusal.NAME_TAKEN, Refusal.NOT_EXPECTED), 409),
    Refusal.NO_PICTURES: 409,
    Refusal.TOO_LARGE: 413,
    **dict.fromkeys((Refusal.NO_PERSONS_SEAT, Refusal.NO_SUCH_PAINTING, Refusal.NOT_ON_OFFER), 422),
    **dict.fromkeys((Refusal.TOO_FAST, Refusal.TOO_MANY_TABLES, Refusal.TOO_MANY_WATCHERS), 429),
    **dict.fromkeys((Refusal.TOO_MANY_CONNECTIONS, Refusal.TOO_MANY_COMPUTERS), 429),
    Refusal.SWITCHED_OFF: 422,
    **dict.fromkeys((Refusal.DAMAGED, Refusal.NO_HINT), 500),
    Refusal.CLOSING: 503,
    Refusal.NOT_STORED: 507,
}
