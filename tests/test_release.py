"""What can be checked here of the downloads for other systems."""

import re

from tests.support import ROOT
from tools.bundling import homebrew, qt_notice


def test_the_installer_names_its_files_as_windows_splits_them():
    script = (ROOT / "tools" / "bundling" / "installer.nsi").read_text("utf-8")
    paths = re.findall(r'"\$\{BUILT\}[^"]*"', script)
    assert paths and not [path for path in paths if "/" in path]


def test_a_library_from_homebrew_has_its_package_and_its_licence(tmp_path):
    keg = tmp_path / "Cellar" / "mpdecimal" / "4.0.1"
    library, notice = keg / "lib" / "libmpdec.4.dylib", keg / "COPYRIGHT.txt"
    library.parent.mkdir(parents=True)
    for file in (library, notice, keg / "README.txt"):
        file.touch()
    assert homebrew.keg_of(library) == ("mpdecimal", "4.0.1", [notice])
    assert homebrew.keg_of(tmp_path / "lib" / library.name) is None


def test_ffmpegs_version_is_read_from_its_library(tmp_path):
    (library := tmp_path / "avutil-61.dll").write_bytes(b"\0FFmpeg version n9.0.2\0")
    assert qt_notice.ffmpeg_version([tmp_path / "Qt6Core.dll", library]) == "9.0.2"
