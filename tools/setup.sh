# What tools/demo, tools/test and tools/bench share. They source it. All its output goes to standard error.
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build

packages='g++ meson ninja-build pkg-config libsfml-dev libfreetype-dev libfontconfig-dev libbox2d-dev libplist-dev
zlib1g-dev libtiff-dev nlohmann-json3-dev libboost-test-dev fonts-dejavu-core fonts-vlgothic libgl1-mesa-dri xvfb xauth
xdotool'

# Installs those of the named Debian packages that are missing.
install_missing() {
    missing=
    for package in "$@"; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2> /dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing:$missing"
    as_root=
    if [ "$(id -u)" != 0 ]; then
        command -v sudo > /dev/null || { echo "There is no sudo. As root, run: apt-get install$missing"; exit 1; }
        as_root=sudo
    fi
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing > /dev/null
}

configure() {
    [ -f "$build/build.ninja" ] || meson setup "$build" "$root" -Dgraphics=enabled "$@"
}

# Its arguments go to `meson setup`.
set_up() {
    if command -v apt-get > /dev/null; then
        install_missing $packages
        configure "$@"
    elif ! configure "$@"; then
        echo "This system has no apt. Install what it calls these Debian packages, and try again:"
        echo $packages
        exit 1
    fi
} >&2
