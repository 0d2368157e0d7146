"""A guest's window beside servers that lie, stall or lose answers."""

import random
import threading

import pytest

from kunstwerk_qt.ui.remote import listener, outbox
from kunstwerk_qt.ui.table import layout
from tests.garbling import garbled_value
from tests.network.reports import report_of
from tests.server.serving import ANNA, FREE
from tests.support import BOTH, best_played, new_game
from tests.ui.driver import until
from tests.ui.guest_driver import arrive, join, move, paste, prompt, send_move
from tests.ui.mock_server import as_json, stranger

SEAT = f"/#table=abc&seat={'k' * 22}"


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((200, {}, b"<html>A router's page</html>"), "not that of a Kunstwerk table"),
        ((404, {}, b"Not found"), "not that of a Kunstwerk table"),
        (as_json(report_of(new_game()) | {"more": " " * 2**21}), "not that of a Kunstwerk table"),
        (as_json({"protocol": 2}), "needs a newer Kunstwerk"),
        (
            as_json({"error": "Send {money} to me"}, 409),
            "The server has refused this (status 409).",
        ),
        ((502, {}, b"Bad gateway"), "There is no answer from 127.0.0.1."),
        ((200, {"Content-Length": 999}, b"{"), "There is no answer from 127.0.0.1."),
    ],
    ids=lambda _: "",
)
def test_a_strange_answer_is_named_in_the_games_own_words(launch, reply, words):
    ui = launch()
    with stranger(lambda _: reply) as address:
        ui.click((scene := paste(ui, address + SEAT)).enter)
        until(lambda: "Connecting" not in scene.status())
    assert words in scene.status()
    assert ui.recent_games() == []


def test_a_redirect_does_not_get_the_key(launch):
    ui, reached = launch(), []
    with (
        stranger(reached.append) as other,
        stranger(lambda _: (307, {"Location": other}, b"")) as address,
    ):
        ui.click((scene := paste(ui, address + SEAT)).enter)
        until(lambda: "not that of a Kunstwerk table" in scene.status())
    assert reached == []


@pytest.mark.endurance(short=1, long=20)
def test_fuzzed_news_never_breaks_the_table(launch, monkeypatch, seed):
    monkeypatch.setattr(listener, "REST", 1)
    monkeypatch.setattr(listener, "RETRIES", (1,))
    chance, game, asked = random.Random(seed), best_played(variants=BOTH), []

    def answer(request):
        asked.append(request.path)
        report = report_of(game.up_to(min(len(asked) // 6, len(game.steps) - 1)))
        honest = len(asked) < 3 or len(asked) > 200 or chance.random() < 0.3
        return as_json(report if honest else garbled_value(report, chance))

    with stranger(answer) as address:
        ui = join(launch(), address + SEAT)
        until(lambda: len(asked) > 205 and ui.match)
        arrive(ui)
        until(lambda: ui.match and ui.match.game.moves == game.moves[:-1])
        ui.assert_scene_equals_model()
        ui.close_game()


def test_a_move_and_a_claim_whose_answers_are_lost_count_once(launch, server, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY", 10)
    table, lost, let_through = server.open(FREE, ANNA), [], threading.Event()

    def relay(request):
        key = request.headers["Authorization"].split()[1]
        if request.path.endswith("/moves"):
            let_through.wait(60)
        answer = server.ask(request.command, request.path, key, request.body or None)
        if request.command == "POST" and lost.count(request.path) < 5:
            lost.append(request.path)
            return None
        return answer.status, {}, answer.body

    with stranger(relay) as address:
        ui = launch()
        scene = paste(ui, str(table.invitation).replace(server.link.address, address))
        ui.type_into(scene.name, "Ben")
        while ui.scene is scene:
            ui.click(scene.enter)
            until(lambda: ui.scene is not scene or "no answer" in scene.status())
        send_move(arrive(ui))
        until(lambda: prompt(ui) == "Ben: Your move is on its way…")
        ui.drag(layout.market_slot(1), layout.HAND)
        ui.assert_scene_equals_model()
        let_through.set()
        until(lambda: len(lost) == 10 and ui.match.game.steps)
        table.play(1)
        move(ui)
        ui.close_game()
    assert [move.position for move in table.game().moves[::2]] == [0, 0]
