"""PyInstaller's recipe. It runs this file with its own classes at hand."""

import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from PyInstaller.utils.hooks import collect_submodules

from kunstwerk_qt import APP_ID, __version__
from tools.bundling import contents, licences, metadata
from tools.bundling.names import FOLDER, LICENCES, ROOT, SYSTEM, WINDOW_PROGRAMS, WINDOWS_COMMAND

analysis = Analysis(
    [ROOT / "kunstwerk_qt" / "cli" / "frozen.py"],
    pathex=[ROOT],
    binaries=contents.extra_libraries(),
    datas=contents.data(),
    hiddenimports=collect_submodules("kunstwerk_qt.cli"),  # Subcommands are imported by name.
    hookspath=[Path(SPECPATH, "hooks")],
    runtime_hooks=[str(Path(SPECPATH, "hooks", "use_spare_fonts.py"))] * (SYSTEM == "linux"),
    excludes=contents.UNUSED_MODULES,
)
binaries, data = contents.used(analysis.binaries), contents.used(analysis.datas)
binaries += contents.printer_plugins()
notices = Path(workpath, LICENCES)
licences.write(notices, [*binaries, *data, *analysis.pure, *analysis.scripts])

icon = metadata.icon(Path(DISTPATH))
modules = PYZ(analysis.pure)
consoles = {WINDOW_PROGRAMS[SYSTEM]: SYSTEM == "linux"}
if SYSTEM == "windows":
    consoles[WINDOWS_COMMAND] = True
    metadata.write_installer_picture(Path(DISTPATH))
programs = [
    EXE(
        modules,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # As Qt takes file names, whatever the locale.
        name=name,
        console=console,
        icon=icon,
        version=metadata.windows_version(name),
        exclude_binaries=True,
        upx=False,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, data, name=FOLDER, upx=False)
shutil.copytree(notices, Path(DISTPATH, FOLDER, LICENCES))
if SYSTEM == "macos":
    BUNDLE(
        folder,
        [(f"{LICENCES}/{file.name}", str(file), "DATA") for file in notices.iterdir()],
        name=f"{FOLDER}.app",
        icon=icon,
        bundle_identifier=APP_ID.replace("_", "-"),
        version=__version__,
        info_plist=metadata.INFO_PLIST,
    )
