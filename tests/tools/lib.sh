# shellcheck shell=bash
# Finds, installs and caches tools. Sourced by tests/run, .ci/run and benches/run.
# Everything here prints to stderr, so that a caller's stdout stays its own.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/lotka-tests

note() { printf '==> %s\n' "$*" >&2; }
die() { printf '%s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# cached NAME COMMAND...: unless $CACHE/NAME exists, runs `COMMAND... DIR` to fill it.
# The result is published by a symbolic link, which is atomic and, unlike a rename,
# leaves virtualenvs and conda environments at the path where they were made.
cached() (
    name=$1
    shift
    [[ -e $CACHE/$name ]] && exit
    note "Fetching $name"
    mkdir -p "$CACHE/store"
    unfinished=$(mktemp -d "$CACHE/store/$name.XXXXXX")
    trap 'rm -rf "$unfinished"' EXIT
    "$@" "$unfinished/files" >&2
    if ln -sn "$unfinished/files" "$CACHE/$name" 2>/dev/null; then
        trap - EXIT
    elif [[ ! -e $CACHE/$name ]]; then
        die "The cache is damaged: delete $CACHE and run this again."
    fi
)

# ensure WHAT DEBIAN CONDA PROBE...: makes the command PROBE... succeed, or stops.
# DEBIAN is a dependency as `apt-get satisfy` takes it; CONDA lists conda-forge packages. Either may be empty.
ensure() {
    local what=$1 debian=$2 conda=$3
    shift 3
    "$@" &>/dev/null && return
    if [[ $debian && $EUID == 0 ]] && have apt-get; then
        note "Installing $what"
        # A failure here is not final, since conda-forge may still have it.
        apt-get update -qq >&2 || true
        DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq -y --no-install-recommends "$debian" >&2 || true
        hash -r
        "$@" &>/dev/null && return
    fi
    if [[ $conda ]] && have micromamba; then
        local name=conda-${conda//[^a-z0-9.]/-}
        cached "$name" conda_create "$conda"
        PATH=$CACHE/$name/bin:$PATH
        "$@" &>/dev/null && return
    fi
    die "Please install $what, then run this again."
}

conda_create() {
    local packages
    read -ra packages <<<"$1"
    micromamba create --quiet --yes --root-prefix "$CACHE/mamba" --prefix "$2" \
        --override-channels --channel conda-forge "${packages[@]}"
}

ensure_rust() {
    have cargo || die "Please install Rust, then run this again."
    ensure "a C compiler" build-essential "" have cc
}

java_is_recent() {
    [[ $(java -version 2>&1) =~ version\ \"([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

ensure_java() {
    ensure "Java 17 or later" "openjdk-21-jre-headless | openjdk-17-jre-headless" openjdk=21 java_is_recent
    ensure Maven maven "maven openjdk=21" mvn --version
}

ensure_python() {
    ensure "Python 3.11 or later with its venv module" python3-venv python=3.13 \
        python3 -c 'import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))'
}

# Sets VENV to a virtualenv that holds requirements.txt.
ensure_venv() { ensure_venv_of requirements.txt; }

# ensure_venv_of LIST: the same for another list in tests/tools.
ensure_venv_of() {
    ensure_python
    local key list=$ROOT/tests/tools/$1
    key=$({ python3 -c 'import sys; print(sys.base_prefix, sys.version)' && cat "$list"; } | cksum)
    VENV=$CACHE/venv-${key%% *}
    cached "${VENV##*/}" create_venv "$list"
}

create_venv() {
    python3 -m venv "$2"
    "$2/bin/python" -m pip install --quiet --requirement "$1"
}

# Fills tests/node_modules from tests/package-lock.json.
ensure_node() {
    ensure "Node.js 20 or later, with npm" "nodejs (>= 20), npm" nodejs \
        sh -c 'npm --version && node -e "process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)"'
    [[ $ROOT/tests/node_modules/.package-lock.json -nt $ROOT/tests/package-lock.json ]] ||
        npm ci --prefix "$ROOT/tests" --ignore-scripts --no-audit --no-fund >&2
}

find_chromium() {
    # The headless shell has no toolbar or tabs to draw, which take much of a test's time.
    command -v "${LOTKA_TEST_CHROMIUM:-chromium-headless-shell}" ||
        command -v chromium || command -v chromium-browser || command -v google-chrome
}

find_pgbouncer() {
    # Debian keeps it off an ordinary user's PATH.
    PATH=$PATH:/usr/sbin command -v "${LOTKA_TEST_PGBOUNCER:-pgbouncer}"
}

# maven_dependency GOAL ARGUMENT...: runs a goal of Maven's dependency plugin.
maven_dependency() {
    mvn --quiet --batch-mode "-Dmaven.repo.local=$CACHE/maven" \
        "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:$1" "${@:2}"
}

# runs_with PID TEXT: whether that process has TEXT among its arguments. A pid file alone may be stale.
runs_with() {
    [[ $(ps -ww -o args= -p "$1" 2>/dev/null) == *"$2"* ]]
}

# stop_process SIGNAL PID TEXT: signals the process if `runs_with PID TEXT`, and waits for its end.
stop_process() {
    local deadline=$((SECONDS + 30))
    runs_with "$2" "$3" || return 0
    kill "-$1" "$2" 2>/dev/null || true
    while runs_with "$2" "$3"; do
        if ((SECONDS > deadline)); then
            note "Process $2 did not stop"
            return 1
        fi
        sleep 0.1
    done
}
