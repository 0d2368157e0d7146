"""`kunstwerk show`: replays game files, and prints the standing of each."""

import argparse
from collections.abc import Iterator, Sequence

from kunstwerk_qt.cli import batch
from kunstwerk_qt.content import stages
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.progress.career import Star
from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.rules.scoring import FIELDS
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import VINCENT, Painting, Player, State
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage.saved_game import SavedGame

add_arguments = batch.add_arguments


def run(options: argparse.Namespace) -> int:
    return batch.run_on_files(options, _report)


def _report(saved: SavedGame) -> batch.Report:
    state = saved.game.state
    data, lines = _as_json(state), list(_as_lines(state))
    if stage := stages.stage_of(state.setup):
        data["stage"] = stage.number
        lines.append(f"Stage {stage.number}: {stages.installed()[stage.number].title['en']}")
        if state.over:
            earned = [
                star for star in Star if star in stages.stars_of(saved.game.state, saved.aids)
            ]
            data["stars"] = len(earned)
            lines.append(f"Stars: {len(earned)}" + f" ({', '.join(earned)})" * bool(earned))
    return data, lines


def _as_json(state: State) -> dict[str, object]:
    def listing(some: Sequence[Commission]) -> dict[str, object]:
        return {"commissions": [each.id for each in some]} if state.setup.commissions else {}

    standing: dict[str, object] = {
        "over": state.over,
        "market": [{"card": offer.card.id, "tokens": offer.tokens} for offer in state.market],
        "winners": outcome.winners(state),
        "players": [
            {
                "name": player.name,
                "tokens": player.tokens,
                "hand": [card.id for card in player.hand],
                "ribbons": dict.fromkeys(FIELDS, 0) | _ribbons(player),
                "points": state.points(seat),
                **listing(player.commissions),
            }
            for seat, player in enumerate(state.players)
        ],
        **listing(commissions.open_commissions(state)),
    }
    if rating := solo.rating(state):
        standing["rating"] = rating
    return standing


def _as_lines(state: State) -> Iterator[str]:
    if state.over:
        yield "won by " + " and ".join(state.players[s].name for s in outcome.winners(state))
    else:
        yield f"{VINCENT if state.vincents_turn else state.player.name} to move"
    cards = zip(FIELDS, state.setup.scoring, strict=False)
    yield "Scoring: " + ", ".join(f"{card.id} ({colour})" for colour, card in cards)
    if state.setup.variants:
        yield "Variants: " + ", ".join(sorted(state.setup.variants))
    for each in commissions.open_commissions(state):
        yield f"Commission: {each.id} wants {', '.join(each.wants)} (+{each.points})"
    yield "Market: " + ", ".join(
        f"{offer.card.id} (+{offer.tokens})" if offer.tokens else offer.card.id
        for offer in state.market
    )
    for seat, player in enumerate(state.players):
        yield f"{player.name}: points {state.points(seat)}, tokens {player.tokens}"
        if head_start := state.setup.seats[seat].head_start:
            yield f"  Head start: {head_start}"
        yield "  Ribbons: " + ", ".join(f"{name} {n}" for name, n in _ribbons(player).items())
        yield "  Hand: " + (", ".join(card.id for card in player.hand) or "empty")
        if own := commissions.allowed_backgrounds(state, seat):
            named = (f"{name} ({commissions.subject_of(state.setup, name)})" for name in own)
            yield "  Backgrounds: " + ", ".join(named)
        yield from map(_painting, player.paintings)
    if state.setup.vincent:
        yield f"{VINCENT}: tokens {state.vincents_tokens}"
    if rating := solo.rating(state):
        yield f"Rating: {rating}"


def _painting(painting: Painting) -> str:
    turned = f", with {painting.mirrored.id} turned over" if painting.mirrored else ""
    won = f", wins {painting.commission.id}" if painting.commission else ""
    return f"  Painting: {titles('en').of(painting)} (+{painting.points}){turned}{won}"


def _ribbons(player: Player) -> dict[str, int]:
    *coloured, grey = player.ribbons
    return dict(zip(FIELDS, coloured, strict=False)) | {"bonus": grey}
