# What the checks that need other Debian releases share. They source it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/scene-ci
mkdir -p "$cache"

# The mirror that this machine is set up with.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
[ -n "$mirror" ] || { echo "apt knows no Debian mirror: run apt-get update" >&2; exit 1; }

# Runs apt-get on another release, or on sources, and leaves the machine's own lists alone: apt_from TYPE SUITE ARGS...
apt_from() {
    state=$cache/apt-$1-$2
    mkdir -p "$state/lists/partial"
    echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" > "$state/sources.list"
    shift 2
    set -- -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User="$(id -un)" "$@"
    apt-get "$@"
}
