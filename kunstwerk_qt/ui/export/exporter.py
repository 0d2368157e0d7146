"""Saves, copies and prints pictures at the player's request."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPagedPaintDevice
from PySide6.QtWidgets import QWidget

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.file_names import safe_stem
from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.export import film, paper
from kunstwerk_qt.ui.export.encoding import catalogue_pdf, film_pdf, png, sheet_pdf
from kunstwerk_qt.ui.export.paper import Sheet
from kunstwerk_qt.ui.export.poster import Exhibit, poster
from kunstwerk_qt.ui.export.wall import wall_picture
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.wording.language import translate

T = TypeVar("T")


class Exporter(QObject):
    """Copies or prints a painting, or saves it or an exhibition, and says how that went."""

    told = Signal(str)  # A sentence for the player on how the export goes.

    def __init__(self, preferences: Preferences, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._window = preferences, window

    def copy_painting(self, exhibit: Exhibit, swatches: bool) -> None:
        QGuiApplication.clipboard().setImage(poster(exhibit, swatches))
        self.told.emit(translate("Export", "The picture is on the clipboard."))

    def save_painting(self, exhibit: Exhibit, swatches: bool) -> None:
        self._save(exhibit.file_stem, ".png", lambda: png(poster(exhibit, swatches)))

    def save_sheet(self, exhibit: Exhibit, swatches: bool, sheet: Sheet) -> None:
        self._save(exhibit.file_stem, ".pdf", lambda: sheet_pdf(exhibit, swatches, sheet))

    def print_sheet(self, exhibit: Exhibit, swatches: bool, sheet: Sheet) -> None:
        self._print(
            exhibit.file_stem,
            lambda printer: paper.print_on(printer, exhibit, swatches, sheet),
            translate("Export", "The painting is on its way to the printer."),
            translate("Export", "The painting could not be printed."),
        )

    def offer_film(self, own: CardSet) -> None:
        """Says what printing a set takes, and then prints it or saves it as a PDF."""
        words = translate(
            "OwnCards",
            "The cards are 70 × 120 mm, four to a page. Print them at their actual size, on"
            " overhead film that suits your printer, and cut along the marks.",
        )
        if own.backgrounds:
            words += " " + translate("OwnCards", "The backgrounds come last, and belong on paper.")
        ways = translate("OwnCards", "Print…"), translate("OwnCards", "Save as a PDF…")
        way, stem = (
            common.Question(self._window, words, *ways, safe=0).answer(),
            safe_stem(own.name),
        )
        if way == 0:
            self._print(
                stem,
                lambda printer: film.print_on(printer, own, _breathe),
                translate("OwnCards", "The cards are on their way to the printer."),
                translate("OwnCards", "The cards could not be printed."),
            )
        elif way == 1:
            self._save(stem, ".pdf", lambda: film_pdf(own, _breathe))

    def save_exhibition(self, saved: SavedGame, day: date) -> None:
        self._save(_exhibition_stem(saved), ".png", lambda: png(wall_picture(saved, day)))

    def save_catalogue(self, saved: SavedGame, day: date) -> None:
        self._save(_exhibition_stem(saved), ".pdf", lambda: catalogue_pdf(saved, day))

    def _print(
        self, name: str, print_on: Callable[[QPagedPaintDevice], bool], sent: str, failed: str
    ) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # Few games ever need it.

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(name)
        folder = self._preferences.pictures_folder
        if not printer.printerName():  # Qt then offers to print to a file.
            printer.setOutputFileName(str(disk.free_path(folder, name, ".pdf")))
            printer.setPageSize(paper.size_of(Sheet.PAGE))
        if not common.run(QPrintDialog(printer, self._window)):
            return
        if not self._patiently(lambda: print_on(printer)):
            self.told.emit(failed)
        elif file := Path(printer.outputFileName()).name:
            self.told.emit(translate("Export", "Saved as “{file}”.").format(file=file))
        else:
            self.told.emit(sent)

    def _save(self, stem: str, suffix: str, render: Callable[[], bytes]) -> None:
        kinds = {
            ".png": translate("Export", "PNG pictures (*.png)"),
            ".pdf": translate("Export", "PDF documents (*.pdf)"),
        }[suffix]
        suggestion = disk.free_path(self._preferences.pictures_folder, stem, suffix)
        title = translate("Export", "Export")
        path = common.choose_file_to_save(self._window, title, suggestion, kinds, suffix)
        if not path:
            return
        data = self._patiently(render)
        if common.write_file(self._window, path, data):
            self._preferences.remember(pictures_folder=str(path.parent))
            self.told.emit(translate("Export", "Saved as “{file}”.").format(file=path.name))
        else:
            self.told.emit(translate("Files", "“{file}” was not saved.").format(file=path.name))

    def _patiently(self, render: Callable[[], T]) -> T:
        """Renders under a wait cursor, as a catalogue takes seconds.

        It repaints the window first, so that the file dialog is off the screen by then.
        """
        self.told.emit(translate("Export", "One moment…"))
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            _breathe()
            self._window.repaint()
            return render()
        finally:
            QGuiApplication.restoreOverrideCursor()


def _breathe() -> None:
    """Lets the window repaint. Clicks and keys wait."""
    QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _exhibition_stem(saved: SavedGame) -> str:
    names = (seat.name for seat in saved.game.setup.seats)
    return safe_stem(translate("Results", "Exhibition"), *names)
