"""Renews the spare copy in the background."""

import logging
import threading
from collections.abc import Callable

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage.records.errors import RecordsError

PAUSE_SECONDS = 0.5  # A pause follows each run, so that a burst of changes makes few copies.


class Copier:
    """Calls `renew` on request, in a thread that lives only while there is something to do."""

    def __init__(self, renew: Callable[[], None]) -> None:
        self._renew = renew
        self._guard, self._hurry = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None
        self._wanted = False

    def request(self) -> None:
        with self._guard:
            self._wanted = True
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="spare copy", daemon=True)
                self._thread.start()

    def finish(self) -> None:
        """Waits for the run that is due. Under another program's lock, that is left undone."""
        if thread := self._thread:
            self._hurry.set()
            thread.join()
            self._hurry.clear()

    def _run(self) -> None:
        while self._take_request():
            last_try = self._hurry.is_set()
            try:
                self._renew()
            except KunstwerkError as error:
                if error.message.template != RecordsError.LOCKED:
                    logging.getLogger(__name__).info("No spare copy was made: %s", error)
                elif not last_try:
                    self._wanted = True
            self._hurry.wait(PAUSE_SECONDS)

    def _take_request(self) -> bool:
        with self._guard:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted
