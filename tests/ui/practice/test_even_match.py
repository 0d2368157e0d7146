from PySide6.QtCore import QRectF, Qt

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.ui.finale.step_sheet import StepSheet
from kunstwerk_qt.ui.practice.practice_scene import PracticeScene
from kunstwerk_qt.ui.screens.title import TitleScene
from tests.support import best_played, with_seat
from tests.ui.driver import finish_last_move, until
from tests.ui.practice.practice_driver import open_practice


def against_step(strength, head_start):
    """Anna has the last move. Her head start, or else the computer's, decides the game."""
    game = with_seat(best_played(), 0, name="Frida", computer=Level.NOVICE, strength=strength)
    game = with_seat(game, 1, name="Anna")
    return with_seat(game, head_start > 0, head_start=abs(head_start))


def test_a_win_moves_the_player_up_and_the_rematch_and_the_next_set_up_follow(launch):
    ui = finish_last_move(launch, against_step(2, 20))
    assert "Anna moves up to step 4 of 9!" in ui.words()
    ui.click(ui.scene.buttons[-1])
    assert [seat.strength for seat in ui.match.game.setup.seats] == [None, 4]
    assert "step 4 of 9" in open_practice(ui).match.words()
    ui.click(ui.scene.match.button)
    assert ui.scene.main.players.cards[1].matched.chosen()
    assert [seat.strength for seat in ui.scene.choices.seating.seats()] == [None, 4]
    ui.type_into(ui.scene.main.players.cards[0].name, "Ben")
    assert ui.scene.choices.seating.seats()[1].strength == 2


def test_the_way_back_from_setting_a_match_up_leads_to_the_practice(launch):
    ui = launch()
    ui.click(open_practice(ui).match.button)
    ui.key(Qt.Key.Key_Escape)
    assert isinstance(ui.scene, PracticeScene)
    ui.key(Qt.Key.Key_Escape)
    assert isinstance(ui.scene, TitleScene)


def test_a_known_deal_does_not_count(launch):
    ui = finish_last_move(launch, against_step(2, 20), aids=frozenset([Aid.RETRY]), game_id="a")
    assert ui.scene.steps is None
    assert "step 2 of 9" in open_practice(ui).match.words()


def test_a_loss_moves_the_player_down(launch):
    ui = finish_last_move(launch, against_step(2, -20))
    assert "Next time, Anna plays against step 1" in ui.words()


def test_several_people_share_one_short_line(qapp):
    moves = {"Anna": (2, 1), "Ben": (3, 3), "Cem": (1, 2)}
    words = StepSheet(QRectF(0, 0, 600, 100), moves).words()
    assert words == "Anna: step 1 · Ben: step 3 · Cem moves up to step 2 of 9!"


def test_the_choice_on_the_place_card_plays_is_saved_and_is_remembered(launch):
    ui = launch()
    main = ui.set_up()
    card = main.players.cards[1]
    ui.seat_computer(card, Level.MASTER)
    ui.click(card.matched)
    assert not any(pill.chosen() for pill in (*card.levels.values(), card.rival))
    ui.scene.choices.seating.set_start(1)
    ui.click(main.start)
    until(lambda: ui.match.game.steps)
    reopened = game_file.from_text(text := game_file.to_bytes(ui.match.saved()).decode())
    assert reopened.game.setup.seats[0].strength == 2 and '"version": 3' in text
    card = ui.set_up().players.cards[1]
    assert card.matched.chosen()
    ui.click(card.levels[Level.NOVICE])
    assert ui.scene.choices.seating.seats()[1].strength is None
