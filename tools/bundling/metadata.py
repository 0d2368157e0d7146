"""What Windows and macOS show about the program."""

from pathlib import Path

from packaging.version import Version
from PIL import Image, ImageOps

from kunstwerk_qt import APP_ID, LANGUAGES, __version__
from tools.bundling.names import ROOT, SYSTEM

LICENCE_LINE = "MIT licence"
INFO_PLIST = {
    "CFBundleLocalizations": list(LANGUAGES),  # Or macOS would tell Qt that all users read English.
    "CFBundleDocumentTypes": [
        {
            # macOS knows a file by its last extension, so the game only offers itself for JSON.
            "CFBundleTypeName": "Kunstwerk game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.json"],
        }
    ],
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "14.4",  # As the Qt of PySide6 6.12.1 declares it.
    "NSHumanReadableCopyright": LICENCE_LINE,
    "NSPrincipalClass": "NSApplication",
}


def icon(folder: Path) -> str | None:
    """Writes the program's icon and returns its path, except on Linux, where programs have none."""
    if not (suffix := {"windows": "ico", "macos": "icns"}.get(SYSTEM)):
        return None
    Image.open(ROOT / "resources" / "desktop" / f"{APP_ID}.png").save(
        file := folder / f"icon.{suffix}"
    )
    return str(file)


def write_installer_picture(folder: Path) -> None:
    """Composes three of the game's motifs on a background, to fit the installer's margin."""
    art, size = ROOT / "resources" / "art", (328, 628)
    picture = ImageOps.fit(Image.open(art / "backgrounds" / "night.webp").convert("RGBA"), size)
    motifs = ("sky/moon", 170, 40), ("sky/whale", 290, 210), ("ground/fox", 190, 420)
    for motif, width, top in motifs:
        layer = ImageOps.contain(Image.open(art / "motifs" / f"{motif}.webp"), (width, width))
        picture.alpha_composite(layer, ((size[0] - layer.width) // 2, top))
    picture.convert("RGB").save(folder / "welcome.bmp")


def windows_version(program: str) -> object:
    if SYSTEM != "windows":
        return None
    from PyInstaller.utils.win32 import versioninfo as info  # It loads only on Windows.

    numbers = (*Version(__version__).release, 0)
    texts = {
        "FileDescription": "Kunstwerk",
        "FileVersion": __version__,
        "LegalCopyright": LICENCE_LINE,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Kunstwerk",
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*t) for t in texts.items()]
    )
    language = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )
