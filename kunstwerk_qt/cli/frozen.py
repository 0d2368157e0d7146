"""The entry point of a bundled download. With no Python beside it, it runs its helper processes."""

import multiprocessing
import sys

from kunstwerk_qt.cli.main import main
from kunstwerk_qt.installation import CUTTER_FLAG, ENGINE_FLAG, PHOTO_FLAG, SOUND_FLAG

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker of `simulate` goes no further.
    if sys.argv[1:] == [ENGINE_FLAG]:
        from kunstwerk_qt.players.process import worker  # The window does without numpy.

        worker.main()
    elif sys.argv[1:] == [SOUND_FLAG]:
        from kunstwerk_qt.ui.services.sound import worker as sound_worker

        sound_worker.main()
    elif sys.argv[1:] == [CUTTER_FLAG]:
        from kunstwerk_qt.cutting import worker as cutting_worker

        cutting_worker.main()
    elif sys.argv[1:2] == [PHOTO_FLAG]:
        from kunstwerk_qt.server import photo

        photo.main(*sys.argv[2:])
    else:
        sys.exit(main())
