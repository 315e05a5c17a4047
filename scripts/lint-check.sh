#!/usr/bin/env bash
# Type-checks the code that hosts a visitor's solution, in all three languages.
set -euo pipefail
cd "$(dirname "$0")/.."

npx tsc --project web/check
mypy --strict --python-version 3.13 web/check/python

classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
javac -Xlint:all -Werror -encoding UTF-8 --release 11 -d "$classes" src/check/java/*.java
