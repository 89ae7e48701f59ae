#!/usr/bin/env bash
# Brings the template and each translation up to date with the sources, and prints what is left to
# translate.
set -euo pipefail
cd "$(dirname "$0")"

./extract.sh
for catalogue in *.po; do
  msgmerge --quiet --no-fuzzy-matching "$catalogue" loam.pot --output-file="$catalogue"
  msgattrib --no-obsolete "$catalogue" --output-file="$catalogue"
  msgattrib --untranslated --no-location "$catalogue"
  msgfmt --check --statistics --verbose --output-file=/dev/null "$catalogue"
done
