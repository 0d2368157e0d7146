"""`kunstwerk study`: prints a numbered study with its answers."""

import argparse
import json

from kunstwerk_qt.cli import notation
from kunstwerk_qt.content import studies
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.players.advice.study import Study, StudyKind
from kunstwerk_qt.rules.cards import POSITIONS, Card
from kunstwerk_qt.rules.seats import Seat
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.storage import game_fields
from kunstwerk_qt.storage.saved_game import SavedGame

TASKS = {
    StudyKind.STACK: "Find the stack that earns most.",
    StudyKind.TAKE: "Take the card that makes the best painting.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("number", type=int, metavar="N", help="the study's number, from 1")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")


def run(options: argparse.Namespace) -> int:
    if not (stored := studies.installed().get(options.number)):
        pattern = "There is no study {number}. They are numbered from 1 to {last}."
        error = KunstwerkError(pattern, number=options.number, last=len(studies.installed()))
        if not options.json:
            raise error
        print(json.dumps({"error": str(error)}))
        return 1
    study = Study(stored.game(Seat("Player 1")), StudyKind(stored.kind))
    number, rating, card, _ = stored.listing
    if options.json:
        report = {"number": number, "kind": study.kind, "rating": rating, "card": card}
        report |= {"game": game_fields.of_game(SavedGame(study.game)), "points": study.points}
        print(json.dumps(report | {"answers": [*map(game_fields.of_move, study.answers)]}))
        return 0
    state = study.game.state
    print(f"Study {number}, rated about {rating}: {TASKS[study.kind]}")
    print(*_position(state, study.kind), sep="\n")
    print(f"Answers, for {study.points} points:")
    print(*(f"  {notation.in_words(state, move)}" for move in study.answers), sep="\n")
    return 0


def _position(state: State, kind: StudyKind) -> list[str]:
    setup, player = state.setup, state.player
    held = zip(setup.scoring, player.ribbons, strict=False)
    lines = ["Ribbons held: " + ", ".join(f"{card.id} {count}" for card, count in held)]
    lines.append(f"Tokens: {player.tokens}" + ", and the mirror is in play" * setup.mirror)
    if backgrounds := commissions.allowed_backgrounds(state, state.seat):
        wanted = (", ".join(own.wants) for own in commissions.open_commissions(state))
        shown = (f"{own} ({commissions.subject_of(setup, own)})" for own in backgrounds)
        lines += [f"Commissions: {'; '.join(wanted)}", f"Backgrounds: {', '.join(shown)}"]
    lines += ["Hand:", *(f"  {_card(card)}" for card in player.hand)]
    if kind is StudyKind.TAKE:
        lines.append("Market:")
        for position, offer in enumerate(state.market):
            lines.append(
                f"  {position} {_card(offer.card)}"
                + f"; tokens {offer.tokens}" * bool(offer.tokens)
            )
    return lines


def _card(card: Card) -> str:
    swatches = (
        f"{name} {' '.join(card.face[at])}" for name, at in POSITIONS.items() if card.face[at]
    )
    return f"{card.id}: {', '.join(swatches)}" + f" ({', '.join(card.subjects)})" * bool(
        card.subjects
    )
