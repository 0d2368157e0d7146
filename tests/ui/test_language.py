import ast
import re
import shutil
import string
from itertools import product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QPoint, QRectF, Qt
from PySide6.QtGui import QAction, QImage, QPainter
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QToolTip

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.scenarios import scenarios
from kunstwerk_qt.installation import TRANSLATIONS
from kunstwerk_qt.progress.achievements import ACHIEVEMENTS
from kunstwerk_qt.rules.cards import Bonus, Element
from kunstwerk_qt.rules.conditions import CONDITIONS
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.art import drawing, symbol_text, theme
from kunstwerk_qt.ui.art.card import BANNER_TEXT, BANNER_TYPE
from kunstwerk_qt.ui.models.reference_game import SEAT
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.tutorial import script
from kunstwerk_qt.wording import language as language_module
from kunstwerk_qt.wording import play, solo, verdicts
from kunstwerk_qt.wording.language import current_titles
from kunstwerk_qt.wording.play import background_name
from kunstwerk_qt.wording.scoring_cards import describe, example_face
from kunstwerk_qt.wording.with_qt import translators as translators_module
from tests.support import ROOT, best_played, face, new_game, play_randomly, take
from tests.ui.driver import CTRL, NOWHERE, RIGHT, answering
from tests.ui.every_screen import SCREENS, visit
from tools.art.pixels import to_array
from tools.generated.update import update_translations

GERMAN = list(ElementTree.parse(TRANSLATIONS / "kunstwerk_de.ts").iter("message"))


def test_the_catalogues_are_fresh_and_complete(tmp_path):
    for file in TRANSLATIONS.glob("*.ts"):
        shutil.copy(file, tmp_path)
    update_translations(tmp_path)
    for file in TRANSLATIONS.iterdir():
        assert file.read_bytes() == (tmp_path / file.name).read_bytes(), (
            "run tools/update-generated"
        )


def test_lupdate_has_missed_no_text():
    known = {message.findtext("source") for message in GERMAN}
    for source in (ROOT / "kunstwerk_qt").rglob("*.py"):
        for call in ast.walk(ast.parse(source.read_bytes())):
            name = getattr(getattr(call, "func", None), "id", None)
            if name in ("translate", "QT_TRANSLATE_NOOP"):
                texts = [a.value for a in call.args[1:2] if isinstance(a, ast.Constant)]
                assert set(texts) <= known, source


def test_translations_keep_their_placeholders():
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text)} - {None}, "%n" in text

    for message in GERMAN:
        translation = message.find("translation")
        for form in list(translation) or [translation]:
            assert fields(form.text) == fields(message.findtext("source"))


@pytest.mark.parametrize(("system", "chosen"), [("de_AT", "de"), ("en_US", "en"), ("fo_FO", "en")])
def test_the_language_follows_the_system(launch, monkeypatch, system, chosen):
    class Locale(QLocale):
        @staticmethod
        def system():
            return QLocale(system)

    monkeypatch.setattr(translators_module, "QLocale", Locale)
    ui = launch(language=None)
    assert ui.scene.new.label() == {"de": "Neue Partie", "en": "New game"}[chosen]


def test_a_switch_in_mid_game_looks_like_a_fresh_start_and_is_remembered(launch):
    ui = launch(play_randomly(new_game(5), moves=28))
    ui.lay(0)
    ui.move(NOWHERE)
    english = ui.viewport.grab().toImage()
    ui.choose_language("de")
    switched = ui.window.grab().toImage()
    assert ui.viewport.grab().toImage() != english
    assert ui.window.menus.game.title() == "&Partie"

    fresh = launch(ui.match.saved(), language=None)
    assert fresh.window.menus.settings.languages["de"].isChecked()
    assert fresh.window.grab().toImage() == switched


@pytest.mark.parametrize("name", SCREENS)
def test_a_switch_on_any_screen_gives_what_a_fresh_start_gives(launch, paths, name):
    def everything(ui):
        ui.scene.notice.hide()
        ui.move(NOWHERE)
        menus = [action.text() for action in ui.window.findChildren(QAction)]
        return ui.words(), menus, ui.viewport.grab().toImage()

    def difference(one, other):
        return abs(to_array(one) - to_array(other)).max()

    ui = visit(launch, name, language="en")
    english = everything(ui)
    ui.choose_language("de")
    switched = everything(ui)
    ui.window.document.discard()
    ui.window.controller.overlay.close()  # An unfinished card would ask first.
    ui.window.close()
    shutil.rmtree(paths.data)
    fresh = everything(visit(launch, name, language="de"))
    assert switched[:2] == fresh[:2]
    # Qt smooths large letters in two ways, a seventh apart. Another letter differs by far more.
    assert difference(switched[2], fresh[2]) < 0.25 < difference(switched[2], english[2])
    assert all(one != other for one, other in zip(english, switched, strict=True))


def test_german_says_du():
    formal = re.compile(r"\b(Ihre?[mnrs]?|Ihnen)\b|[a-zäöüß,] Sie\b")
    texts = ["".join(message.find("translation").itertext()) for message in GERMAN]
    assert [text for text in texts if formal.search(text)] == []


def test_no_two_entries_of_a_menu_share_a_letter(launch, language):
    window = launch(language=language).window
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        letters = [found.lower() for a in menu.actions() for found in re.findall("&(.)", a.text())]
        assert len(letters) == len(set(letters)), [action.text() for action in menu.actions()]


def test_qts_own_dialogs_follow_the_language(launch):
    def cancel(dialog):
        button = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Cancel)
        labels.append(button.text())
        button.click()

    ui, labels = launch(new_game()), []
    for code in ("de", "en"):
        ui.choose_language(code)
        with answering(ui.window, cancel):
            ui.key(Qt.Key.Key_O, CTRL)
    assert labels == ["Abbrechen", "Cancel"]


def test_all_900_titles_fit_the_banner(language):
    words, cards = current_titles(), components().cards
    adjectives = [card for card in cards if words.is_adjective(card)]
    pairs = {words.title(pair) for pair in product(adjectives, set(cards) - set(adjectives))}
    assert len(pairs) == 900
    for title in pairs:
        assert drawing.fitted(title, BANNER_TYPE, BANNER_TEXT.width())[0] == title


@pytest.mark.parametrize("settings", ["{}", '{"larger_text": true, "plain_titles": true}'])
@pytest.mark.parametrize("code", ["de", "en"])
def test_no_screen_shortens_a_text_or_leaves_a_placeholder(
    launch, paths, monkeypatch, code, settings
):
    def spy(words, style, width):
        drawn[words] = fitted(words, style, width)
        return drawn[words]

    paths.settings.write_text(settings)
    drawn, fitted = {}, drawing.fitted
    monkeypatch.setattr(drawing, "fitted", spy)
    for start in range(0, len(CONDITIONS), 4):
        cards = tuple([*CONDITIONS, *CONDITIONS][start : start + 4])
        ui = launch(take(new_game(5, start, cards), *[0] * 15, 1, 2, 0, 0, 3), language=code)
        for target in (
            *map(layout.hand_slot, range(4)),
            *(layout.market_slot(4), ui.parts.market_buttons.try_out.rect, NOWHERE),
            *(place for card in ui.parts.scoring for place in (card.rect, layout.HAND)),
            ui.parts.backgrounds.more,
        ):
            ui.click(target)
            ui.viewport.grab()
    ui = launch(play_randomly(new_game(5)), language=code)
    ui.click(ui.scene.buttons[2])
    ui.click(ui.scene.ready)
    ui.viewport.grab()
    ui.click(ui.scene.candidates[1, 0], RIGHT)
    ui.viewport.grab()
    for options in (
        {"vincent": True, "scenario": "light-and-grain", "goal": 33},
        {"mode": Mode.PUZZLE},
    ):
        game = best_played(1, **options)
        ui = launch(Game(game.setup, game.steps[:3]), language=code)
        ui.move(layout.market_slot(1))
        ui.viewport.grab()
        for name in ACHIEVEMENTS:
            ui.toast.dismiss()
            ui.toast.announce("Anna", name)
            ui.toast.grab()
        launch(game, language=code).viewport.grab()
    assert len(drawn) > 200
    assert [words for words, (shown, _) in drawn.items() if shown != words] == []
    assert [words for words in drawn if re.search(r"%n|\(e?s\)|[{}]", words)] == []


@pytest.mark.parametrize("card_id", CONDITIONS)
def test_each_scoring_card_has_an_example_that_scores_and_one_that_does_not(card_id):
    judge, about = CONDITIONS[card_id].judge, describe(card_id)
    assert judge(example_face(about.hit)).groups
    assert not judge(example_face(about.miss)).groups


def test_every_background_has_a_name(language):
    assert not [name for name in components().backgrounds if background_name(name) == name]


def test_a_paragraph_shrinks_until_its_last_line_fits(qapp):
    image, words = QImage(200, 200, QImage.Format.Format_RGB32), "Farbe und Form zu nah beieinander"
    for height in range(32, 50, 2):
        with QPainter(image) as painter:
            drawing.paragraph(painter, QRectF(0, 0, 170, height), words, theme.sans(16), theme.INK)
            needed = painter.boundingRect(QRectF(0, 0, 170, 999), Qt.TextFlag.TextWordWrap, words)
        assert needed.height() <= height


def test_german_phrases(launch):
    ui = launch(best_played(1, vincent=True, goal=37).up_to(2), language="de")
    assert ui.parts.goal.lines()[-1] == "Ziel: 0 von 37 Punkten"
    assert re.match("Vincent nimmt „", ui.table.log.index(0).data())
    assert play.cards_of(SEAT.name) == "Karten des Computers"
    assert play.side_by_side(["Gleichstand.", "", "Neu."]) == "Gleichstand · Neu"
    texts = " ".join("".join(message.find("translation").itertext()) for message in GERMAN)
    assert not re.search(r"Stapel\b|Hohle|Erreicht:|ohne\sBestwert|Rivale Vincent|Nahe lag", texts)


@pytest.mark.parametrize("draw", [symbol_text.symbol_line, symbol_text.symbol_caption])
def test_an_element_that_is_named_in_a_verdict_is_also_shown(language, monkeypatch, draw):
    shown, glyphs = face("hh h - - -"), []
    words = verdicts.reason(CONDITIONS["emphasis"].judge(shown), shown)
    monkeypatch.setattr(symbol_text, "draw_glyph", lambda _, element, *rest: glyphs.append(element))
    with QPainter(image := QImage(99, 40, QImage.Format.Format_RGB32)) as painter:
        draw(painter, QRectF(image.rect()), words, theme.sans(13), theme.INK)
    assert verdicts.without_marks(words) in ("2 hues too many", "2 Farben zu viel")
    assert glyphs == ["hue"]


def test_a_text_that_a_language_lacks_is_english(qapp, monkeypatch):
    monkeypatch.setattr(translators_module, "LANGUAGES", ("de", "en", "fo"))
    translators = translators_module.Translators()
    translators.switch_to("fo")
    assert language_module.current_language() == "fo"
    assert (play.points(1), play.points(2)) == ("1 point", "2 points")
    assert solo.scenario_name("family") == scenarios()["family"].name["en"]
    QLocale.setDefault(QLocale.c())


def test_the_tutorial_and_the_scoring_cards_name_each_element_with_its_sign(language):
    texts = [task.words() for task in script.course().tasks]
    texts += [own.line[language] for own in scenarios().values()]
    texts = [*map(verdicts.with_marks, texts), *map(verdicts.symbol_name, (*Element, *Bonus))]
    texts += [own for card in map(describe, CONDITIONS) for own in (card.line, card.explanation)]
    for element in Element:
        name, mark = verdicts.element_name(element), verdicts.SYMBOL_MARKS[element]
        after = re.findall(rf"\b{name}(?:s|n|en)?\b(.{{0,2}})", " ".join(texts), re.IGNORECASE)
        assert len(after) > 3 and set(after) == {f"\u00a0{mark}"}


def test_a_tooltip_shows_the_sign_as_a_picture(launch):
    ui = launch(new_game(), language="de")
    point = layout.scoring_field(2).center()
    ui.table.show_tip(ui.table.tip_at(point), point, QPoint(), ui.viewport)
    assert re.search("Farbe\u00a0<img src='data:image/png", QToolTip.text())
    QToolTip.hideText()
