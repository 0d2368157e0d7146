"""What a server sends is read as warily as a stranger's game file."""

import json
import random
from dataclasses import replace

import pytest

from kunstwerk_qt.network import trust
from kunstwerk_qt.network.ticket import Outlook, Ticket
from kunstwerk_qt.network.trust import BadAnswer
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from tests.garbling import garbled_bytes, garbled_value
from tests.network.reports import report_of
from tests.support import BOTH, CASES, best_played, new_game, take, with_computers


def read(report, here=(0,)):
    body = report if isinstance(report, bytes) else json.dumps(report).encode()
    return trust.read_game(trust.read_report(body), "abc", here)


def test_the_game_gets_this_devices_id_and_knows_who_plays_elsewhere():
    saved = read(report_of(best_played(3).up_to(9)), here=(0, 2))
    assert saved.game_id == "table-abc-02"
    assert [seat.elsewhere for seat in saved.game.setup.seats] == [False, True, False]
    assert game_file.from_bytes(game_file.to_bytes(saved)).game.setup.hosted


def test_a_server_cannot_hand_out_stars_a_streak_an_easel_or_another_games_id():
    report = report_of(best_played())
    honest = read(report)
    report["game"] |= {"daily": "2026-01-01", " Career_Stage": 3, "GAME_ID": "other", "note": "x"}
    report["game"] |= {"drafts": [{"layers": [None] * 3}] * 2, "Played_Elsewhere": []}
    assert game_file.to_bytes(read(report)) == game_file.to_bytes(honest)


def changed(game, /, **fields):
    return report_of(game) | fields


def with_game_fields(game, **fields):
    return changed(game, game=report_of(game)["game"] | fields)


VOTE = {
    "people": [0, 1],
    "candidates": [[0, 0], [1, 0]],
    "waiting": [0],
    "cast": [],
    "run_off": False,
}


@pytest.mark.parametrize(
    ("report", "reason"),
    [
        (b"<html>", BadAnswer.STRANGE),
        (b"[" * 10**5, BadAnswer.STRANGE),
        ({"protocol": 2}, BadAnswer.NEWER),
        ({"protocol": 0}, BadAnswer.OLDER),
        (with_game_fields(new_game(), version=99), BadAnswer.NEWER),
        (with_game_fields(new_game(), moves=[{"take": 9}]), BadAnswer.STRANGE),
        (with_game_fields(new_game(1, vincent=True), moves=[{"take": 0}]), BadAnswer.STRANGE),
        (report_of(new_game(1, mode=Mode.PUZZLE)), BadAnswer.STRANGE),
        (report_of(with_computers(new_game(), "master", None)), BadAnswer.STRANGE),
        (changed(new_game(), seat=2), BadAnswer.STRANGE),
        (changed(new_game(), game=report_of(new_game(3))["game"]), BadAnswer.STRANGE),
        (changed(new_game(), vote=VOTE), BadAnswer.STRANGE),
        (changed(best_played(), vote=VOTE | {"candidates": [[4, 0]]}), BadAnswer.STRANGE),
        (changed(best_played(), vote=VOTE | {"candidates": [[0, 0], [0, 1]]}), BadAnswer.STRANGE),
        (changed(best_played(), rematch="../x"), BadAnswer.STRANGE),
    ],
    ids=lambda _: "",
)
def test_what_no_table_would_send_is_refused(report, reason):
    with pytest.raises(BadAnswer) as refusal:
        read(report)
    assert refusal.value.message.template == reason


def test_a_view_continues_only_one_of_the_same_table():
    def view(game):
        return read(report_of(game)).game

    game = best_played(variants=BOTH)
    assert all(trust.continues(view(game), view(game.up_to(n))) for n in (0, 7, 20, 99))
    renamed = replace(
        game.setup, seats=(game.setup.seats[0], replace(game.setup.seats[1], name="X"))
    )
    others = game.up_to(3), best_played(seed=2, variants=BOTH), game.with_setup(renamed)
    assert not any(trust.continues(view(other), view(game.up_to(7))) for other in others)
    assert not trust.continues(view(take(new_game(), 1)), view(take(new_game(), 0)))


@pytest.mark.endurance(short=1, long=100)
def test_fuzzed_reports_are_read_or_refused(seed):
    chance, outcomes = random.Random(seed), set()
    game = best_played(variants=BOTH)
    sound = [report_of(game.up_to(12)), changed(game, vote=VOTE)]
    for _ in range(400):
        body = json.dumps(garbled_value(chance.choice(sound), chance)).encode()
        try:
            outcomes.add(
                len(
                    read(
                        garbled_bytes(body, chance) if chance.random() < 0.2 else body
                    ).game.setup.seats
                )
            )
        except BadAnswer:
            outcomes.add(None)
    assert outcomes == {None, 2}


def test_a_ticket_of_version_1_opens_whole():
    written = (CASES / "tables" / "ticket-v1.json").read_bytes()
    ticket = Ticket.model_validate_json(written)
    assert json.loads(ticket.model_dump_json()) == json.loads(written)
    assert (ticket.seats, ticket.outlook, ticket.own_server) == ((0,), Outlook.YOUR_TURN, True)
    saved = game_file.from_text(ticket.game)
    assert [seat.elsewhere for seat in saved.game.setup.seats] == [False, True, True]
    assert (len(saved.game.steps), len(saved.drafts[0].stack)) == (16, 2)
