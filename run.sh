#!/usr/bin/env bash
# Installs the packages that are missing, builds Loam and runs it with the arguments given.
set -euo pipefail
# shellcheck source=.ci/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/.ci/setup.sh"

install_packages build
build "$root/_build"
exec "$root/_build/loam" "$@"
