# Sourced by the scripts in tools/: Qt's system libraries and a virtual environment.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Each entry is a shared library and the Debian package that holds it.
qt_libraries=(
    libEGL.so.1:libegl1 libGL.so.1:libgl1 libglib-2.0.so.0:libglib2.0-0 libdbus-1.so.3:libdbus-1-3
    libfontconfig.so.1:libfontconfig1 libxkbcommon.so.0:libxkbcommon0
)
window_libraries=(
    libxkbcommon-x11.so.0:libxkbcommon-x11-0 libX11-xcb.so.1:libx11-xcb1
    libxcb-cursor.so.0:libxcb-cursor0 libxcb-icccm.so.4:libxcb-icccm4
    libxcb-image.so.0:libxcb-image0 libxcb-keysyms.so.1:libxcb-keysyms1
    libxcb-randr.so.0:libxcb-randr0 libxcb-render-util.so.0:libxcb-render-util0
    libxcb-shape.so.0:libxcb-shape0 libxcb-util.so.1:libxcb-util1 libxcb-xkb.so.1:libxcb-xkb1
)
wayland_libraries=(
    libwayland-client.so.0:libwayland-client0 libwayland-cursor.so.0:libwayland-cursor0
)
sound_libraries=(
    libpulse.so.0:libpulse0 libva.so.2:libva2 libva-drm.so.2:libva-drm2 libXrandr.so.2:libxrandr2
    libbrotlidec.so.1:libbrotli1 libgssapi_krb5.so.2:libgssapi-krb5-2
)
linguist_libraries=(libbrotlidec.so.1:libbrotli1 libgssapi_krb5.so.2:libgssapi-krb5-2)
browsers=(
    chromium:chromium firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth
)
sound_server=(pulseaudio:pulseaudio parec:pulseaudio-utils)

# Installs Debian packages as root; anyone else is told the command.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Kunstwerk needs your system's equivalents of these Debian packages: $*" >&2
        exit 1
    elif [ "$(id -u)" = 0 ]; then
        echo "Installing $*" >&2
        apt-get update -qq >&2
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
    else
        echo "Kunstwerk needs some system packages. Install them with:" >&2
        echo "    sudo apt-get update && sudo apt-get install $*" >&2
        exit 1
    fi
}

# need_libraries LIBRARY:PACKAGE...
need_libraries() {
    [ "$(uname -s)" = Linux ] || return 0
    local known entry missing=()
    # Without a linker cache there is no telling, so Qt gets its chance.
    known=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null) || return 0
    for entry in "$@"; do
        [[ $known == *"${entry%%:*} "* ]] || missing+=("${entry#*:}")
    done
    if [ -z "$(find /usr/share/fonts /usr/local/share/fonts -name '*.[ot]t[fc]' 2>/dev/null)" ]; then
        missing+=(fonts-urw-base35)
    fi
    [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

find_python() {
    local candidate
    for candidate in ${PYTHON:+"$PYTHON"} python3 python3.{14,13,12,11} python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            python=$candidate
            return
        fi
    done
    echo "Kunstwerk needs Python 3.11 or later. Set PYTHON to its path." >&2
    exit 1
}

# need_programs PROGRAM:PACKAGE...
need_programs() {
    local entry missing=()
    for entry in "$@"; do
        PATH="$PATH:/usr/sbin" command -v "${entry%%:*}" >/dev/null || missing+=("${entry#*:}")
    done
    [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

need_spare_fonts() {
    compgen -G '/usr/share/fonts/truetype/liberation*/LiberationSans-Regular.ttf' >/dev/null ||
        install_packages fonts-liberation2
}

# need_environment NAME [EXTRA]: sets $bin.
need_environment() {
    local python
    bin="$root/.venvs/$1/bin"
    find_python
    [ -x "$bin/pip" ] || "$python" -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    "$python" "$root/tools/environment/prepare.py" "$@"
}

# with_own_screen COMMAND...: runs it on an X server of its own, with a window manager.
with_own_screen() {
    need_programs xvfb-run:xvfb xauth:xauth openbox:openbox
    env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 1600x900x24 -noreset' \
        sh -c 'openbox --sm-disable >/dev/null 2>&1 & exec "$@"' - "$@"
}
