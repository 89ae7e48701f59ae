#!/usr/bin/env bash
# Writes the template of all that there is to translate: po/extract.sh [FILE], by default po/loam.pot.
set -euo pipefail
output=$(realpath "${1:-$(dirname "$0")/loam.pot}")
cd "$(dirname "$0")/.."

find src ui data -name '*.c' -o -name '*.ui' -o -name '*.st' -o -name '*.in.in' \
  -o -name '*.gschema.xml.in' | sort |
  xgettext --files-from=- --output="$output" --from-code=UTF-8 --package-name=loam \
    --add-comments=Translators --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2
