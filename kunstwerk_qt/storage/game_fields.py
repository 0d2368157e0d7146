"""Lays a saved game out as the fields of its file, which `schema.GameFile` describes.

They are plain values and not models, since a server lays a game out twice at each move.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache

from kunstwerk_qt.rules.cards import POSITIONS, Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.own_cards import is_own
from kunstwerk_qt.rules.seats import Assistance
from kunstwerk_qt.rules.setup import Commission, Setup
from kunstwerk_qt.storage.saved_game import FORMAT, SavedGame

Fields = dict[str, object]


def of_game(saved: SavedGame) -> Fields:
    """Returns the known fields. Their parts may be shared, so they must not be changed."""
    game, setup, award = saved.game, saved.game.setup, saved.audience_award
    off_for_all = _off_for_all(setup)
    players = [_of_player(saved, seat, off_for_all) for seat in range(len(setup.seats))]
    return _given(
        format=FORMAT,
        version=_lowest_version(saved, players),
        mode=setup.mode,
        vincent=setup.vincent,
        mirror=setup.mirror or None,
        seed=setup.seed,
        game_id=saved.game_id,
        scenario=setup.scenario,
        goal=setup.goal,
        daily=setup.daily and setup.daily.isoformat(),
        daily_catch_up=setup.catch_up or None,
        career_stage=setup.stage,
        aids=sorted(saved.aids) or None,
        switched_off=sorted(off_for_all) or None,
        played_elsewhere=[n for n, seat in enumerate(setup.seats) if seat.elsewhere] or None,
        players=players,
        scoring=[{"card": card.id, "points": list(card.points)} for card in setup.scoring],
        deck=[*map(of_card, setup.deck)],
        backgrounds=list(setup.backgrounds),
        background_subjects=dict(
            zip(setup.backgrounds, _words(setup.background_subjects), strict=False)
        )
        or None,
        commissions=[*map(of_commission, setup.commissions)] or None,
        moves=[of_move(step.move) for step in game.steps],
        undone=[*map(of_move, game.undone)] or None,
        drafts=[*map(_of_draft, saved.drafts)] or None,
        audience_award=award and {"player": award.seat, "painting": award.number},
    )


def of_move(move: Move) -> Fields:
    if not isinstance(move, Paint):
        return {"take" if isinstance(move, Take) else "vincent": move.position}
    return _given(
        paint=list(move.cards), background=move.background, mirrored=move.mirrored, title=move.title
    )


def _given(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def _words(values: Iterable[Enum]) -> list[str]:
    """Returns plain strings, which are written many times faster than enums."""
    return [value.value for value in values]


@lru_cache(maxsize=512)
def of_card(card: Card) -> Fields:
    filled = {name: _words(card.face[at]) for name, at in POSITIONS.items() if card.face[at]}
    subjects = _words(card.subjects) or None
    return _given(id=card.id, swatches=filled, subjects=subjects, picture=card.picture)


@lru_cache(maxsize=64)
def of_commission(commission: Commission) -> Fields:
    return {"id": commission.id, "wants": _words(commission.wants), "points": commission.points}


def _of_draft(draft: Draft) -> Fields:
    return _given(
        layers=[card.id if card else None for card in draft.layers],
        background=draft.background,
        mirrored=draft.mirrored,
        title=draft.title,
    )


def _off_for_all(setup: Setup) -> frozenset[Assistance]:
    off = [setup.seats[seat].switched_off for seat in setup.people]
    return frozenset.intersection(*off) if off else frozenset()


def _of_player(saved: SavedGame, number: int, off_for_all: frozenset[Assistance]) -> Fields:
    seat = saved.game.setup.seats[number]
    return _given(
        name=seat.name,
        computer=seat.computer,
        colour=seat.colour,
        rival=seat.rival,
        strength=seat.strength,
        head_start=seat.head_start or None,
        aids=sorted(saved.aids_of(number) - saved.aids) or None,
        switched_off=sorted(() if seat.computer else seat.switched_off - off_for_all) or None,
    )


def _lowest_version(saved: SavedGame, players: Sequence[Fields]) -> int:
    """Returns the first version that holds all of a game, so that no release drops a part."""
    game = saved.game
    paints = (move for move in (*game.moves, *game.undone) if isinstance(move, Paint))
    titled = any(move.title for move in paints) or any(draft.title for draft in saved.drafts)
    by_seat = {"head_start", "aids", "switched_off", "strength"}
    drawn = any(card.picture for card in game.setup.deck) or any(
        map(is_own, game.setup.backgrounds)
    )
    if titled or drawn or any(own.keys() & by_seat for own in players):
        return 3
    return 2 if game.setup.variants else 1
