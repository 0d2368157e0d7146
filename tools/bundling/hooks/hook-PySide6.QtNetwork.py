"""In place of PyInstaller's own hook, which takes OpenSSL. The system's own is kept up to date."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from tools.bundling.contents import is_used_plugin

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, place) for source, place in _plugins if is_used_plugin(source)]
