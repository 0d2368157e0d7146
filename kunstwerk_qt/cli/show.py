"""kunstwerk show"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from kunstwerk_qt.rules import outcome, solo
from kunstwerk_qt.rules.message import KunstwerkError
from kunstwerk_qt.rules.scoring import FIELDS
from kunstwerk_qt.rules.state import VINCENT, Player, State
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.titles import titles

SUMMARY = "Replay game files and print the standing."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per file")


def run(options: argparse.Namespace) -> int:
    status = 0
    for path in options.files:
        try:
            state = game_file.load(path).game.state
        except KunstwerkError as error:
            status = 1
            if options.json:
                print(json.dumps({"error": str(error)}, ensure_ascii=False))
            else:
                print(f"{path}: {error}", file=sys.stderr)
        else:
            if options.json:
                print(json.dumps(_as_json(state), ensure_ascii=False))
            else:
                print(f"{path}: " + "\n".join(_as_lines(state)))
    return status


def _as_json(state: State) -> dict[str, object]:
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
            }
            for seat, player in enumerate(state.players)
        ],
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
    yield "Market: " + ", ".join(
        f"{offer.card.id} (+{offer.tokens})" if offer.tokens else offer.card.id
        for offer in state.market
    )
    for seat, player in enumerate(state.players):
        yield f"{player.name}: points {state.points(seat)}, tokens {player.tokens}"
        yield "  Ribbons: " + ", ".join(f"{name} {n}" for name, n in _ribbons(player).items())
        yield "  Hand: " + (", ".join(card.id for card in player.hand) or "empty")
        for painting in player.paintings:
            yield f"  Painting: {titles('en').title(painting.stack)} (+{painting.points})"
    if state.setup.vincent:
        yield f"{VINCENT}: tokens {state.vincents_tokens}"
    if rating := solo.rating(state):
        yield f"Rating: {rating}"


def _ribbons(player: Player) -> dict[str, int]:
    *coloured, grey = player.ribbons
    return dict(zip(FIELDS, coloured, strict=False)) | {"bonus": grey}
