"""Puts an advantage into the game's own terms: cards, symbols and scoring cards."""

from functools import reduce

from kunstwerk_qt.message import QT_TRANSLATE_NOOP, Message
from kunstwerk_qt.players.advice.advantages import Advantage, Cause
from kunstwerk_qt.players.advice.contrast import Contrast, Merit
from kunstwerk_qt.players.advice.plain_facts import Gain
from kunstwerk_qt.players.baseline import best_stack, choose
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Bonus, visible_face
from kunstwerk_qt.rules.moves import Move, Paint
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import mirror

CLUES = {
    Merit.MISSING: QT_TRANSLATE_NOOP("Message", "“{card}” brings the missing {element}"),
    Merit.MORE: QT_TRANSLATE_NOOP("Message", "“{card}” brings another {element}"),
    Merit.BONUS: QT_TRANSLATE_NOOP("Message", "“{card}” brings a bonus for {element}"),
    Merit.UNCOVERED: QT_TRANSLATE_NOOP("Message", "The {element} on “{card}” stays in view"),
    Merit.PLACED: QT_TRANSLATE_NOOP("Message", "“{card}” has a {element} in the right place"),
    Merit.FILLED: QT_TRANSLATE_NOOP("Message", "“{card}” fills an empty swatch"),
    Merit.NO_SURPLUS: QT_TRANSLATE_NOOP("Message", "No extra {element} shows"),
    Merit.COMMISSION: QT_TRANSLATE_NOOP("Message", "The picture has all that a patron wants"),
}
BONUS_UNCOVERED = QT_TRANSLATE_NOOP("Message", "The bonus for {element} on “{card}” stays in view")
NO_ELEMENT_TOO_MANY = QT_TRANSLATE_NOOP("Message", "No extra element shows")
EARNS_MORE = QT_TRANSLATE_NOOP("Message", "The stack earns more")
BONUS = QT_TRANSLATE_NOOP("Message", "bonus")
BONUS_RIBBONS = QT_TRANSLATE_NOOP("Message", "bonus ribbons")
COMMISSIONS = QT_TRANSLATE_NOOP("Message", "commissions")
ALSO = QT_TRANSLATE_NOOP("Message", "{why}. Also {gains}")
IN_ALL = QT_TRANSLATE_NOOP("Message", "{why}. That makes {better}, against {worse}")
ALLOWS = QT_TRANSLATE_NOOP("Message", "It allows a better painting. {why}")
GIVES_UP = QT_TRANSLATE_NOOP("Message", "It earns only {better} now, not {worse}. {why}")

AVERAGE = QT_TRANSLATE_NOOP("Message", "{better} points on average, instead of {worse}")
WITH_CHANCES = {
    Cause.THIS_PAINTING: QT_TRANSLATE_NOOP("Message", "Better chances with {source}: {average}"),
    Cause.LATER_PAINTINGS: QT_TRANSLATE_NOOP(
        "Message", "Better chances later on with {source}: {average}"
    ),
    Cause.TOKENS: QT_TRANSLATE_NOOP(
        "Message", "More tokens, and so better chances with {source}: {average}"
    ),
    Cause.OPPONENT: QT_TRANSLATE_NOOP(
        "Message", "It leaves {name} worse chances with {source}: {average}"
    ),
}
WITHHOLDS = QT_TRANSLATE_NOOP(
    "Message", "Without “{card}”, {name} has worse chances with {source}: {average}"
)
# These are for a difference that is spread so thinly that no source stands out.
WITHOUT_CHANCES = {
    Cause.THIS_PAINTING: QT_TRANSLATE_NOOP(
        "Message", "This painting earns a little more all round: {average}"
    ),
    Cause.LATER_PAINTINGS: QT_TRANSLATE_NOOP(
        "Message", "The later paintings earn a little more all round: {average}"
    ),
    Cause.TOKENS: QT_TRANSLATE_NOOP(
        "Message", "It leaves more tokens for later: {better}, against {worse}"
    ),
    Cause.OPPONENT: QT_TRANSLATE_NOOP("Message", "{name} ends a little lower all round: {average}"),
}

CLOSE = QT_TRANSLATE_NOOP("Message", "It is a close call: you would do about as well {other}.")
WITH_CARD = QT_TRANSLATE_NOOP("Message", "with “{card}”")
WITH_RICHEST = QT_TRANSLATE_NOOP("Message", "with the stack that earns most now")
WITH_UNTURNED = QT_TRANSLATE_NOOP("Message", "with the best stack that turns no card")
WITH_SECOND_CHOICE = QT_TRANSLATE_NOOP("Message", "with the master’s second choice")
WITH_EQUAL = QT_TRANSLATE_NOOP("Message", "with another stack that earns as much now")
WITH_PLAYED = QT_TRANSLATE_NOOP("Message", "with the move that was played")
BY_PAINTING = QT_TRANSLATE_NOOP("Message", "by painting now")


def why(state: State, advantage: Advantage) -> Message:
    """Returns the sentence that speaks for the better move."""
    return Message("{why}.", {"why": _why(state, advantage)})


def compared(state: State, advantage: Advantage, other: Message) -> Message:
    """Returns that sentence for a reader who does not see the worse move. `other` names it."""
    said = _why(state, advantage)
    if advantage.contrast:
        better, worse = advantage.figures
        said = Message(IN_ALL, {"why": said, "better": better, "worse": worse})
    return Message("{why} {other}.", {"why": said, "other": other})


def of_contrast(state: State, contrast: Contrast) -> Message:
    """Returns what decides between two paintings, and what each source earns more or less."""
    return Message("{why}.", {"why": _contrast(state, contrast)})


def alternative(state: State, move: Move, other: Move) -> Message:
    """Names the other move, which is the greedy one or else the master's second choice."""
    if not isinstance(other, Paint):
        return Message(WITH_CARD, {"card": state.market[other.position].card})
    if not isinstance(move, Paint):
        return Message(BY_PAINTING)
    own, others = (turns.painting_of(state, each).points for each in (move, other))
    if own == others:
        return Message(WITH_EQUAL)
    if others == best_stack(state, state.player.hand)[0]:
        return Message(WITH_RICHEST)
    # The greedy player passes over the richest stack only to save the mirror's token.
    return Message(WITH_UNTURNED if other == choose(state) else WITH_SECOND_CHOICE)


def _why(state: State, advantage: Advantage) -> Message:
    better, worse = advantage.better, advantage.worse
    if contrast := advantage.contrast:
        said = _contrast(state, contrast)
        named = contrast.clue and contrast.clue.card
        by_the_take = named and state.position_of(mirror.upright(named)) is not None
        return said if isinstance(better, Paint) or by_the_take else Message(ALLOWS, {"why": said})
    said = _estimate(state, advantage)
    if isinstance(better, Paint) and isinstance(worse, Paint):
        own, other = (turns.painting_of(state, move).points for move in (better, worse))
        if own < other:
            return Message(GIVES_UP, {"better": own, "worse": other, "why": said})
    return said


def _estimate(state: State, advantage: Advantage) -> Message:
    figures: dict[str, object] = dict(zip(("better", "worse"), advantage.figures, strict=True))
    values = figures | {"average": Message(AVERAGE, figures)}
    if advantage.opponent is not None:
        values |= {"name": state.players[advantage.opponent].name, "card": advantage.card}
    if not advantage.chances:
        return Message(WITHOUT_CHANCES[advantage.cause], values)
    values["source"] = _source(state, advantage.chances.source, BONUS_RIBBONS)
    return Message(WITHHOLDS if advantage.card else WITH_CHANCES[advantage.cause], values)


def _contrast(state: State, contrast: Contrast) -> Message:
    """Names the clue with what it earns, and apart from that what else differs."""
    explained = contrast.explained
    said = Message("{clue}: {gains}", {"clue": _clue(contrast), "gains": _listed(state, explained)})
    others = [gain for gain in contrast.gains if gain not in explained]
    return Message(ALSO, {"why": said, "gains": _listed(state, others)}) if others else said


def _listed(state: State, gains: list[tuple[int, int]]) -> Message:
    each = (
        Message(
            "{source}\u00a0{points}", {"source": _source(state, source), "points": Gain(points)}
        )
        for source, points in gains
    )
    return reduce(lambda some, last: Message("{a}, {b}", {"a": some, "b": last}), each)


def _clue(contrast: Contrast) -> Message:
    if not (clue := contrast.clue):
        return Message(EARNS_MORE)
    template = CLUES[clue.merit]
    if clue.merit is Merit.NO_SURPLUS and not clue.element:
        template = NO_ELEMENT_TOO_MANY
    elif clue.merit is Merit.UNCOVERED and clue.spot:
        swatch = visible_face(contrast.better.stack)[clue.spot.position]
        template = BONUS_UNCOVERED if isinstance(swatch[clue.spot.row], Bonus) else template
    return Message(template, {"card": clue.card, "element": clue.element})


def _source(state: State, source: int, grey: str = BONUS) -> object:
    return [*state.setup.scoring, Message(grey), Message(COMMISSIONS)][source]
