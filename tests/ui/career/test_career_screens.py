import random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.progress import rivals
from kunstwerk_qt.progress.aids import Aid, Stake
from kunstwerk_qt.progress.career import Star
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.rules.seats import Level, Rival
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.play.commands import Command
from tests.played import proof
from tests.support import best_played, play_randomly, with_seat
from tests.ui.driver import CTRL, answering, choosing, finish_last_move, pressing, until
from tests.ui.progress_driver import open_career, play_dailies, return_to_title, win_stages
from tests.ui.studio_driver import enter

Key = Qt.Key


def take_the_free_card(ui):
    ui.keys("1")
    ui.key(Key.Key_Return)


def test_a_newcomer_finds_the_plain_game_first_and_can_begin_the_career(launch):
    ui = launch()
    title = ui.scene
    assert (title.tutorial.primary, title.next_step) == (True, None)
    assert title.new.rect.top() == title.tutorial.rect.top() < title.career.rect.top()
    ui.click(title.career)
    assert [number for number, marker in ui.scene.markers.items() if marker.open] == [1]
    ui.click(ui.scene.markers[2])
    assert (
        ui.scene.card.story() == "It opens with a star in stage 1, or after three attempts there."
    )
    ui.click(ui.scene.play)
    assert ui.model is None
    ui.click(ui.scene.markers[1])
    ui.type_into(ui.scene.painter, "Anna")
    ui.click(ui.scene.play)
    assert ui.match.game.setup == proof(1).setup
    assert ui.parts.stage.lines()[0] == ("Win the game", "")
    assert Command.HINT in ui.open_game.available_commands()
    ui.close_game()
    players = ui.set_up().players
    assert (players.cards[0].name.text, ui.scene.choices.scenario) == ("Anna", "first-game")


def test_until_the_first_star_the_map_offers_the_tutorial(launch):
    ui = launch()
    ui.click(open_career(ui).learn)
    assert ui.coach.task.heading()
    win_stages(ui, 1)
    assert not open_career(ui).learn.isVisible()


def test_a_won_stage_shows_its_stars_and_leads_on_to_the_next(launch):
    ui = finish_last_move(launch, proof(3), aids=frozenset([Aid.RETRY]))
    assert ui.scene.stars.earned == set(Star)
    assert ui.scene.stars.verdict() == "A new frame for your gallery: Driftwood"
    assert (ui.scene.watch, ui.scene.heading()[1]) == (None, "")
    ui.click(ui.scene.buttons[-1])
    assert (ui.scene.painter.name, ui.scene.card.stage.number) == ("Anna", 4)
    assert (ui.scene.markers[3].stars, ui.scene.play.available) == (set(Star), True)
    ui.key(Key.Key_Escape)
    assert ui.model is None and ui.scene.career


def test_the_last_stage_of_a_chapter_names_the_next_chapter_and_no_best_score(launch):
    win_stages(launch(), 1)  # For the frame, which would be the news.
    ui = finish_last_move(launch, proof(6))
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert ui.match.status.honours[0].new_best
    assert ui.scene.heading()[1] == ""
    assert ui.scene.stars.verdict() == "The chapter is complete!\nNext: The Harbour Studios"


def test_a_lost_stage_offers_a_free_new_attempt_in_which_a_hint_still_asks(launch):
    ui = launch(play_randomly(proof(3).up_to(0)), asks=True)
    assert not ui.scene.stars.earned
    assert ui.scene.buttons[-1].label() == "Try again"
    ui.click(ui.scene.buttons[-1])
    assert (ui.match.status.aids, ui.match.status.stake) == ({Aid.RETRY}, Stake.STARS)
    said = []
    with answering(ui.window, pressing("Show the hint", said)):
        ui.key(Key.Key_T, CTRL)
    until(lambda: Aid.HINT in ui.match.status.aids)
    assert "earns no star" in said[0]
    assert ui.match.status.stake is None


def test_playing_on_from_the_review_earns_no_star(launch):
    ui = launch(proof(3))
    ui.key(Key.Key_R, CTRL)
    ui.click(ui.scene.step_through)
    ui.key(Key.Key_Right)
    ui.click(ui.scene.play_on)
    assert (len(ui.match.game.steps), ui.match.status.stake) == (1, None)


def test_an_unfinished_stage_is_continued_or_begun_anew(launch):
    ui = launch()
    win_stages(ui, 2)
    ui.click(open_career(ui).play)
    take_the_free_card(ui)
    ui.close_game()
    assert open_career(ui).play.label() == "Continue"
    ui.click(ui.scene.play)
    assert ui.match.game.moves == (Take(0),)
    model = ui.model
    ui.click(open_career(ui).play)
    assert (ui.model, ui.scene) == (model, ui.table)
    ui.close_game()
    with answering(ui.window, pressing("Start over")):
        ui.click(open_career(ui).restart)
    assert (ui.match.game.moves, ui.match.status.stake, ui.recent_games()) == (
        (),
        Stake.STARS,
        [],
    )


def test_each_name_has_its_own_career_and_a_bad_one_is_refused(launch):
    ui = launch()
    win_stages(ui, 2)
    scene = open_career(ui)
    assert scene.card.stage.number == 3
    ui.type_into(scene.painter, "Ben")
    assert (scene.card.stage.number, scene.stars) == (1, {})
    scene.painter.editor.setText("\u200b")
    ui.click(scene.play)
    assert (ui.model, "seen" in ui.notice) == (None, True)


def test_the_title_shows_an_own_painting_and_one_thing_to_do(launch):
    ui = launch()
    win_stages(ui, 1)
    title = return_to_title(ui)
    assert title.painting.stack in [own.stack for own in proof(1).state.players[0].paintings]
    assert title.next_step.caption() == "by Anna · 3 stars"
    assert title.next_step.lines()[1] == "Stage 2: The Man in the Straw Hat"
    ui.click(title.next_step)
    assert ui.scene.card.stage.number == 2
    again = launch()
    until(lambda: again.scene.next_step)
    assert again.scene.painting == title.painting


def test_an_earned_frame_stays_on_a_painting_and_goes_into_its_picture(launch, tmp_path):
    ui = launch()
    win_stages(ui, 1)
    gallery = enter(ui)
    ui.click(gallery.view_large)
    ui.click(ui.scene.copy)
    gilt = QGuiApplication.clipboard().image()
    ui.click(ui.scene.frames.buttons[Frame.DELFT])
    assert (ui.scene.exhibit.frame, "10 stars" in ui.notice) == (Frame.GILT, True)
    ui.click(ui.scene.frames.buttons[Frame.DRIFTWOOD])
    ui.key(Key.Key_Escape)
    assert [gallery.wall.entry(row).frame for row in (0, 1)] == [Frame.DRIFTWOOD, Frame.GILT]
    with answering(ui.window, choosing(tmp_path / "framed.png")):
        ui.click(gallery.export)
    assert QImage(str(tmp_path / "framed.png")).width() > gilt.width()


def test_a_rival_is_seated_remembered_and_plays(launch):
    ui = launch()
    main = ui.set_up()
    ui.click(main.players.add)
    for card in main.players.cards[1:3]:
        ui.click(card.computer)
    assert ui.scene.choices.seating.seats()[1:] == tuple(
        rivals.seat_for(own, []) for own in (Rival.PIPPA, Rival.OTTO)
    )
    ui.click(main.players.cards[2].levels[Level.SKILLED])
    ui.click(main.players.cards[1].rival)
    ui.click(ui.scene.rivals.cards[Rival.OTTO])
    ui.click(main.players.cards[2].rival)
    assert not ui.scene.rivals.cards[Rival.OTTO].available
    ui.click(ui.scene.rivals.cards[Rival.CARMEN])
    ui.click(main.start)
    seats = {(seat.name, seat.computer, seat.rival) for seat in ui.match.game.setup.seats}
    assert seats == {
        ("Player 1", None, None),
        ("Otto", Level.NOVICE, Rival.OTTO),
        ("Carmen", Level.SKILLED, Rival.CARMEN),
    }
    ui.close_game()
    main = ui.set_up()
    assert [seat.rival for seat in ui.scene.choices.seating.seats()] == [None, "otto", "carmen"]
    ui.seat_computer(main.players.cards[1], Level.MASTER)
    assert ui.scene.choices.seating.seats()[1].name == "Frida"


@pytest.mark.parametrize("talk", [True, False])
def test_rivals_talk_unless_that_is_switched_off(launch, talk):
    ui = launch()
    if not talk:
        ui.menu(ui.window.menus.settings.menu, ui.window.menus.settings.rivals_talk)
    ui.begin(proof(1).up_to(0))
    bubble = ui.open_game.talk.bubble
    assert bubble.isVisible() == talk
    greeting = bubble.remark
    for move in proof(1).moves[:-1]:
        ui.match.play(ui.state.seat, move)
    assert (bubble.remark != greeting) == talk
    ui.begin(with_seat(best_played(), 1, computer=Level.NOVICE, rival=Rival.PIPPA))
    assert ui.scene.bubble.isVisible() == talk
    ui.begin(proof(1))  # In the career, the story has the last word.
    ui.scene.animator.finish()
    assert not ui.scene.bubble.isVisible() and ui.scene.epilogue.isVisible()


def test_the_studio_keeps_the_score_against_each_rival_and_offers_a_duel(launch):
    ui = launch()
    win_stages(ui, 6)
    page = enter(ui, "rivals")
    assert page.cards.tile_words(0).endswith("You lead 2 to 0.")
    assert page.cards.tile_words(4).endswith("You have not met yet.")
    ui.click(page.cards.tile_rect(4))
    ui.click(page.challenge)
    assert [seat.name for seat in ui.scene.choices.seating.seats()] == ["Anna", "Mira"]
    ui.key(Qt.Key.Key_Escape)
    assert ui.scene.page is ui.scene.rivals


def test_random_input_on_the_screens_of_progress_loses_no_star(launch):
    ui, chance, rejecter = launch(speed=4), random.Random(1), QTimer()
    rejecter.timeout.connect(lambda: (box := QApplication.activeModalWidget()) and box.reject())
    rejecter.start(5)
    win_stages(ui, 4)
    play_dailies(ui, 40, 2, 1)
    keys = Key.Key_Return, Key.Key_Escape, Key.Key_Tab, Key.Key_Down, Key.Key_Right, Key.Key_End
    for _ in range(30):
        ui.window.activateWindow()
        ui.key(chance.choice([Key.Key_K, Key.Key_D, Key.Key_G, Key.Key_G, Key.Key_W]), CTRL)
        for _ in range(10):
            target = chance.choice(ui.scene.focus.stops()).rect
            acts = ui.click, ui.click, ui.double_click, lambda _: ui.key(chance.choice(keys))
            chance.choice(acts)(target)
    rejecter.stop()
    ui.window.controller.screens.show_career(painter="Anna")
    assert ui.scene.stars == dict.fromkeys(range(1, 5), frozenset(Star))
