#!/usr/bin/env bash
# Runs Windows's Python under Wine, with ovspec's wheel installed: `wine.sh -m ovspec devices`.
# What is missing is set up first, in build/windows. It takes Debian or Ubuntu, and micromamba.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
home=${OVSPEC_WINE:-$checkout/build/windows}
python=${PYTHON:-python3}
wine=/usr/lib/wine/wine64
export WINEPREFIX=$home/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe=d;mscoree=d;mshtml=d"
export HF_HUB_ETAG_TIMEOUT=300 # Windows refuses the longest timeouts that Linux allows.
export HF_HUB_DISABLE_SYMLINKS=1 # Wine says that it has made a link, and makes none.

install() {
    "$python" -m pip install --quiet --target "$home/python/Lib/site-packages" --upgrade \
        --no-compile --platform win_amd64 --python-version 3.12 --only-binary=:all: "$@"
}

set_up_wine() {
    if [ ! -x $wine ] || ! type x86_64-w64-mingw32-ld >/dev/null; then
        $(command -v sudo) apt-get update
        $(command -v sudo) apt-get install --yes --no-install-recommends \
            wine wine64 binutils-mingw-w64-x86-64
    fi
    rm -rf "$home" && mkdir -p "$home"
    micromamba create --quiet --yes --prefix "$home/python" --platform win-64 \
        --channel conda-forge python=3.12
    $wine wineboot --init && $wine winecfg -v win10

    # Wine 8 lacks two functions that Python can do without, and one that extensions in Rust import.
    rm "$home/python/DLLs/_wmi.pyd"
    echo "import _winapi; del _winapi.CopyFile2" >"$home/python/Lib/site-packages/wine.pth"
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/random.def"
    x86_64-w64-mingw32-as /dev/null -o "$home/empty.o"
    x86_64-w64-mingw32-ld --shared -e 0 "$home/empty.o" "$home/random.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    touch "$home/has-wine"
}

wheel=$(ls "$checkout"/dist/ovspec-*-win_amd64.whl)  # from `make wheels`
{
    [ -e "$home/has-wine" ] || set_up_wine
    if [ ! "$home/has-packages" -nt "$checkout/pyproject.toml" ]; then
        # pip chooses dependencies for the system that it runs on, so Windows's own are named.
        install "${wheel}[test]" colorama tzdata
        touch "$home/has-packages"
    fi
    if [ ! "$home/has-wheel" -nt "$wheel" ]; then
        install --no-deps "$wheel"
        touch "$home/has-wheel"
    fi
} >&2
# Wine's standard streams work only as pipes, and not as files.
$wine "$home/python/python.exe" "$@" 2>&1 </dev/null | cat
