# Helpers for the scripts in scripts/checks. Source this from the root of the repository.
# shellcheck shell=bash

set -euo pipefail

fail() {
    echo "error: $*" >&2
    exit 1
}

# Ends the check without a verdict. In CI every check must run, so there it is a failure.
skip() {
    [[ ${CI:-} != true ]] || fail "cannot run this check: $*"
    echo "SKIPPED: $*" >&2
    [[ -z ${QUEENS_SKIP_LOG:-} ]] || echo "$*" >>"$QUEENS_SKIP_LOG"
    exit 0
}

# Installs the Debian packages that are missing, as root or through the command in QUEENS_SUDO.
# Returns 1 if it cannot.
need_apt() {
    local package missing=()
    for package in "$@"; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if [[ $(id -u) != 0 && -z ${QUEENS_SUDO:-} ]] || ! command -v apt-get >/dev/null; then
        echo "missing system packages; install them with: sudo apt-get install ${missing[*]}" >&2
        return 1
    fi
    local apt=("${QUEENS_SUDO:-env}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >/dev/null || echo "apt-get update failed; trying the old package lists" >&2
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >/dev/null
}

# Prints the path of Chromium, which CHROMIUM may give, after installing it if need be.
need_chromium() {
    command -v "${CHROMIUM:-chromium}" || command -v google-chrome || command -v chromium-browser ||
        { need_apt chromium && command -v chromium; }
}

# The folder that cargo builds in.
target_dir() {
    echo "${CARGO_TARGET_DIR:-$PWD/target}"
}

# snapshot FOLDER: makes a bare repository of the files as they are now, committed or not.
snapshot() {
    local git=(git --git-dir "$1" --work-tree . -c user.name=test -c user.email=)
    git init --quiet --bare "$1"
    "${git[@]}" add --all
    "${git[@]}" commit --quiet --no-gpg-sign --no-verify --message snapshot
}

# expect WANTED COMMAND...: fails unless the command succeeds and prints exactly WANTED.
expect() {
    local wanted=$1 got
    shift
    got=$("$@") || fail "$* ended with exit code $?"
    [[ $got == "$wanted" ]] || fail "$* printed '$got', not '$wanted'"
}
