"""Words for play on several devices."""

from kunstwerk_qt.network.ticket import Outlook
from kunstwerk_qt.wording.language import translate


def outlook(own: Outlook) -> str:
    return {
        Outlook.LOBBY: translate("Tables", "Waiting for guests"),
        Outlook.WAITING: translate("Tables", "The others are to move"),
        Outlook.YOUR_TURN: translate("Tables", "Your turn"),
        Outlook.OVER: translate("Tables", "Finished"),
        Outlook.VOTE: translate("Tables", "Your vote is missing"),
        Outlook.REMATCH: translate("Tables", "A rematch is waiting"),
        Outlook.GONE: translate("Tables", "No longer open"),
    }[own]


def why_gone() -> str:
    return translate(
        "Tables",
        "Your link no longer works: the seat has been handed over, or the table is gone."
        " The host can send you a new link.",
    )


def what_to_check(own_server: bool) -> list[str]:
    """Returns what may keep guests from arriving, the likeliest first."""
    whole_link = translate("Tables", "Did they get the whole link, also the part after the #?")
    if not own_server:
        return [whole_link, translate("Tables", "Does the link open in their browser?")]
    return [
        translate("Tables", "Is everyone on one network? A guest Wi-Fi keeps devices apart."),
        translate("Tables", "Does this computer’s firewall let Kunstwerk in?"),
        translate("Tables", "With a VPN, switch it off or choose another address."),
    ]


def watching() -> str:
    return translate("Tables", "You are watching")


def lobby_heading(free_seats: int) -> str:
    if not free_seats:
        return translate("Tables", "Who is at the table")
    return translate("Tables", "Waiting for %n more guest(s)", "", free_seats)


def awaited(away: bool) -> str:
    """Returns what follows the name of somebody else whose turn it is."""
    if away:
        return translate("Prompt", "is away. The table is waiting.")
    return translate("Prompt", "is thinking…")
