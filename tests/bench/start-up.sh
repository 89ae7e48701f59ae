#!/usr/bin/env bash
# Times the shortest command beside Python's shortest program. The goal is a ratio of at most 1.5.
# Usage: tests/bench/start-up.sh [LOAM]
set -euo pipefail

loam=${1:-$(dirname "${BASH_SOURCE[0]}")/../../_build/loam}
hyperfine --shell=none --warmup 20 "/usr/bin/python3 -c pass" "'$loam' eval --scratch '3 + 4'"
