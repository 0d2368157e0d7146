"""Seats, titles, the vote, the rematch, and the end of a table."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kunstwerk_qt.network import limits
from kunstwerk_qt.network.links import KeyLink, Right
from kunstwerk_qt.server import engine
from kunstwerk_qt.server.store import FILE_NAME, StoreError
from tests.server.serving import ANNA, BEN, CEM, FREE, Table, eventually, in_a_thread
from tests.support import CASES

CLAIM = "c" * 22
DAY = 24 * 3600


@pytest.fixture(autouse=True)
def quick_computers(monkeypatch):
    monkeypatch.setattr(engine, "COMMAND", ["no such program"])  # The baseline stands in.


def seats(table, field):
    return [seat[field] for seat in table.report()["seats"]]


def test_guests_who_come_at_once_get_a_seat_each_until_none_is_free(server):
    table = server.open(ANNA, FREE, FREE)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(table.sit_down, "BCDEFG"))
    assert sorted(answer.status for answer in answers) == [201, 201, 409, 409, 409, 409]
    assert len({*table.keys}) == 3


def test_a_guest_gets_the_seat_that_expects_them_also_after_it_was_freed(server):
    table = server.open({"expects": "Zoë", "head_start": 10}, {"expects": "Ben"}, FREE)
    assert [table.sit_down(name).json.get("seat") for name in ("Cem", "Dora", "ZOE\u0308")] == [
        2,
        None,
        0,
    ]
    table.hand_over(0)
    assert seats(table, "expects") == ["Zoë", "Ben", None]
    assert [table.sit_down(name).json["seat"] for name in ("Ben", "Anybody")] == [1, 0]


def test_a_claim_whose_answer_was_lost_gets_the_same_seat(server):
    table = server.open(ANNA, FREE)
    assert table.sit_down("Ben", claim=CLAIM).json == table.sit_down("Ben", claim=CLAIM).json
    assert table.sit_down("Ben", claim="d" * 22).error == (409, "No seat is free any more.")


def test_a_guests_name_is_checked_and_stays_text(server):
    table = server.open(ANNA, FREE, FREE, vincent=True)
    refused = [table.sit_down(name).status for name in ("ANNA ", "Vincent", "", "\u200b", "x" * 31)]
    assert refused == [409, 409, 400, 400, 400]
    names = ['"},{0}%s</b>', "'); DROP TABLE tables;--"]
    for name in names:
        table.sit_down(name)
    assert seats(table, "name") == [*table.game().setup.names] == ["Anna", *names]


def test_in_the_lobby_a_seat_can_be_freed_or_given_to_a_computer(server):
    table = server.open(ANNA, FREE, FREE)
    table.sit_down("Ben", claim=CLAIM)
    assert table.hand_over(1).json == {"seat": 1, "key": None}
    assert table.ask("GET", key=table.keys[1]).status == 401
    assert seats(table, "name") == ["Anna", None, None]
    table.hand_over(1, computer="novice")
    table.hand_over(2, computer="master")
    assert [(s.name, s.computer) for s in table.game().setup.seats[1:]] == [
        ("Berthe", "novice"),
        ("Frida", "master"),
    ]
    assert [table.hand_over(seat).status for seat in (1, 3)] == [422, 422]


def test_a_seat_goes_to_a_computer_and_back_to_a_new_link_and_each_old_key_fails(
    server, monkeypatch
):
    table = server.open().play(3)
    old = table.keys[1]
    with ThreadPoolExecutor() as pool:
        waiting = table.wait_in(pool, 1, monkeypatch)
        table.hand_over(1, computer="skilled")
        assert waiting.result().status == 401
    eventually(lambda: table.report()["turn"] == 0)
    assert (seats(table, "stand_in"), seats(table, "name")) == ([False, True], ["Anna", "Ben"])
    first, table.keys[1] = (table.hand_over(1).json["key"] for _ in range(2))
    assert [table.ask("GET", key=key).status for key in (old, first)] == [401, 401]
    assert (seats(table, "computer"), seats(table, "present")) == ([None, None], [False, False])
    assert table.play().game().state.over


def test_a_seat_is_present_while_its_device_waits_for_news(server, monkeypatch):
    table = server.open()
    table.ask("GET", key=table.keys[0])
    assert table.arrive(1).json["seats"][1]["present"]
    assert not seats(table, "present")[0]
    monkeypatch.setattr(limits, "PRESENCE", 0.01)
    table.arrive(1)
    eventually(lambda: seats(table, "present") == [False, False])


def test_a_hint_and_a_title_reach_everybody(server):
    table = server.open().play()
    assert table.post(1, "/aids", {"aid": "hint"}).json["game"]["players"][1]["aids"] == ["hint"]
    table.post(0, "/titles", {"painting": 2, "title": "<i>Süß</i>"})
    assert table.game().state.players[0].paintings[2].title == "<i>Süß</i>"
    wrong = [(3, "A"), (0, "a\tb"), (0, "a" * 41)]
    answers = [table.post(0, "/titles", {"painting": n, "title": title}) for n, title in wrong]
    assert [answer.status for answer in answers] == [422, 422, 400]


def test_people_vote_in_any_order_in_secret_and_once(server):
    table = server.open(ANNA, BEN, CEM)
    assert table.post(0, "/votes", {"choice": "lots", "among": 9}).status == 409
    table.play()
    assert [table.vote(2, own).status for own in ((2, 0), (0, 3), "lots")] == [422] * 3
    vote = table.vote(2, (1, 1)).json["vote"]
    assert (vote["waiting"], vote["cast"]) == ([0, 1], [])
    assert table.vote(2, (0, 0)).json["vote"] == vote
    table.vote(0, (1, 1))
    report = table.vote(1, (0, 2)).json
    assert report["vote"]["cast"] == [[0, 2], [1, 1], [1, 1]]
    assert report["game"]["audience_award"] == {"player": 1, "painting": 1}


@pytest.mark.parametrize("settled_by", [(1, 1), "lots"])
def test_a_tie_is_settled_by_lot_or_by_giving_way_and_not_by_a_repeated_ballot(server, settled_by):
    table = server.open().play()
    table.vote(0, (1, 1))
    table.vote(1, (0, 2))
    table.post(1, "/votes", {"choice": {"player": 0, "painting": 2}, "among": 6})
    assert table.vote(0, (0, 2)).status == 422
    assert "audience_award" not in table.report()["game"]
    (winner,) = table.vote(0, settled_by).json["vote"]["candidates"]
    assert winner in ([[0, 2], [1, 1]] if settled_by == "lots" else [[1, 1]])


def test_the_votes_can_be_counted_without_somebody_only_while_they_are_away(server, monkeypatch):
    monkeypatch.setattr(limits, "PRESENCE", 1000)
    table = server.open(ANNA, BEN, CEM).play()
    table.arrive(1)
    table.vote(0, (2, 0))
    assert table.vote(0, "count").status == 422
    table.vote(1, (2, 0))
    assert table.vote(0, "count").json["game"]["audience_award"] == {"player": 2, "painting": 0}


def test_a_rematch_is_opened_once_for_the_same_keys_and_the_next_player_starts(server):
    table = server.open(ANNA, BEN, CEM, mirror=True)
    assert table.post(0, "/rematch").error == (409, "The game is not over yet.")
    table.play()
    assert table.ask("POST", "/rematch").status == 401
    (following,) = {table.post(seat, "/rematch").json["rematch"] for seat in range(3)}
    rematch = Table(server, following, [*table.keys[1:], table.keys[0]], table.invitation)
    setup, earlier = rematch.play().game().setup, table.game().setup
    assert (setup.names, setup.mirror) == (("Ben", "Cem", "Anna"), True)
    assert (setup.scoring, setup.deck != earlier.deck) == (earlier.scoring, True)


def test_a_table_that_is_called_off_is_gone_for_good(tmp_path):
    with in_a_thread(tmp_path) as server:
        table = server.open()
        assert table.ask("DELETE", key=server.link.key).status == 204
        assert table.ask("GET").status == 401
    with in_a_thread(tmp_path) as table.server:
        assert table.ask("GET").status == 401


def test_tables_expire_30_days_after_their_last_change_unless_a_window_keeps_them(tmp_path):
    with in_a_thread(tmp_path) as server:
        ages = {server.open().play(): 31, server.open(ANNA, FREE): 31, server.open(): 29}
        ages[kept := server.open()] = 400
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        rows = [(time.time() - days * DAY, table.id) for table, days in ages.items()]
        db.executemany("UPDATE tables SET changed = ? WHERE id = ?", rows)
    with in_a_thread(tmp_path, kept=[kept.id]) as server:
        statuses = [server.ask("GET", own.path, own.invitation.key).status for own in ages]
    assert statuses == [401, 401, 200, 200]


def test_the_tables_of_version_1_open_whole(tmp_path):
    shutil.copy(CASES / "tables" / "tables-v1.sqlite3", tmp_path / FILE_NAME)
    with in_a_thread(tmp_path, kept=["lobby", "running", "voting"]) as server:
        assert server.link.key == "host" * 6

        def stored(name):
            link = KeyLink(server.link.address, Right.INVITATION, "invite" * 4, name)
            return Table(server, name, [f"seat{seat}" * 5 for seat in range(3)], link)

        lobby, running, voting = map(stored, ("lobby", "running", "voting"))
        assert seats(lobby, "name") == ["Anna", "Jörg", None]
        assert seats(lobby, "expects") == [None, None, "Zoë"]
        assert lobby.sit_down("Jörg", claim=CLAIM).json["key"] == lobby.keys[1]
        game = running.game()
        assert (len(game.steps), len(game.setup.variants), game.setup.vincent) == (16, 2, True)
        assert seats(running, "stand_in") == [False, False, True]
        assert running.play().game().state.over
        assert (voting.report()["vote"]["waiting"], voting.report()["rematch"]) == (
            [1, 2],
            "running",
        )
        voting.vote(1, (2, 1))
        assert voting.vote(2, (0, 0)).json["game"]["audience_award"] == {"player": 2, "painting": 1}


@pytest.mark.parametrize("newer", [True, False])
def test_a_file_that_is_newer_or_no_database_is_named_and_left_alone(tmp_path, newer):
    file = tmp_path / FILE_NAME
    shutil.copy(CASES / "tables" / "tables-v1.sqlite3", file)
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")
    file.write_bytes(content := file.read_bytes() if newer else b"Dear diary," * 100)
    with (
        pytest.raises(StoreError, match="newer" if newer else "cannot be opened"),
        in_a_thread(tmp_path),
    ):
        pass
    assert file.read_bytes() == content


def test_one_damaged_table_leaves_the_others_in_play(tmp_path):
    with in_a_thread(tmp_path) as server:
        damaged, sound = server.open(), server.open()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("UPDATE tables SET content = substr(content, 9) WHERE id = ?", (damaged.id,))
    with in_a_thread(tmp_path) as damaged.server:
        sound.server = damaged.server
        assert damaged.ask("GET").error == (500, "The server cannot read this table.")
        assert len(sound.play(2).game().steps) == 2
