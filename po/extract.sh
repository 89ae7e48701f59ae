#!/usr/bin/env bash
# Writes the template of all that there is to translate: po/extract.sh [FILE], by default po/loam.pot.
set -euo pipefail
output=$(realpath "${1:-$(dirname "$0")/loam.pot}")
cd "$(dirname "$0")/.."

# Without line numbers and a date, the template changes only when a phrase does.
find src ui data -name '*.c' -o -name '*.ui' -o -name '*.st' -o -name '*.in.in' \
  -o -name '*.gschema.xml.in' | LC_ALL=C sort |
  xgettext --files-from=- --output=- --from-code=UTF-8 --package-name=loam --add-location=file \
    --copyright-holder="the authors of Loam" --add-comments=Translators \
    --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 |
  sed 's/^"POT-Creation-Date: .*/"POT-Creation-Date: \\n"/' >"$output"
