"""The entry point of the sound's process."""

import os
import signal

from kunstwerk_qt.ui.services.sound.wire import Report

SETTINGS = {
    # Desktops keep a volume for each role, and the user may have muted their alerts.
    "PULSE_PROP": "media.role=game",
    "PIPEWIRE_PROPS": "{ media.role=Game }",
    # Without these, FFmpeg would try out the graphics drivers.
    "QT_FFMPEG_DECODING_HW_DEVICE_TYPES": ",",
    "QT_FFMPEG_ENCODING_HW_DEVICE_TYPES": ",",
}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ.update(SETTINGS | os.environ)
    try:
        from kunstwerk_qt.ui.services.sound import playback
    except ImportError:
        print(Report.NO_LIBRARY, flush=True)
    else:
        playback.run()


if __name__ == "__main__":
    main()
