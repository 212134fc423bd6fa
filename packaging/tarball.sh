# Makes the tarball: the programs with every library that they load, the C library too. Sourced by
# scripts/package.
# shellcheck shell=bash

# The Debian package that holds a file. Its list may give the path with or without /usr.
package_of() {
  local path
  path=$(realpath "$1")
  { dpkg-query --search "$path" 2>/dev/null || dpkg-query --search "${path#/usr}"; } | tail -n 1 | cut -d ' ' -f 1 |
    sed 's/:$//'
}

# make_tarball TREE OUTPUT_FOLDER VERSION
make_tarball() {
  local name=gomoku-$3-linux-$HOSTTYPE program libraries library packages=()
  local top=$1/$name
  local licenses=$top/share/doc/gomoku/licenses

  install_into "$top"
  mv "$top/bin" "$top/lib"
  libraries=$(ldd "$top"/lib/* | sed -n 's|^\t\(.* => \)\?\(/.*\) (0x.*|\2|p' | sort -u)
  for program in "$top"/lib/*; do
    install packaging/launcher "$top/${program##*/}"
  done
  while read -r library; do
    case ${library##*/} in
    ld-*) cp "$library" "$top/lib/ld.so" ;;
    libc.so.*) cp -RL "$library" "${library%/*}/gconv" "$top/lib" ;;
    *) cp "$library" "$top/lib" ;;
    esac
    packages+=("$(package_of "$library")")
  done <<<"$libraries"

  copy_notices "$licenses" "${packages[@]}"
  # The notices refer to these for the full texts.
  cp -R /usr/share/common-licenses "$licenses"
  {
    # shellcheck source=/dev/null
    echo "The libraries in lib/ are unchanged files from $(source /etc/os-release && echo "$PRETTY_NAME")."
    echo "They may be replaced. On that system, \`apt-get source NAME=VERSION\` fetches the source of each:"
    echo
    dpkg-query --show --showformat='${source:Package}=${source:Version}\n' "${packages[@]}" | sort -u
  } >"$licenses/SOURCES"

  rm -f "$2"/gomoku-*.tar.gz
  tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --file "$2/$name.tar.gz" -C "$1" "$name"
}
