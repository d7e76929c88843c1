#!/usr/bin/env bash
# Runs a copy of scripts/set-up on made-up systems, whose apt, dpkg, sudo and id are stand-ins that install nothing.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "$(realpath "$0")")/../scripts" "$work"
cd "$work"
unset CXX

mkdir basics apt sudo compilers
for tool in bash env cat dirname realpath fold sed awk grep mktemp rm touch true uname; do
    ln -s "$(type -P "$tool")" basics
done
for tool in cc c++ as ld cmake ninja pkg-config; do
    ln -s "$(type -P "$tool")" compilers
done

stand_in() {
    { echo '#!/usr/bin/env bash' && cat; } >"$1"
    chmod +x "$1"
}
stand_in basics/id <<<'cat uid'
stand_in sudo/sudo <<<'[ ! -e refused ] && AS_ROOT=1 exec "$@"'
stand_in apt/dpkg-query <<<"sed 's/^/installed /' installed"
stand_in apt/apt-cache <<'END'
[ -e lists ] || exit 0
for name in "${@:2}"; do
    grep -qxFe "$name" absent && candidate='(none)' || candidate=1.0
    printf '%s:\n  Installed: (none)\n  Candidate: %s\n' "$name" "$candidate"
done
END
stand_in apt/apt-get <<'END'
[ "$1" != indextargets ] || { [ ! -e lists ] || echo Packages; exit; }
[ "$(id)" = 0 ] || [ -n "${AS_ROOT-}" ] || exit 100
echo "$1" >>calls
[ "$1" != update ] || exec touch lists
[ ! -e broken ] && printf '%s\n' "${@:2}" >>installed
END

# A new system, without lists of packages, that offers all but the packages named. Its user is root.
new_system() {
    rm -f lists refused broken
    : >installed
    printf '%s\n' "$@" >absent
    echo 0 >uid
    path=$work/basics:$work/apt
}

# The exit status that is expected, then the purposes.
set_up() {
    local status=0
    : >calls
    said=$(PATH=$path scripts/set-up "${@:2}" 2>&1) || status=$?
    said=${said//$'\n'/}
    [ "$status" -eq "$1" ]
}
says() { [[ $said == *"$1"* ]]; }
omits() { ! says "$1"; }
installed() { grep -qxF "$1" installed; }
set -o errtrace
trap 'echo "Failed in line ${BASH_LINENO[0]/#0/$LINENO}, where set-up said: ${said-}"' ERR

mkdir build && touch build/build.ninja

echo "Each system gets its own names, and a second run asks for nothing."
new_system
set_up 0 build test
installed libjpeg62-turbo-dev
installed qt6-svg-plugins
installed oclgrind
new_system libjpeg62-turbo-dev qt6-svg-dev qt6-svg-plugins libc-l10n
set_up 0 build test
installed libjpeg-turbo8-dev
installed libqt6svg6-dev
installed language-pack-ru-base
omits "Left out"
set_up 0 build test
[ ! -s calls ]

echo "A test tool that is not offered is left out, each time without sudo. A lint tool cannot be."
new_system oclgrind clang-tidy-19
set_up 0 test
says "does not offer them here: oclgrind"
installed wine
set_up 0 test
says oclgrind
[ ! -s calls ]
set_up 1 lint
says "does not offer them here: clang-tidy-19"

echo "An ordinary user needs sudo."
new_system
echo 1000 >uid
set_up 1 fuzz
says "you are not root, and cannot use sudo"
path+=:$work/sudo
touch refused
set_up 1 fuzz
says "you are not root, and cannot use sudo"
rm refused
set_up 0 fuzz
installed clang-19

echo "A failed installation and a wrong purpose are named."
new_system
touch broken
set_up 1 benchmark
says "apt could not install"
set_up 2 build everything
says Usage
[ ! -s calls ]

rm -r build

echo "Without apt, only what is really missing stops the build."
path=$work/basics
set_up 1 build
says "c++ cmake ninja pkg-config"
path+=:$work/compilers
set_up 0 build test
[ -z "$said" ]

echo "What is missing and what is too old are named together."
mkdir -p old/include old/lib/cmake/Qt6
touch old/include/tiff.h old/lib/cmake/Qt6/Qt6Config.cmake
printf '%s\n' '#define TIFFLIB_VERSION_STR "LIBTIFF, Version 4.3.0\n"' >old/include/tiffvers.h
echo 'set(PACKAGE_VERSION 6.2.4)' >old/lib/cmake/Qt6/Qt6ConfigVersion.cmake
printf '%s\n' "set(CMAKE_FIND_ROOT_PATH $work/old)" 'set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)' >old.cmake
CMAKE_TOOLCHAIN_FILE=$work/old.cmake PKG_CONFIG_LIBDIR=$work/old PKG_CONFIG_PATH='' set_up 1 build
says "Qt 6.4 or newer; this system's 6.2.4 is too old"
says "libtiff 4.5 or newer; this system's 4.3.0 is too old"
says libhwy
omits PNG
