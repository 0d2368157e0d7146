"""Describes what the table shows in whole sentences, for screen readers and tooltips."""

from collections.abc import Sequence
from functools import lru_cache

from kunstwerk_qt.rules.cards import Card, Element, Face, Symbol, visible_face
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.scoring import POINTS_PER_BONUS_RIBBON, Award, ScoringCard
from kunstwerk_qt.rules.seats import Colour
from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.rules.state import Painting, State
from kunstwerk_qt.wording import play, solo, variants
from kunstwerk_qt.wording.language import current_language, current_titles, listed, translate
from kunstwerk_qt.wording.scoring_cards import describe
from kunstwerk_qt.wording.verdicts import award_reason, element_name, without_marks


def sentences(*parts: str) -> str:
    """Joins the parts that are not empty for a screen reader, each with an ending."""
    plain = filter(None, map(without_marks, parts))
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in plain)


def swatch_name(position: int) -> str:
    return (
        translate("Spoken", "red"),
        translate("Spoken", "yellow"),
        translate("Spoken", "green"),
        translate("Spoken", "blue"),
        translate("Spoken", "purple"),
    )[position]


def colour_name(colour: Colour | None) -> str:
    return {
        None: "",
        Colour.GOLD: translate("Spoken", "gold"),
        Colour.MINT: translate("Spoken", "mint"),
        Colour.ROSE: translate("Spoken", "rose"),
        Colour.SKY: translate("Spoken", "sky blue"),
        Colour.LILAC: translate("Spoken", "lilac"),
    }[colour]


def layer_name(layer: int) -> str:
    return (
        translate("Spoken", "Bottom layer"),
        translate("Spoken", "Middle layer"),
        translate("Spoken", "Top layer"),
    )[layer]


def short_layer_name(layer: int) -> str:
    names = translate("Easel", "bottom"), translate("Easel", "middle"), translate("Easel", "top")
    return names[layer]


def face(shown: Face) -> str:
    return "; ".join(
        f"{swatch_name(position)}: {listed([_symbol(symbol) for symbol in swatch])}"
        for position, swatch in enumerate(shown)
        if swatch
    )


def stack(cards: Sequence[Card]) -> str:
    return _stack(tuple(cards), current_language()) if cards else ""


@lru_cache(maxsize=256)
def _stack(cards: tuple[Card, ...], language: str) -> str:
    """Describes a stack. It is cached, as every move of the focus words each card on the table."""
    subjects = variants.shows(subject for card in cards for subject in card.subjects)
    details = "; ".join(filter(None, (face(visible_face(cards)), subjects)))
    return f"{current_titles().title(cards)} ({details})"


def offer(state: State, position: int) -> str:
    offered = state.market[position]
    price = translate("Spoken", "Costs %n token(s)", "", position)
    return sentences(
        translate("Spoken", "Market {number}").format(number=position + 1),
        stack([offered.card]),
        price if position else translate("Spoken", "Free"),
        tokens_on_card(offered.tokens) if offered.tokens else "",
    )


def tokens_on_card(count: int) -> str:
    return translate("Spoken", "%n token(s) lie here, for whoever takes this card", "", count)


def ribbons(count: int) -> str:
    return translate("Scoring", "%n ribbon(s)", "", count)


def bonus_rule() -> str:
    pattern = translate("Spoken", "Bonus symbols earn grey ribbons, worth {points} each")
    return pattern.format(points=play.points(POINTS_PER_BONUS_RIBBON))


def earnings(name: str, count: int, points: int) -> str:
    return f"{name}: {ribbons(count)}, {play.points(points)}"


def award(name: str, earned: Award, shown: Face) -> str:
    if earned.ribbons:
        return earnings(name, earned.ribbons, earned.points)
    return f"{name}: {without_marks(award_reason(earned, shown))}"


def preview(state: State, seat: int, draft: Draft) -> str:
    if not draft.stack:
        return translate("Spoken", "The easel is empty")
    shown = draft.as_painting(state, seat)
    cards, awards, total = shown.stack, shown.awards, play.points(shown.points)
    return sentences(
        translate("Spoken", "On the easel: {painting}").format(painting=stack(cards)),
        translate("Spoken", "It would earn {points}").format(points=total),
        *(
            earnings(name, earned.ribbons, earned.points)
            for name, earned in zip(play.ribbon_names(state.setup), awards, strict=True)
            if earned.ribbons
        ),
        *variants.remarks(shown),
    )


def standing(state: State, seat: int) -> list[str]:
    """Returns a player's standing in lines: the total, each source of points, and the tokens."""
    player, head_start = state.players[seat], state.setup.seats[seat].head_start
    commissions = [variants.name(Variant.COMMISSIONS)] * bool(state.setup.commissions)
    rows = zip(
        play.ribbon_names(state.setup), player.ribbons, state.points_by_colour(seat), strict=True
    )
    return [
        f"{player.name}: {play.points(state.points(seat))}",
        *[solo.head_start(head_start)] * bool(head_start),
        *(earnings(*row) for row in rows),
        *(f"{name}: {play.points(state.points_by_source(seat)[-1])}" for name in commissions),
        play.tokens(player.tokens),
    ]


def point_table(card: ScoringCard) -> list[str]:
    return [f"{ribbons(n)}: {play.points(points)}" for n, points in enumerate(card.points, 1)]


def scoring_card(card: ScoringCard) -> str:
    return sentences(describe(card.id).name, describe(card.id).line, *point_table(card))


def painting(shown: Painting, painter: str) -> str:
    return f"{current_titles().of(shown)}, {play.by(painter)}, {play.points(shown.points)}"


def _symbol(symbol: Symbol) -> str:
    if isinstance(symbol, Element):
        return element_name(symbol)
    return translate("Spoken", "bonus for {element}").format(element=element_name(symbol.element))
