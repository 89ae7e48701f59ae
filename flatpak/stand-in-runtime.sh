#!/usr/bin/env bash
# Makes a stand-in for GNOME's runtime and SDK out of Debian 12's packages, for a machine that cannot
# download the real ones: flatpak/stand-in-runtime.sh FOLDER
#
# FOLDER/flatpak becomes a Flatpak installation ($FLATPAK_USER_DIR) with org.gnome.Sdk//standin and
# org.gnome.Platform//standin. It is made again only when it lacks a package of .ci/packages.
set -euo pipefail
# shellcheck source=.ci/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../.ci/setup.sh"

(($# == 1)) || die "Usage: $0 FOLDER"
folder=$(realpath -m "$1")
export FLATPAK_USER_DIR=$folder/flatpak
arch=$(flatpak --default-arch)
# Beyond what Loam builds with: tools that flatpak-builder expects of an SDK.
mapfile -t wanted < <(packages 2 build && printf '%s\n' ccache cmake elfutils)

is_current() {
  [[ -f $folder/packages ]] && ! printf '%s\n' "${wanted[@]}" | grep -qvxFf "$folder/packages"
}

# Lays a Debian system out as a runtime, which is one folder that is mounted as /usr.
make_tree() {
  local system=$folder/system part
  # shellcheck disable=SC2016  # The hook's shell expands $1.
  mmdebstrap --quiet --variant=apt --include="${wanted[*]}" \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    --dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt=force-unsafe-io \
    --customize-hook='chroot "$1" dpkg-query -W -f "\${Package}\n" >"$1/packages"' \
    --format=tar bookworm - | tar -x -C "$system" --no-same-owner --exclude=./dev
  mkdir -p "$folder/tree/files"
  mv "$system/usr" "$folder/tree/usr"
  mv "$system/etc" "$folder/tree/usr/etc"
  for part in bin sbin lib lib64; do
    if [[ -d $system/$part && ! -L $system/$part ]]; then
      cp -a "$system/$part" "$folder/tree/usr/"
    fi
  done
  # A runtime has no setuid programs, and its ldconfig is in bin.
  chmod -R ug-s,o-w "$folder/tree"
  ln -sf ../sbin/ldconfig "$folder/tree/usr/bin/ldconfig"
}

# install_as NAME
install_as() {
  cat >"$folder/tree/metadata" <<METADATA
[Runtime]
name=$1
runtime=org.gnome.Platform/$arch/standin
sdk=org.gnome.Sdk/$arch/standin
METADATA
  flatpak build-export --runtime --disable-fsync "$folder/repo" "$folder/tree" standin >/dev/null
  flatpak --user remote-add --if-not-exists --no-gpg-verify standin "$folder/repo"
  flatpak --user install --noninteractive --no-related standin "$1//standin"
}

is_current && exit 0
echo "Making the stand-in runtime in $folder" >&2
rm -rf "$folder"/{flatpak,packages,repo,system,tree}
mkdir -p "$folder/system"
make_tree
# Uncompressed, since it never leaves this machine.
ostree init --repo="$folder/repo" --mode=bare-user-only
install_as org.gnome.Sdk
install_as org.gnome.Platform
flatpak --user remote-modify --disable standin
mv "$folder/system/packages" "$folder/packages"
rm -rf "$folder"/{repo,system,tree}
