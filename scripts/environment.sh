# Sourced by the scripts beside it. `prepare EXTRAS` makes .venv if need be, and installs the project into it
# when pyproject.toml has changed since the last time.
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

find_python() {
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "whichone needs Python 3.11 or newer. Install it, or name it in PYTHON." >&2
    exit 1
}

prepare() {
    if ! [ -x "$venv/bin/python" ] || ! [ -x "$venv/bin/pip" ]; then
        find_python
        "$python" -m venv "$venv"
        rm -f "$venv"/installed*
    fi
    installed="$venv/installed$1"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ "$(cat "$installed" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing whichone$1 into $venv" >&2
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$root$1" >&2
        echo "$wanted" >"$installed"
    fi
}
