# shellcheck shell=bash
# What run.sh, test.sh and .ci/run share: installing packages and building. Progress goes to
# stderr, so that the output of "./run.sh eval ..." is Loam's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
gnome_prefix=${LOAM_GNOME_PREFIX:-$root/_build-tools/gnome}

die() {
  echo "$*" >&2
  exit 1
}

# packages COLUMN GROUP...: the names in one column of .ci/packages.
packages() {
  local column=$1
  shift
  awk -v column="$column" -v groups=" $* " \
    'NF && index(groups, " " $1 " ") && $column != "-" { print $column }' "$root/.ci/packages"
}

install_with_apt() {
  local package installed missing=() sudo=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  for package in $(packages 2 "$@"); do
    grep -qxF "$package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local by_hand="As root, run: apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "Packages are missing, and so is sudo. $by_hand"
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  "${sudo[@]}" apt-get update -q </dev/null >&2 || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}" </dev/null >&2 ||
    die "The packages could not be installed. $by_hand"
}

# name_missing INSTALL QUERY COLUMN GROUP...: says what to install, and lets the build try anyway,
# since the same files may have come from elsewhere.
name_missing() {
  local install=$1 query=$2 package missing=()
  shift 2
  for package in $(packages "$@"); do
    $query "$package" &>/dev/null || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || echo "Packages are missing. Run: sudo $install ${missing[*]}" >&2
}

# install_packages GROUP...
install_packages() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "$@"
  elif command -v dnf >/dev/null; then
    name_missing "dnf install" "rpm -q --whatprovides" 3 "$@"
  elif command -v pacman >/dev/null; then
    name_missing "pacman -S --needed" "pacman -T" 4 "$@"
  elif [[ ! -f $root/_build/build.ninja ]]; then
    echo "Loam needs what Debian calls: $(packages 2 "$@" | tr '\n' ' ')" >&2
  fi
}

# From conda-forge, which lacks libqrencode, so that is the system's. The last three are there
# because other packages' pkg-config files ask for them.
gnome_libraries=(gtk4=4.22 libadwaita=1.9 adwaita-icon-theme appstream glib gmp gstreamer
  gst-plugins-base gst-plugins-good gtksourceview json-glib libarchive libsecret libshumate libsoup
  poppler sqlite libxml2-devel expat zlib)

# A prefix that was made before a library was added, or its version raised, is not current.
has_current_gnome() {
  local library version
  [[ -f $gnome_prefix/lib/pkgconfig/libadwaita-1.pc ]] || return 1
  # One that micromamba did not make has no record of its packages.
  [[ -d $gnome_prefix/conda-meta ]] || return 0
  for library in "${gnome_libraries[@]}"; do
    [[ $library == *=* ]] && version=${library#*=} || version='[0-9]'
    compgen -G "$gnome_prefix/conda-meta/${library%=*}-$version*.json" >/dev/null || return 1
  done
}

require_source_of_current_gnome() {
  has_current_gnome || command -v micromamba >/dev/null ||
    die "The window is also tested on current GNOME, which is installed with micromamba, and that" \
      "is not on the PATH. Install micromamba, or set LOAM_GNOME_PREFIX to a folder that has" \
      "current GNOME. ./test.sh needs neither."
}

# configure FOLDER [OPTION...]: the options count only the first time.
configure() {
  local folder=$1
  shift
  command -v meson >/dev/null || die "Cannot build Loam without Meson. Install the packages above."
  [[ -f $folder/build.ninja ]] || meson setup "$@" "$folder" "$root" </dev/null >&2
}

# build FOLDER
build() {
  configure "$1"
  ninja -C "$1" -n | grep -q 'no work to do' || ninja -C "$1" </dev/null >&2
}

# run_tests FOLDER [OPTION...]: the last line is "N passed, N failed".
run_tests() {
  local folder=$1 status=0
  shift
  rm -f "$folder/meson-logs/testlog.json"
  meson test -C "$folder" --print-errorlogs "$@" </dev/null || status=$?
  python3 "$root/tests/support/count_results.py" "$folder/meson-logs/testlog.json" || status=1
  return "$status"
}
