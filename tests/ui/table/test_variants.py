"""Commissions and the mirror in the real window."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.content.composition import poses_of
from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.motif import motifs
from kunstwerk_qt.players import arrangement
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Kind, Variant
from kunstwerk_qt.rules.variants import commissions, mirror
from kunstwerk_qt.storage.game_file import from_bytes, to_bytes
from kunstwerk_qt.ui.export.poster import Exhibit, poster
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.screens.close_up import LetterCloseUp
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.tutorial import variant_lessons
from kunstwerk_qt.wording.patrons import patron_of
from tests.support import (
    BOTH,
    GAMES,
    MIRROR,
    best_played,
    new_game,
    take,
    with_computers,
    with_seat,
)
from tests.ui.driver import CTRL, NOWHERE, answering, finish_last_move, pressing, until
from tests.ui.every_screen import reviewed
from tests.ui.finger import Finger
from tests.ui.studio_driver import enter, hung, record
from tests.ui.whole_game import take_a_card

Key = Qt.Key
FROG_KING = commissions.STANDARD[1]


def before_the_frog_king():
    """Lays moon and fox on the easel, with the hummingbird in hand and the sea second."""
    start = variant_lessons.course(Variant.COMMISSIONS).start
    setup = with_seat(start.game, 0, switched_off=frozenset()).setup
    return replace(start, game=take(Game(setup), 0, 0, 0))


def with_three_cards(last_price=0):
    return take(new_game(variants=MIRROR), 0, 0, 0, 0, last_price, 0)


def test_the_plain_table_has_nothing_of_the_variants(launch):
    parts = launch(new_game()).parts
    assert (parts.letters, parts.mirrors, len(parts.preview.rows)) == ([], [], 5)


def test_the_preview_names_what_is_lacking_and_the_letter_goes_to_the_player(launch):
    ui = launch(before_the_frog_king())
    assert ui.preview_reason(-1) == "still needs wings and water"
    ui.lay(2)
    assert ui.preview_reason(-1) == "still needs water"
    assert "Background: Sea (shows water)" in ui.words()
    before = ui.table.snapshot.points
    ui.click(layout.background_cell(1))
    assert ui.table.snapshot.points == before + 5
    assert any(words.endswith("The easel: all that is wanted shows.") for words in ui.words())
    second = ui.parts.letters[1].commission
    ui.click(layout.FINISH)
    assert (ui.state.player.commissions, ui.state.points(0)) == ((FROG_KING,), before + 5)
    assert ui.parts.letters[0].commission == second
    assert ui.table.log.index(0).data().endswith("It wins the commission “The Frog King”.")
    ui.key(Key.Key_Z, CTRL)
    assert (ui.parts.letters[0].commission, ui.model.draft.background) == (FROG_KING, "sea")
    ui.assert_scene_equals_model()


@pytest.mark.parametrize("patient", [True, False])
def test_the_letters_flight_can_be_watched_or_skipped(launch, patient):
    ui = launch(before_the_frog_king(), speed=4)
    ui.key(Key.Key_B, CTRL)
    ui.key(Key.Key_Return, CTRL)
    until(lambda: ui.parts.letters[0].opacity() < 1 or not ui.table.animator.in_sequence)
    until(lambda: ui.table.animator.idle) if patient else ui.key(Key.Key_Escape)
    ui.assert_scene_equals_model()
    assert ui.state.player.commissions == (FROG_KING,)


@pytest.mark.parametrize("way", ["mouse", "finger", "keys"])
def test_pointing_at_a_subject_lights_up_what_shows_it(launch, way):
    ui = launch(before_the_frog_king())
    target = ui.parts.letters[0].subject_rects()[Subject.ANIMAL]
    picture = ui.window.view.mapFromScene(layout.PAINTING).boundingRect()
    before = ui.viewport.grab(picture).toImage()
    {"mouse": ui.move, "finger": Finger(ui).click, "keys": ui.table.focus.go_to}[way](
        target.center()
    )
    lit = {card for card, item in ui.parts.cards.items.items() if item.look.lit}
    on_table = (*ui.state.player.hand, *(offer.card for offer in ui.state.market))
    assert lit == {card for card in on_table if Subject.ANIMAL in card.subjects} != set()
    assert ui.viewport.grab(picture).toImage() != before
    assert ui.scene is ui.table


def test_a_letter_opens_large(launch):
    ui = launch(before_the_frog_king())
    Finger(ui).long_press(layout.letter(0))
    assert isinstance(ui.scene, LetterCloseUp)
    assert ui.words()[0].endswith("Pays 5 points for animal, wings, plant and water.")


def test_each_patron_has_a_name_a_line_and_a_portrait_of_their_own(language):
    patrons = [patron_of(each) for each in commissions.STANDARD]
    assert [len(set(column)) for column in zip(*patrons, strict=True)] == [15] * 3
    assert all(patron.portrait in motifs() for patron in patrons)


def test_a_file_may_bring_its_own_commissions(launch):
    game = before_the_frog_king().game
    own = replace(FROG_KING, id="everything", wants=tuple(Subject), points=999)
    ui = launch(take(Game(replace(game.setup, commissions=(own,))), 0))
    ui.viewport.grab()
    assert [letter.commission for letter in ui.parts.letters] == [own, None]
    assert any(words.startswith("Commission: everything.") for words in ui.words())


@pytest.mark.parametrize("way", ["mouse", "finger", "keys"])
def test_a_turned_card_shows_at_once_and_is_paid_for_at_the_end(launch, way):
    ui = launch(with_three_cards())
    ui.lay(0, 1, 2)
    top = ui.model.draft.layers[2]
    if way == "keys":
        ui.key(Key.Key_T)
    else:
        (ui if way == "mouse" else Finger(ui)).click(layout.mirror_button(2))
    preview = ui.table.snapshot.painting
    assert (preview.stack[-1], ui.state.player.tokens) == (mirror.turned(top), 4)
    assert "costs 1 token" in ui.parts.prompt.words()
    assert from_bytes(to_bytes(ui.match.saved())).drafts[0].mirrored == top.id
    ui.assert_scene_equals_model()
    ui.click(layout.FINISH)
    anna = ui.state.players[0]
    assert (anna.paintings, anna.tokens, ui.state.market[0].tokens) == ((preview,), 3, 1)
    ui.key(Key.Key_Z, CTRL)
    assert (ui.model.draft.mirrored, ui.state.player.tokens) == (top.id, 4)
    ui.assert_scene_equals_model()


def test_without_a_token_a_card_can_be_tried_turned_but_not_painted(launch):
    ui = launch(with_three_cards(last_price=4))
    ui.lay(0, 1, 2)
    ui.click(layout.mirror_button(0))
    ui.click(layout.FINISH)
    assert ui.notice == "Anna has no tokens, but turning a card over costs 1."
    ui.key(Key.Key_B, CTRL)
    assert (ui.model.draft.mirrored, ui.parts.easel_buttons.finish.available) == (None, True)


def test_best_arrangement_chooses_the_background_and_the_turned_card(launch):
    played = best_played(variants=BOTH)
    number, step = next(
        (number, step)
        for number, step in enumerate(played.steps)
        if getattr(step.move, "mirrored", None) and step.event.painting.commission
    )
    ui = launch(played.up_to(number))
    ui.click(layout.ARRANGE)
    assert ui.table.snapshot.painting == step.event.painting


def test_a_turned_motif_faces_the_other_way_and_no_other_turns():
    chance = random.Random(1)
    for stack in (tuple(chance.sample(components().cards, 1 + n % 3)) for n in range(30)):
        usual, turned = poses_of(stack), poses_of(mirror.with_turned(stack, stack[0].id))
        assert [name for name in usual if usual[name].scale_x * turned[name].scale_x < 0] == [
            stack[0].id
        ]


def test_a_whole_game_against_the_computer_is_counted_reviewed_and_rematched(launch):
    ui, chance = (
        launch(with_computers(new_game(variants=BOTH), None, Level.SKILLED)),
        random.Random(1),
    )
    while not ui.state.player.finished:
        if len(ui.state.player.hand) < 5:
            take_a_card(ui, chance, ui)
        else:
            ui.click(layout.ARRANGE)
            ui.click(layout.FINISH)
        until(lambda: ui.state.seat == 0 or ui.state.over)
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert [*map(ui.scene.pad.points, (0, 1))] == [*map(ui.state.points, (0, 1))]
    won = sum(each.points for each in ui.state.players[0].commissions)
    assert any(f"Commissions: {won} points" in words for words in ui.words())
    ui.click(ui.scene.buttons[-1])
    assert (ui.match.game.setup.variants, ui.match.game.moves[1:]) == (BOTH, ())


def test_the_review_replays_turned_cards_and_backgrounds(launch):
    game = from_bytes((GAMES / "both-variants-puzzle.json").read_bytes()).game
    ui = finish_last_move(launch, game)
    until(lambda: isinstance(ui.scene, ResultsScene) and ui.scene.watch.available)
    assert "of a possible" in ui.scene.heading()[0]
    reviewed(ui)
    ui.viewport.grab()
    ui.click(ui.scene.step_through)
    ui.scene.go_to(9)
    assert ui.scene.snapshot.painting == game.steps[9].event.painting


def test_exports_and_the_gallery_show_the_seal_and_the_turned_card(launch):
    game = from_bytes((GAMES / "both-variants-puzzle.json").read_bytes()).game
    ui, painting = launch(), game.state.player.paintings[1]
    others = (
        replace(painting, commission=None),
        replace(painting, stack=tuple(map(mirror.upright, painting.stack))),
    )
    picture = poster(Exhibit(painting, "Jörg"), swatches=False)
    assert all(poster(Exhibit(other, "Jörg"), swatches=False) != picture for other in others)
    record(ui, game)
    enter(ui)
    hung(ui)
    assert any("Commission: Robot R-05E" in words for words in ui.words())
    enter(ui, "records")
    assert any("Commissions + Mirror" in words for words in ui.words())


def choose(ui, *variants):
    main = ui.set_up()
    ui.click(main.variants)
    for variant in variants:
        ui.click(ui.scene.variants.cards[variant])
    ui.click(ui.scene.variants.back)
    return main


def test_variants_are_off_at_first_remembered_and_not_for_the_daily_puzzle(launch):
    ui = launch()
    assert ui.set_up().variants.label() == "Variants…"
    main = choose(ui, Variant.MIRROR)
    with answering(ui.window, pressing(QMessageBox.StandardButton.Cancel)):
        ui.click(main.start)
    assert ui.model is None
    with answering(ui.window, pressing("Just play")):
        ui.click(main.start)
    assert ui.match.game.setup.variants == MIRROR
    main = ui.set_up()
    assert main.variants.label() == "✓ Mirror"
    ui.click(main.kinds[Kind.DAILY])
    assert (main.variants.isVisible(), ui.scene.choices.setup().variants) == (False, frozenset())
    ui.click(main.kinds[Kind.GROUP])
    ui.click(main.start)  # The lesson is not offered again.
    assert ui.match.game.setup.variants == MIRROR


def follow_the_lesson(ui):
    for number in range(len(ui.model.tasks) - 1):
        assert ui.model.number == number
        ui.click(ui.coach.next if ui.coach.task.reading else ui.coach.task.spots[0])
        ui.move(NOWHERE)
    return ui.state.player.paintings[0]


def test_the_first_game_with_both_leads_through_their_lessons(launch):
    ui = launch()
    main = choose(ui, *Variant)
    with answering(ui.window, pressing("Show me")):
        ui.click(main.start)
    assert follow_the_lesson(ui).commission == FROG_KING
    with answering(ui.window, pressing("Show me")):
        ui.click(ui.coach.next)
    assert best_stack_without_turning(ui.state) == 0
    assert [award.ribbons for award in follow_the_lesson(ui).awards] == [1, 1, 0]
    ui.click(ui.coach.next)
    assert (ui.match.game.setup.variants, ui.match.game.moves) == (BOTH, ())


def best_stack_without_turning(state):
    return arrangement.best(state, 0, state.player.hand, tokens=0).points


@pytest.mark.parametrize("variant", Variant)
def test_a_lesson_takes_only_the_next_step(launch, variant):
    ui = launch()
    ui.window.menus.lessons[variant].trigger()
    draft = ui.model.draft
    ui.click(layout.mirror_button(0) if variant is Variant.MIRROR else layout.background_cell(2))
    assert (ui.model.draft, ui.model.number) == (draft, 0)
    assert ui.notice.startswith("Not yet")
    ui.click(ui.coach.leave)
    assert ui.model is None
