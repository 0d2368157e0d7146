"""The Linux download runs this before the game."""

import os
import sys

os.environ.setdefault("FONTCONFIG_FILE", f"{sys._MEIPASS}/fonts/fonts.conf")
