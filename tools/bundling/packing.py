"""From the frozen program to the files that people download."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from kunstwerk_qt import __version__
from tools.bundling.names import DIST, FOLDER, LICENCES, build_folder, download


def pack(system: str) -> list[Path]:
    DIST.mkdir(exist_ok=True)
    packers = {"linux": [_tar], "windows": [_zip, _installer], "macos": [_disk_image]}
    return [packer(build_folder(system)) for packer in packers[system]]


def _tar(built: Path) -> Path:
    # Python's own xz uses one core only, and takes minutes.
    file = download("linux", ".tar.xz")
    options = "--owner=0", "--group=0", "--numeric-owner", "--use-compress-program=xz -T0"
    subprocess.run(["tar", *options, "-cf", file, "-C", built, FOLDER], check=True)
    return file


def _zip(built: Path) -> Path:
    return Path(shutil.make_archive(str(download("windows", "")), "zip", built, FOLDER))


def _installer(built: Path) -> Path:
    usual_place = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual_place)):
        sys.exit("The installer needs NSIS: winget install NSIS.NSIS")
    file = download("windows", "-setup.exe")
    values = {"VERSION": __version__, "BUILT": built, "OUT": file}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run(
        [makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, script], check=True
    )
    return file


def _disk_image(built: Path) -> Path:
    """Makes the disk image, with the link that people drag the app onto."""
    content, file = built / "image", download("macos", ".dmg")
    shutil.rmtree(content, ignore_errors=True)
    shutil.copytree(built / f"{FOLDER}.app", content / f"{FOLDER}.app", symlinks=True)
    shutil.copytree(built / FOLDER / LICENCES, content / LICENCES)
    (content / "Applications").symlink_to("/Applications")
    options = ["-volname", FOLDER, "-format", "ULMO", "-ov", "-srcfolder", str(content)]
    subprocess.run(["hdiutil", "create", *options, file], check=True)
    return file
