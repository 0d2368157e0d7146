"""The sheet on which a picture gets its word, its home and its subjects."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.content.own.picture import (
    MAX_WORD_LENGTH,
    MOST_SUBJECTS,
    Gender,
    Home,
    Label,
    Role,
    tidied,
)
from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, divided, text
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.controls.option_buttons import Pill
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.studio.card_editor import layout
from kunstwerk_qt.wording import own_cards, variants
from kunstwerk_qt.wording.language import current_language, current_titles, translate

ROWS = [QRectF(layout.FORM.left() + 92, layout.FORM.top() + 14 + 54 * n, 612, 40) for n in range(3)]
UNNAMED = "…"
T = TypeVar("T")


class LabelForm(Item):
    """Holds a picture's label while it is filled in."""

    changed = Signal()

    def __init__(self, scene: BaseScene, earlier: Label | None) -> None:
        super().__init__(layout.FORM)
        self._earlier, self._background = earlier, False
        self._label = earlier or Label(UNNAMED, Role.NOUN, (Subject.ANIMAL,))
        self._subjects_picked = bool(earlier)  # Until then, a pick replaces the usual one.
        word, *pills = divided(ROWS[0], 6, 18, 12, 12, 5.5, 5.5, 5.5)
        scene.add(self)
        self.word = scene.add(TextField(word, self._word_heading, theme.serif(20)))
        self.word.setParentItem(self)
        self.word.max_length, self.word.placeholder = MAX_WORD_LENGTH, self._example
        self.word.set_text(earlier.word if earlier else "")
        self.word.changed.connect(self.changed)
        roles = zip((Role.NOUN, Role.ADJECTIVE), pills[:2], strict=True)
        self.roles = {own: self._pill(at, "role", own, own_cards.role_name) for own, at in roles}
        genders = zip(Gender, pills[2:], strict=True)
        self.genders = {g: self._pill(at, "gender", g, own_cards.gender_name) for g, at in genders}
        homes = zip(Home, divided(ROWS[1], 6, *[1] * len(Home)), strict=True)
        self.homes = {own: self._pill(at, "home", own, own_cards.home_name) for own, at in homes}
        subjects = zip(Subject, divided(ROWS[2], 4, *[1] * len(Subject)), strict=True)
        self.subjects = {own: self._subject_pill(at, own) for own, at in subjects}
        self.changed.connect(self.follow)

    @property
    def named(self) -> bool:
        return bool(tidied(self.word.text))

    @property
    def label(self) -> Label:
        """The label so far. Until there is a word, it has dots for one."""
        typed, label = tidied(self.word.text) or UNNAMED, self._label
        word = tidied((typed[0].title() + typed[1:])[:MAX_WORD_LENGTH])
        same = self._earlier and word == self._earlier.word
        label = replace(label, word=word, language=label.language if same else current_language())
        if self._background:
            return Label(word, Role.BACKGROUND, label.subjects[-1:], label.language)
        return label

    def set_background(self, background: bool) -> None:
        if not self._subjects_picked:
            usual = Subject.SKY if background else Subject.ANIMAL
            self._label = replace(self._label, subjects=(usual,))
        self._background = background
        self.changed.emit()

    def follow(self) -> None:
        gendered = self.label.role is Role.NOUN and bool(current_titles().endings)
        for pill in (*self.roles.values(), *self.homes.values()):
            pill.setVisible(not self._background)
        for pill in self.genders.values():
            pill.setVisible(gendered)
        for pill in self.subjects.values():
            pill.setY(-54 * self._background)
        for item in (self, *self.childItems()):
            item.update()

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 10, theme.PAPER)
        lives = [] if self._background else [translate("OwnCards", "Lives")]
        headings = self._word_heading(), *lives, translate("OwnCards", "Shows")
        for row, heading in zip(ROWS, headings, strict=False):
            line = QRectF(self.rect.left() + 14, row.top(), 74, row.height())
            text(painter, line, heading, theme.serif(21), theme.INK, LEFT)

    def _word_heading(self) -> str:
        return translate("OwnCards", "Name") if self._background else translate("OwnCards", "Word")

    def _example(self) -> str:
        return own_cards.example(self.label.role)

    def _pill(self, rect: QRectF, field: str, value: T, name: Callable[[T], str]) -> Pill:
        pill = Pill(rect, partial(name, value), lambda: getattr(self._label, field) == value)
        pill.setParentItem(self)
        pill.triggered.connect(partial(self._set, field, value))
        return pill

    def _subject_pill(self, rect: QRectF, subject: Subject) -> Pill:
        pill = _SubjectPill(rect, subject, lambda: subject in self.label.subjects)
        pill.setParentItem(self)
        pill.triggered.connect(partial(self._toggle, subject))
        return pill

    def _toggle(self, subject: Subject) -> None:
        """Picks a subject or drops it. One always stays, and one too many pushes out the oldest."""
        now, self._subjects_picked = self.label.subjects * self._subjects_picked, True
        others = tuple(own for own in now if own != subject)
        picked = others if subject in now and others else (*others, subject)
        self._set("subjects", picked[-1 if self._background else -MOST_SUBJECTS :])

    def _set(self, field: str, value: object) -> None:
        change: dict[str, Any] = {field: value}
        self._label = replace(self._label, **change)
        self.changed.emit()


class _SubjectPill(Pill):
    def __init__(self, rect: QRectF, subject: Subject, chosen: Callable[[], bool]) -> None:
        super().__init__(rect, lambda: variants.subject_name(subject).capitalize(), chosen)
        self._subject, self.tooltip = subject, partial(variants.subject_examples, subject)

    def label_rect(self) -> QRectF:
        return self.rect.adjusted(33, 0, -6, 0)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        draw_subject(painter, self._subject, self.rect.topLeft() + QPointF(19, 20), 24)
