#!/usr/bin/env bash
# Installs the packages that are missing, builds Loam and runs its tests. The window's tests start
# a display of their own. Arguments go to "meson test", as in: ./test.sh --suite agent
set -euo pipefail
# shellcheck source=.ci/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/.ci/setup.sh"

install_packages build test
build "$root/_build"
run_tests "$root/_build" "$@"
