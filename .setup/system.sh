# Sourced by the other set-up scripts.

# install_packages PACKAGE...: through the system's package manager, or print the command and fail.
install_packages() {
    local command sudo=""
    if command -v apt-get >/dev/null; then
        command="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $*"
    elif command -v dnf >/dev/null; then
        command="dnf install -y $*"
    fi
    if [ "$(id -u)" != 0 ]; then
        sudo="sudo -n"
        [ -t 0 ] && sudo="sudo"
    fi
    if [ -n "${command:-}" ]; then
        echo "Installing $* with the system's package manager."
        $sudo sh -c "$command" >/dev/null && return
    fi
    echo "Could not install $*. Run this, then try again:" >&2
    echo "  sudo sh -c '${command:-apt-get install $*}'" >&2
    return 2
}
