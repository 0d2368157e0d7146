"""A painting's frame in the records, and the frames that its painter has earned."""

from functools import partial

from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.storage.records import gallery, profiles, totals
from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.services.records import RecordsService


class Framing:
    """Offers a painting's frames, and stores the choice if the painting is in the gallery.

    For any other painting, a choice holds only for the moment.
    """

    def __init__(self, records: RecordsService, painter: str, entry: GalleryEntry | None) -> None:
        self._records, self._entry = records, entry
        name = entry.painter if entry else painter
        earned = records.read(lambda db: totals.earned_frames(db, profiles.find(db, name)))
        self.earned = earned or [Frame.GILT]
        self.frame = entry.frame if entry else Frame.GILT

    def choose(self, frame: Frame) -> None:
        self.frame = frame
        if self._entry:
            self._records.write(partial(gallery.set_frame, painting=self._entry.id, frame=frame))
