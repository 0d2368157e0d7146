"""In place of PyInstaller's own hook, which takes CUPS along with its plugin."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from tools.bundling.contents import is_used_plugin

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, place) for source, place in _plugins if is_used_plugin(source)]
