import re
import shutil

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmapCache
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.content.own import shelf
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.players import baseline
from kunstwerk_qt.rules.own_cards import in_play
from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.storage import folders, game_file
from kunstwerk_qt.storage.own import set_file
from kunstwerk_qt.storage.own.errors import BadCardSet
from kunstwerk_qt.ui.export import film
from kunstwerk_qt.ui.export.poster import Exhibit, poster
from kunstwerk_qt.ui.finale.ways_on import Way
from kunstwerk_qt.wording.own_cards import LACKING
from tests.own_pictures import RELEASED_SET, artwork, family, game_with, stored
from tests.support import GAMES
from tests.ui.driver import CTRL, answering, choosing, pressing, until
from tests.ui.studio.card_driver import sets
from tests.ui.studio_driver import choose, enter, record

Key, Answer = Qt.Key, QMessageBox.StandardButton
OWN_GAME = GAMES / "versions" / "own-cards-v3.json"


def magenta(image):
    """Counts the pixels that only an own picture has."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)
    return int((np.minimum(pixels[:, 0], pixels[:, 2]) - pixels[:, 1] > 200).sum())


def newest(gallery):
    return gallery.model.entry(gallery.model.index(0)).painting


def typing(text):
    def answer(dialog):
        dialog.setTextValue(text)
        dialog.accept()

    return answer


def test_new_game_offers_a_choice_of_cards_only_to_those_who_have_made_some(launch):
    ui = launch()
    assert not ui.set_up().card_set.isVisible()
    own = stored()
    main_page = ui.set_up()
    assert not in_play(ui.scene.choices.setup()).ids
    choose(ui, main_page.card_set, "Familie")
    ui.click(main_page.kinds[Kind.DAILY])
    assert not main_page.card_set.isVisible() and not in_play(ui.scene.choices.setup()).ids
    ui.click(main_page.kinds[Kind.GROUP])
    ui.click(main_page.start)
    assert {*in_play(ui.state.setup).ids} == {*own.to_deal().ids}
    assert magenta(ui.viewport.grab().toImage()) > 500
    assert ui.set_up().card_set.label() == "Familie"


def test_a_rematch_has_the_same_own_cards(launch):
    ui = launch(baseline.play_out(game_with(own := stored())))
    ui.open_game.way_chosen.emit(Way.REMATCH)
    assert not ui.match.game.steps and {*in_play(ui.state.setup).ids} == {*own.to_deal().ids}


def test_the_gallery_finds_an_own_word_and_keeps_the_painting_when_the_set_is_deleted(launch):
    ui = launch()
    game = baseline.play_out(game_with(stored([artwork(f"Drache {n}") for n in range(30)])))
    record(ui, game)
    dragons = sum("Drache" in titles("en").of(own) for own in game.state.exhibition.values())
    gallery = enter(ui)
    ui.type_into(gallery.filters.search, "drache")
    until(lambda: gallery.model.rowCount() < 6)
    assert gallery.model.rowCount() == dragons > 0
    ui.scene.settle()
    entry = gallery.model.entry(gallery.model.index(0))
    before = poster(Exhibit(entry.painting, ""), True)
    page = enter(ui, "own_cards")
    with answering(ui.window, *[pressing("Delete")] * 2):
        ui.key(Key.Key_Delete)
        assert len(sets()[0].cards) == 29
        ui.click(page.delete_set)
    shelf.forget()
    QPixmapCache.clear()
    model = enter(ui).model
    (again,) = (own for n in range(6) if (own := model.entry(model.index(n))).id == entry.id)
    after = poster(Exhibit(again.painting, ""), True)
    picture = 0, 0, 1100, 1100  # Below it, the smoothing of letters varies with Qt's glyph cache.
    assert not sets() and magenta(before) > 5000 and after.copy(*picture) == before.copy(*picture)
    assert after.text("Title") == before.text("Title")


def test_free_painting_begins_with_the_own_cards_and_hangs_them(launch):
    own, ui = stored(), launch(language="de")
    page = enter(ui, "free_painting")
    for row in (10, 0, 1):
        ui.click(page.cards.tile_rect(row))
    page.easel.background_wanted.emit()
    ui.click(page.backgrounds.thumbnails()[own.backgrounds[0].id])
    assert page.easel.title() == "Müder Drache"
    ui.click(page.hang)
    assert newest(enter(ui)) == page.easel.painting


def test_a_game_without_its_set_says_so_and_gets_its_pictures_when_that_is_opened(launch):
    saved = game_file.load(OWN_GAME)
    ui = launch(saved.game.up_to(0))
    assert ui.notice == LACKING and not magenta(ui.viewport.grab().toImage())
    with answering(ui.window, choosing(RELEASED_SET)):
        ui.key(Key.Key_O, CTRL)
    until(sets)
    assert ui.notice == "The set “Familie” has been added."
    ui.key(Key.Key_Escape)
    assert ui.scene is ui.table and not ui.notice and magenta(ui.viewport.grab().toImage()) > 500


def test_the_command_line_exports_with_the_own_pictures_or_says_that_it_cannot(
    qapp, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(folders, "user_data", lambda: tmp_path)

    def export(folder):
        assert main(["export", str(OWN_GAME), "--out", str(tmp_path / folder)]) == 0
        found = sum(magenta(QImage(str(file))) for file in (tmp_path / folder).iterdir())
        return bool(found), LACKING in capsys.readouterr().err

    assert export("without") == (False, True)
    stored(set_file.load(RELEASED_SET).artworks)
    assert export("with") == (True, False)


def test_a_set_is_passed_on_and_opens_once_however_often_it_is_dropped(launch, tmp_path):
    own, ui, texts = stored(), launch(), []
    page = enter(ui, "own_cards")
    with answering(
        ui.window, choosing(tmp_path / "Für Oma"), pressing("Delete"), typing("Familie")
    ):
        ui.click(page.save)
        ui.click(page.delete_set)
        page.keeper.add_set()
    file = tmp_path / "Für Oma.kunstwerk-cards"
    for dropped in (file, shutil.copy(file, f"{file}.zip")):
        ui.drop_file(dropped)
        until(lambda: ui.notice == "The set “Familie (2)” has been added.")
    file.write_bytes(file.read_bytes()[:-9])
    with answering(ui.window, pressing(Answer.Ok, texts)):
        ui.drop_file(file)
        until(lambda: texts)
    assert texts[0].endswith(BadCardSet.DAMAGED)
    assert {each.name: each.pictures for each in sets()} == {
        "Familie": (),
        "Familie (2)": own.pictures,
    }
    with answering(ui.window, typing("  Ferien\t2026 ")):
        ui.click(page.rename)
    assert page.choice.label() == "Ferien 2026"


def test_a_set_prints_as_cards_of_70_by_120_millimetres(launch, tmp_path):
    own = stored([*family(), *(artwork(str(n)) for n in range(2))])
    ui = launch()
    with answering(ui.window, pressing("Save as a PDF…"), choosing(tmp_path / "film")):
        ui.click(enter(ui, "own_cards").print)
    content = (tmp_path / "film.pdf").read_bytes()
    assert [len(page) for page in film.pages_of(own)] == [4, 1, 1]
    assert len(re.findall(rb"/Type /Page\b", content)) == 3
    assert len(re.findall(rb"/Width 827\s+/Height 1417", content)) == 6  # At 300 dots to an inch.


def test_a_backup_holds_the_sets_and_their_pictures(launch, tmp_path):
    own, ui = stored(), launch()
    with answering(ui.window, choosing(file := tmp_path / "all.kunstwerk-backup")):
        ui.menu(ui.window.menus.game, ui.window.menus.back_up)
    other = launch(home=tmp_path / "other")
    earlier = stored([artwork("Earlier")])
    with answering(other.window, choosing(file), pressing("Restore"), pressing(Answer.Ok)):
        other.menu(other.window.menus.game, other.window.menus.restore)
    assert sets() == [own] and shelf.find(earlier.pictures[0].id)


def test_the_review_and_screen_readers_use_the_own_words(launch):
    ui = launch(baseline.play_out(game_with(stored([artwork(f"Own {n}") for n in range(60)]))))
    ui.key(Key.Key_E, CTRL)
    assert sum("Own " in words for words in ui.words()) >= 6
    ui.key(Key.Key_R, CTRL)
    until(lambda: ui.scene.review.progress == 1)
    quoted = re.findall("“(.*?)”", " ".join(ui.words()))
    assert quoted and all(word.startswith("Own ") for word in quoted)
