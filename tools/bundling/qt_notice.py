"""Qt's wheels carry no licence text, so it is put together here."""

import re
import sys
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

# What Qt builds into the parts that the game uses, by the SPDX name of its licence.
INSIDE_QT = {
    "Apache-2.0": "the emoji segmenter, Apache Tika's MIME types",
    "BSD-2-Clause": "PCRE2's compiler, parts of SHA-3",
    "BSD-3-Clause": "double-conversion, libjpeg-turbo, libwebp, PCRE2, TLSF, the easing equations",
    "CC0-1.0": "BLAKE2, Keccak, SipHash",
    "FTL": "FreeType (portions of this software are copyright of The FreeType Project)",
    "ICU": "ICU",
    "IJG": "libjpeg (this software is based in part on the work of the Independent JPEG Group)",
    "ISC": "parts of FFmpeg",
    "Libpng": "libpng",
    "MIT": "dr_wav, HarfBuzz, MD4C, pixman, Signalsmith Stretch, TinyCBOR, Wayland protocols, XCB",
    "MPL-2.0": "the Public Suffix List",
    "Unicode-TOU": "the Unicode Character Database, CLDR",
    "Zlib": "zlib",
}
_FFMPEG = re.compile(rb"FFmpeg version n?(\d+(?:\.\d+)+)")
NOTICE = """\
Qt and PySide6 {version}, copyright of The Qt Company Ltd. and other contributors, are used under
the GNU Lesser General Public License, version 3. They are unchanged, and lie in this download as
libraries of their own, which you may replace.

Their source: https://download.qt.io/official_releases/qt/
              https://download.qt.io/official_releases/QtForPython/

Qt comes with libraries of FFmpeg {ffmpeg} (avcodec, avformat, avutil, swresample, swscale),
copyright of the FFmpeg developers, which play the music. They are used under the GNU Lesser
General Public License, version 2.1 or later. They too are unchanged, and you may replace them.

Their source: https://ffmpeg.org/releases/ffmpeg-{ffmpeg}.tar.xz
How Qt builds them: https://doc.qt.io/qt-6/qtmultimedia-attribution-ffmpeg.html

Qt holds code of others, among it the following. All of it, with each copyright notice, is listed
at https://doc.qt.io/qt-6/licenses-used-in-qt.html

{others}

The texts of these licences follow."""


def ffmpeg_version(files: Iterable[Path]) -> str:
    """Reads it from the library among these files, since the LGPL asks for that very source."""
    for file in files:
        if "avutil" in file.name and (found := _FFMPEG.search(file.read_bytes())):
            return found[1].decode()
    sys.exit("The version of Qt's FFmpeg is not known.")


def texts(version: str, ffmpeg: str) -> tuple[str, ...]:
    others = "\n".join(f"    {licence}: {parts}" for licence, parts in INSIDE_QT.items())
    folder = resources.files("spdx") / "data"
    return (
        NOTICE.format(version=version, ffmpeg=ffmpeg, others=others),
        *(
            f"===== {name} =====\n\n{(folder / f'{name}.txt').read_text('utf-8')}"
            for name in ("LGPL-3.0", "GPL-3.0", "LGPL-2.1", *INSIDE_QT)
        ),
    )
