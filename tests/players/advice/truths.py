"""Reads an exact reason as a player would, and checks each of its claims with the rules alone."""

import re
from dataclasses import replace

from kunstwerk_qt.players.advice.contrast import painting_for
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Bonus, Element, visible_face
from kunstwerk_qt.rules.moves import Paint


def check_contrast(state, better, worse, words):
    one, other = (_painting(state, move) for move in (better, worse))
    clue, gains = words.removesuffix(".").split(": ")
    credited = gains.split(". Also ")[0].split(", ")
    said = {name: int(points) for name, points in map(str.split, re.split(r", |\. Also ", gains))}
    true = {
        name: points - _earned(state, other)[name] for name, points in _earned(state, one).items()
    }
    assert said == {name: points for name, points in true.items() if points}
    assert sum(said.values()) == one.points - other.points > 0
    assert next(iter(said.values())) == max(said.values())
    assert _holds(clue, one, other), words
    for name, points in map(str.split, credited[1:] if "earns more" not in clue else ()):
        award = one.awards[list(true).index(name)]
        counted = {_top_card(one, spot.position).id for spot in award.verdict.spots}
        assert int(points) > 0 and re.search("“(.*)”", clue)[1] in counted, words


def _top_card(painting, place):
    return [card for card in painting.stack if card.face[place]][-1]


def _painting(state, move):
    """Returns a move's painting. That of a take has to be the best that the hand then allows."""
    painting = painting_for(state, move)
    if not isinstance(move, Paint):
        after = replace(turns.apply(state, move)[0], seat=state.seat, vincents_turn=False)
        paints = (own for own in turns.legal_moves(after) if isinstance(own, Paint))
        assert painting.points == max(turns.painting_of(after, own).points for own in paints)
    return painting


def _earned(state, painting):
    names = [*(card.id for card in state.setup.scoring), "bonus"]
    earned = {name: award.points for name, award in zip(names, painting.awards, strict=True)}
    return earned | {"commissions": painting.commission.points if painting.commission else 0}


def _holds(clue, one, other):
    face, poorer = visible_face(one.stack), visible_face(other.stack)
    named = re.search("“(.*)”", clue)
    card = next((own for own in one.stack if named and own.id == named[1]), None)
    element = next(
        (own for own in Element if re.search(rf"\b{own}\b", re.sub("“.*”", "", clue))), None
    )
    symbol = Bonus[element.name] if "bonus" in clue else element
    above = one.stack[one.stack.index(card) + 1 :] if card else ()
    shown = [at for at in range(5) if card and card.face[at] and not any(c.face[at] for c in above)]
    places = [at for at in shown if face[at].count(symbol) > poorer[at].count(symbol)]

    def count(of):
        wanted = [symbol] if symbol else list(Element)
        return sum(own in wanted for swatch in of for own in swatch)

    claims = {
        "brings the missing": places and not count(poorer),
        "brings another": places and count(face) > count(poorer) > 0,
        "brings a bonus": places and count(face) > count(poorer),
        "stays in view": places and card in other.stack,
        "in the right place": places,
        "fills an empty swatch": any(not poorer[at] for at in shown),
        "No extra": count(face) < count(poorer),
        "a patron wants": one.commission and not other.commission,
        "earns more": one.points > other.points,
    }
    (holds,) = (own for claim, own in claims.items() if claim in clue)
    return holds
