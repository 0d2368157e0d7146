"""A run of studies."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import PaintingPlace
from kunstwerk_qt.ui.practice.practice_scene import PracticeScene
from kunstwerk_qt.ui.practice.study_scene import StudyScene
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.screens.close_up import CardCloseUp, LetterCloseUp


class StudySitting(QObject):
    """Shows one study after another in place of the practice screen, which owns it."""

    def __init__(self, home: PracticeScene, view: SceneView) -> None:
        super().__init__(home)
        self._home, self._view = home, view
        home.studies_wanted.connect(self._set_study)

    def _set_study(self) -> None:
        study = StudyScene(self._home.trainer)
        study.next_wanted.connect(self._set_study)
        study.closed.connect(lambda: self._replace(self._home))
        study.enlarge.connect(lambda shown: self._show_close_up(study, shown))
        study.setParent(self)
        self._replace(study)

    def _show_close_up(
        self, study: StudyScene, shown: Card | Commission | Draft | PaintingPlace
    ) -> None:
        if isinstance(shown, PaintingPlace):
            painting = study.exercise.state.exhibition[shown]
            shown = Draft.showing(painting.stack, painting.background)
        scene = (
            LetterCloseUp(shown, self)
            if isinstance(shown, Commission)
            else CardCloseUp(shown, self)
        )
        scene.closed.connect(lambda: self._replace(study))
        self._view.present(scene)

    def _replace(self, scene: BaseScene) -> None:
        earlier = self._view.current()
        self._view.present(scene)
        if earlier and earlier is not self._home:
            earlier.deleteLater()
