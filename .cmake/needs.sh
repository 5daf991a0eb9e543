#!/bin/sh
# Installs the Debian packages that the named kinds of work need and this machine lacks.
set -eu

# COMMAND:PACKAGE is needed only where that command is missing.
packages_for() {
  case $1 in
    build)
      echo g++:g++ cmake:cmake ninja:ninja-build pkg-config:pkg-config python3:python3 libarchive-dev libboost-dev \
        libboost-filesystem-dev libcgif-dev libcli11-dev libcpp-httplib-dev libfmt-dev libicu-dev libseccomp-dev \
        libkainjow-mustache-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev libyaml-cpp-dev \
        libcmark-gfm-dev libcmark-gfm-extensions-dev libqrcodegencpp-dev \
        nettle-dev nlohmann-json3-dev libssl-dev zlib1g-dev libbrotli-dev
      ;;
    test)
      echo libbenchmark-dev libgif-dev libgmock-dev libgtest-dev librapidcheck-dev python3 \
        curl:curl javac:default-jdk-headless node:nodejs parallel:parallel rustc:rustc tmux:tmux
      ;;
    node) echo node:nodejs npm:npm ;;
    browser) echo chromium:chromium fonts-noto-color-emoji ;;
    lint) echo clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck black flake8 mypy ;;
    fuzz) echo clang++:clang libclang-rt-dev ;;
    bench) echo taskset:util-linux ;;
    package) echo dpkg-shlibdeps:dpkg-dev file:file ;;
  esac
}

is_present() {
  case $1 in
    *:*) command -v "${1%:*}" > /dev/null ;;
    *) [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2> /dev/null)" = installed ] ;;
  esac
}

missing=
for kind in "$@"; do
  for need in $(packages_for "$kind"); do
    is_present "$need" || missing="$missing ${need#*:}"
  done
done
[ -n "$missing" ] || exit 0

if ! command -v apt-get > /dev/null; then
  echo "This is not Debian or Ubuntu. If the build fails, install your system's packages for:$missing"
  exit 0
fi
echo "Installing:$missing"
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update
# shellcheck disable=SC2086 # One word a package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
