"""What the page is sent, without a browser."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.network import limits
from kunstwerk_qt.players import arrangement
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.cards import Element, Subject
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.server import engine
from kunstwerk_qt.server.page import invitation, words
from kunstwerk_qt.storage import game_file
from tests.server.serving import ANNA, BEN, FREE
from tools.generated.page_types import declarations

WEB = RESOURCES / "web"
VARIANTS = [{}, {"commissions": True, "mirror": True}]


def name_of(move):
    return ",".join("~" * (card == move.mirrored) + card for card in move.cards)


def total_of(previews, move):
    return previews[name_of(move)]["outcomes"][move.background or ""]["total"]


@pytest.mark.parametrize("variants", VARIANTS)
def test_each_preview_is_what_the_move_would_add(server, variants):
    table, checked = server.open(**variants), 0
    while not (state := table.game().state).over:
        previews = table.for_page("GET", "/previews", state.seat).json["previews"]
        for move in (own for own in turns.legal_moves(state) if isinstance(own, Paint)):
            added = turns.apply(state, move)[0].points(state.seat) - state.points(state.seat)
            assert total_of(previews, move) == added
            checked += 1
        table.play(1, seed=checked)
    assert checked >= 36


@pytest.mark.parametrize("variants", VARIANTS)
def test_a_card_on_trial_earns_what_it_does_once_it_is_taken(server, variants):
    table = server.open(**variants).collect(3)
    state = table.game().state
    card = state.market[2].card.id
    tried = table.for_page("GET", f"/previews?with={card}", 0).json
    table.move(0, 7, {"take": 2})
    owned = table.for_page("GET", "/previews", 0).json["previews"]
    assert tried["previews"] == {
        name: own for name, own in owned.items() if card in re.split("[,~]", name)
    }
    hand = [own.id for own in turns.apply(state, Take(2))[0].players[0].hand]
    assert {",".join(own) for n in range(4) for own in permutations(hand, n)} <= owned.keys()


def test_previews_are_only_for_a_seat_and_for_two_market_cards(server):
    table = server.open().collect(1)
    state = table.game().state
    market = [f"with={offer.card.id}" for offer in state.market]
    others = f"with={state.players[1].hand[0].id}"
    asked = ["&".join(market[:2]), "&".join(market[:3]), others, "&".join(market[:1] * 2), "with="]
    statuses = [table.for_page("GET", f"/previews?{query}", 0).status for query in asked]
    assert statuses == [200, 409, 409, 409, 409]
    assert table.for_page("GET", "/previews").status == 401
    assert server.open(ANNA, FREE).for_page("GET", "/previews", 0).status == 409


def test_help_is_only_for_the_seats_that_have_it(server):
    table = server.open(ANNA | {"switched_off": ["hint", "arrangement"]}, BEN).collect(4)
    state = table.game().state
    assert table.for_page("POST", "/hint", 0).status == 422
    assert table.for_page("GET", "/arrangement", 0).status == 422
    tried = (f"/previews?with={offer.card.id}" for offer in state.market)
    assert {table.for_page("GET", path, 0).json["forecast"] for path in tried} == {""}
    best = table.for_page("GET", "/arrangement", 1).json
    assert best["points"] == arrangement.best(state, 1, state.players[1].hand, 4).points
    assert table.for_page("POST", "/hint", 1).status == 409


def aids_of(table, seat):
    return game_file.from_text(json.dumps(table.report()["game"])).aids_of(seat)


def test_a_hint_marks_only_who_takes_it_and_is_thought_about_once(server, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_HINTS", 1)
    table = server.open().collect(1)
    with ThreadPoolExecutor(3) as pool:
        hints = list(pool.map(lambda _: table.for_page("POST", "/hint", 0, language="de"), "abc"))
    assert {hint.status for hint in hints} == {200}
    assert hints[0].json["take"] in [offer.card.id for offer in table.game().state.market]
    assert hints[0].json["words"].startswith("Nimm „")
    assert (aids_of(table, 0), aids_of(table, 1)) == ({Aid.HINT}, set())


def test_a_hint_that_fails_is_free(server, monkeypatch):
    monkeypatch.setattr(engine, "COMMAND", ["no such program"])
    table = server.open()
    assert table.for_page("POST", "/hint", 0).status == 500
    assert aids_of(table, 0) == set()


@pytest.mark.parametrize(
    ("wished", "language"),
    [("de-AT,en;q=0.8", "de"), ("fr-CH, fr;q=0.9, DE;q=0.7", "de"), ("en-US,de", "en"), ("", "en")],
)
def test_the_page_speaks_the_first_language_that_the_game_has(server, wished, language):
    assert server.ask("GET", "/page/primer", Accept_Language=wished).json["language"] == language


def test_only_the_page_gets_its_errors_translated(server):
    table, move = server.open(), {"number": 1, "move": {"take": 0}}
    assert table.for_page("POST", "/moves", 1, move, "de").error == (
        409,
        "Jemand anderes ist am Zug.",
    )
    refused = table.ask("POST", "/moves", table.keys[1], move, Accept_Language="de")
    assert refused.error == (409, "It is somebody else’s turn.")


def test_files_are_served_under_a_strict_policy_and_only_those_of_the_page(server):
    page = server.ask("GET", "/")
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and not re.search("unsafe|data:|\\*", policy)
    assert server.ask("GET", "/", If_None_Match=page.headers["ETag"]).status == 304
    script = server.ask("GET", "/scripts/main.js").headers
    assert script["Content-Type"].startswith("text/javascript")
    for path in ("/shapes.d.ts", "/art/poses.json", "/art/../deck.json", "/scripts/", "/%2e%2e/"):
        assert server.ask("GET", path).status == 404


@pytest.mark.parametrize(
    ("used", "everywhere", "address", "reachable"),
    [
        ("http://127.0.0.1:8733", True, "http://192.168.1.20:8733", True),
        ("http://localhost:8733", False, "http://localhost:8733", False),
        ("http://[::1]:8733", False, "http://[::1]:8733", False),
        ("http://10.0.0.2:8733", True, "http://10.0.0.2:8733", True),
        ("https://games.example.org", False, "https://games.example.org", True),
    ],
)
def test_a_code_leads_where_phones_can_go(monkeypatch, used, everywhere, address, reachable):
    monkeypatch.setattr(invitation, "home_network_address", lambda: "192.168.1.20")
    shown = invitation.for_guests(used, "table=1", everywhere)
    assert (shown.link, shown.reachable) == (f"{address}/#table=1", reachable)


def test_the_types_are_fresh_and_every_word_is_used():
    assert (WEB / "shapes.d.ts").read_text("utf-8") == declarations(), "run tools/update-generated"
    code = "".join(file.read_text("utf-8") for file in WEB.rglob("*.js"))
    worked_out = {*Element, *Subject, *Level}
    unused = [word for word in words.of_the_page() if f'"{word}"' not in code]
    assert [word for word in unused if word not in worked_out and not word[-1].isdigit()] == []


def test_somebody_who_finishes_early_is_told_so(server):
    table = server.open()
    while not any(finished := [own.finished for own in table.game().state.players]):
        table.play(1, seed=len(table.game().steps))
    seats = finished.index(True), finished.index(False), None
    lines = (table.for_page("GET", "/display", seat).json["game"]["status"] for seat in seats)
    assert [line.startswith("You have finished. ") for line in lines] == [True, False, False]
