"""No byte that a guest is sent depends on what is hidden."""

import random
from dataclasses import replace

import pytest

from kunstwerk_qt.network import limits
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.server import opening
from kunstwerk_qt.storage import game_fields
from kunstwerk_qt.storage.schema import MoveEntry
from tests.hidden import with_other_secrets
from tests.server.serving import random_move
from tests.support import NAMES

SIZES = [(2, False), (3, True), (5, False), (1, True), (4, False), (2, True), (3, False)]


def overheard(table, game, refused):
    """Returns all that the guests are sent in this position, with the headers but for the date."""
    seats, number = range(len(table.keys)), len(game.steps) + 1
    for seat in seats:
        table.arrive(seat)
    answers = [
        *(table.arrive(seat) for seat in seats),
        table.ask("GET"),
        table.ask("GET", "?after="),
    ]
    answers += [table.move(seat, number, move) for seat in seats for move in refused]
    answers += [table.sit_down("Zoë"), table.post(0, "/rematch"), table.ask("GET", key="x" * 22)]
    answers += [table.for_page("GET", "/display", seat) for seat in (None, *seats)]
    tried = game.state.market[4].card.id
    for path in (
        f"/previews?with={tried}",
        "/arrangement",
        f"/previews?with={game.state.box[0].id}",
    ):
        answers.append(table.for_page("GET", path, game.state.seat))
    for made, step in list(enumerate(game.steps, 1))[-2:]:
        answers.append(table.move(step.event.seat or 0, made, game_fields.of_move(step.move)))
    return [(own.status, own.headers | {"Date": ""}, own.body) for own in answers]


@pytest.mark.endurance(short=3, long=56)
def test_a_table_with_other_secrets_sends_the_same_bytes(server, monkeypatch, seed):
    monkeypatch.setattr(limits, "BURST", 10**6)
    monkeypatch.setattr(limits, "PRESENCE", 10**6)
    chance, (people, vincent), dealt = random.Random(seed), SIZES[seed % len(SIZES)], []
    deal = opening.opened
    monkeypatch.setattr(opening, "opened", lambda wish: dealt.append(deal(wish)) or dealt[0])
    options = {"vincent": vincent, "commissions": seed % 4 < 2, "mirror": bool(seed % 2)}
    table = server.open(*({"name": name} for name in NAMES[:people]), **options)
    original, keys = dealt[0]
    game, confirmed = Game(original.saved.game.setup), None

    while not game.state.over:
        other = with_other_secrets(game, chance)
        assert other.setup.deck != game.setup.deck
        name = f"twin{len(game.steps)}"
        dealt[0] = (
            replace(original, id=name, saved=replace(original.saved, game=other, game_id=name)),
            keys,
        )
        twin = server.open()
        # Refusals must not tell either, say of the next card or of a background in the pile.
        hand, next_card = [card.id for card in game.state.player.hand[:3]], game.state.box[0].id
        refused = [{"take": 7}, {"paint": [next_card, *hand[:2]]}]
        refused += [{"paint": hand, "background": game.setup.backgrounds[-1]}] * options[
            "commissions"
        ]

        heard = overheard(table, game, refused)
        assert heard == overheard(twin, game, refused)
        assert confirmed in (None, *(body for *_, body in heard))

        move = random_move(game, chance)
        confirmed = table.move(game.state.seat, len(game.steps) + 1, move).body
        game = game.play(MoveEntry(**move).move()).after_vincent()
    assert table.game().setup == game.setup


def test_until_it_is_decided_the_news_is_the_same_whichever_picture_got_a_vote(server, monkeypatch):
    deal = opening.opened
    monkeypatch.setattr(opening, "opened", lambda wish: dealt.append(deal(wish)) or dealt[0])
    dealt, reports = [], []
    for number, choice in enumerate([(1, 0), (1, 2)]):
        table = server.open().play()
        reports.append(table.vote(0, choice).body)
        dealt[0] = replace(dealt[0][0], id=f"twin{number}"), dealt[0][1]
    assert reports[0] == reports[1]
