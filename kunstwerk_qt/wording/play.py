"""Words moves, results and the names of things."""

import re
from collections.abc import Iterable

from kunstwerk_qt.content.deck import background_shown_for
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.rules import outcome
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.setup import Setup, Variant
from kunstwerk_qt.rules.state import VINCENT, PaintingPlace, State
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import current_titles, listed, translate
from kunstwerk_qt.wording.scoring_cards import describe

COMPUTER = "Computer"  # As a name, it needs an article in a sentence.


def points(count: int) -> str:
    return translate("Play", "%n point(s)", "", count)


def gain(count: int) -> str:
    """Returns points that would be added as a bare figure, such as “+4”."""
    return f"{count:+}" if count else "0"


def tokens(count: int) -> str:
    return translate("Play", "%n inspiration token(s)", "", count)


def price(position: int) -> str:
    if position:
        return translate("Market", "costs {price}").format(price=position)
    return translate("Market", "free")


def taking(position: int) -> str:
    if position:
        return translate("Market", "Take for {price}").format(price=position)
    return translate("Market", "Take for free")


def dropping(position: int) -> str:
    if position:
        return translate("Hand", "Drop here to take it for %n token(s)", "", position)
    return translate("Hand", "Drop here to take it for free")


def by(name: str) -> str:
    if name == COMPUTER:
        return translate("Play", "by the computer")
    return translate("Play", "by {name}").format(name=name)


def cards_of(name: str) -> str:
    if name == COMPUTER:
        return translate("Hand", "The computer’s cards")
    return translate("Hand", "{name}’s cards").format(name=name)


def initial(name: str) -> str:
    """Returns the letter that stands for a name, or the digit of a name such as “Player 2”."""
    numbered = re.fullmatch(r".* ([0-9])", name)
    return numbered[1] if numbered else next(filter(str.isalnum, name), "").upper()[:1]


def side_by_side(notes: Iterable[str]) -> str:
    """Joins notes into one line. The dot between them takes the place of their full stops."""
    shown = [note for note in notes if note]
    return " · ".join(note.removesuffix(".") for note in shown) if shown[1:] else "".join(shown)


def ribbon_names(setup: Setup) -> list[str]:
    """Returns the scoring cards' names and “Bonus”, in the order of a player's ribbons."""
    return [*(describe(card.id).name for card in setup.scoring), translate("Play", "Bonus")]


def source_names(setup: Setup) -> list[str]:
    """Returns the name of each source of points, in the order of `points_by_source`."""
    return ribbon_names(setup) + [variants.name(Variant.COMMISSIONS)] * bool(setup.commissions)


def move_line(step: Step) -> str:
    """Says who has taken or painted what."""
    event, setup = step.event, step.before.setup
    name = VINCENT if event.seat is None else setup.seats[event.seat].name
    if isinstance(event, PaintingFinished):
        title = current_titles().of(event.painting)
        line = translate("Play", "{name} painted “{title}” for {points}.")
        return line.format(name=name, title=title, points=points(event.painting.points))
    title = current_titles().title([event.card])
    if event.paid:
        line = translate("Play", "{name} took “{title}” for %n token(s).", "", event.paid)
    else:
        line = translate("Play", "{name} took “{title}”.")
    return line.format(name=name, title=title)


def log_line(step: Step) -> str:
    """Words a move with all that came of it."""
    event, line = step.event, move_line(step)
    if isinstance(event, PaintingFinished):
        return " ".join([line, *variants.remarks(event.painting)])
    if event.lost:
        line += " " + translate("Play", "%n card(s) left the game.", "", len(event.lost))
    if event.collected:
        line += " " + translate("Play", "%n token(s) lay on it.", "", event.collected)
    return line


def headline(state: State) -> str:
    winners = outcome.winners(state)
    if len(state.players) == 1:
        pattern = translate("Play", "{names} scores {points}")
    elif len(winners) == 1:
        pattern = translate("Play", "{names} wins with {points}")
    else:
        pattern = translate("Play", "{names} share the win with {points}")
    names = listed([state.players[seat].name for seat in winners])
    total = translate("Play", "%n point(s)", "after “with”", state.points(winners[0]))
    return pattern.format(
        names=names, points=total if len(state.players) > 1 else points(state.points(0))
    )


def tie_break(state: State) -> str:
    """Words how a tie on points ended. It is empty if there was none."""
    leaders, winners = outcome.leaders(state), outcome.winners(state)
    if len(leaders) == 1:
        return ""
    if leaders == winners:
        return translate("Play", "Level on points and on inspiration tokens.")
    held = sorted((state.players[seat] for seat in leaders), key=lambda player: -player.tokens)
    counts = ", ".join(f"{player.name} {player.tokens}" for player in held)
    pattern = translate("Play", "Level on points, so inspiration tokens decide: {counts}.")
    return pattern.format(counts=counts)


def exhibition_heading(state: State, audience_award: PaintingPlace | None) -> str:
    if not audience_award:
        return translate("Play", "The exhibition")
    return translate("Play", "The audience award goes to “{title}” by {name}").format(
        title=current_titles().of(state.exhibition[audience_award]),
        name=state.players[audience_award.seat].name,
    )


def background_name(background: str) -> str:
    if own := shelf.find(background):
        return own.label.word
    background = background_shown_for(background)
    return {
        "attic": translate("Background", "Attic"),
        "autumn": translate("Background", "Autumn"),
        "canal": translate("Background", "Canal"),
        "cavern": translate("Background", "Cavern"),
        "city": translate("Background", "Rooftops"),
        "clouds": translate("Background", "Clouds"),
        "dawn": translate("Background", "Dawn"),
        "desert": translate("Background", "Desert"),
        "forest": translate("Background", "Forest"),
        "jungle": translate("Background", "Jungle"),
        "lavender": translate("Background", "Lavender"),
        "meadow": translate("Background", "Meadow"),
        "moor": translate("Background", "Moor"),
        "night": translate("Background", "Northern lights"),
        "reef": translate("Background", "Reef"),
        "sea": translate("Background", "Sea"),
        "snow": translate("Background", "Snow"),
        "space": translate("Background", "Outer space"),
        "terraces": translate("Background", "Terraces"),
        "theatre": translate("Background", "Theatre"),
    }.get(background, background)
