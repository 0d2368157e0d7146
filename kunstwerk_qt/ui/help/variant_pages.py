"""The manual's pages on commissions and the mirror."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.setup import Commission, Variant
from kunstwerk_qt.rules.variants import commissions, mirror
from kunstwerk_qt.ui.art.letter import draw_letter, letter_units
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.help import figures
from kunstwerk_qt.ui.help.page import Illustration, ManualPage
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import translate


def commissions_page(page: ManualPage) -> None:
    wanted, subjects = commissions.STANDARD[1], components().card_subjects
    cards = figures.cards("moon", "fox", "hummingbird")
    page.say(variants.summary(Variant.COMMISSIONS) + " " + _where_to_find())
    page.show(_letter(wanted))
    page.say(
        translate(
            "Rules",
            "Each card has one or two subjects, and each background has one. A painting shows them"
            " all, whatever the order. Here the sea adds the water:",
        )
    )
    stack = [replace(card, subjects=subjects[card.id]) for card in cards]
    page.show(figures.stacking(stack, "sea", wanted))
    page.table(
        (
            _subject(own),
            f"{variants.subject_name(own).capitalize()}\n{variants.subject_examples(own)}",
        )
        for own in Subject
    )
    page.say(
        translate(
            "Rules",
            "Two of the 15 commissions lie open. A painting wins one at most: the upper one, if"
            " both fit. The other moves up, and a new one comes from the pile.",
        ),
        translate(
            "Rules",
            "You paint only on your own three backgrounds, each once. Vincent ignores commissions.",
        ),
    )


def mirror_page(page: ManualPage) -> None:
    stack = figures.cards("boat", "hat", "snail")
    page.say(variants.summary(Variant.MIRROR) + " " + _where_to_find())
    page.show(figures.stacking(stack, "canal"))
    page.say(
        translate(
            "Rules",
            "Turned over, a card’s red swatch changes places with purple, and yellow with blue."
            " Green and the title stay. Here the last card is turned:",
        )
    )
    page.show(figures.stacking(mirror.with_turned(stack, "snail"), "canal"))
    page.say(
        translate(
            "Rules",
            "The button in a layer’s row turns its card. You pay the token only when you finish the"
            " painting. It is laid on the leftmost market card; in a Solo Puzzle it leaves the"
            " game.",
        )
    )


def _where_to_find() -> str:
    return translate("Rules", "Switch it on under “Variants” when you set up a game.")


def _letter(commission: Commission) -> Illustration:
    def draw(painter: QPainter) -> None:
        with letter_units(painter, QRectF(6, 4, 297, 132)):
            draw_letter(painter, commission)

    return Illustration(309, 144, draw)


def _subject(subject: Subject) -> Illustration:
    return Illustration(44, 46, lambda painter: draw_subject(painter, subject, QPointF(22, 23), 40))
