#!/usr/bin/env bash
# Type-checks the site's scripts and the listings.
set -euo pipefail

npx tsc --project scripts
npx tsc --project web

# Each listing is a program of its own, named `solution` as the judge wants. Their JavaScript reads
# a Map as a learner's would, without ruling out `undefined`, so it is not held to strict nulls.
classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
npx tsc --noEmit --allowJs --checkJs --strict --strictNullChecks false --moduleDetection force --target es2022 --types "" src/teach/listings/*.js
mypy --strict --allow-any-generics src/teach/listings
for listing in src/teach/listings/*.java; do
  javac -Xlint:all,-auxiliaryclass -Werror -d "$classes" "$listing"
done
