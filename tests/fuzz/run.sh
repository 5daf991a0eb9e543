#!/bin/sh
# Fuzzes each parser for $1 seconds. Put whatever it finds in that parser's folder under tests/fuzz/corpus,
# which the ordinary tests play.
set -eu
for corpus in tests/fuzz/corpus/*; do
  name=${corpus##*/}
  mkdir -p "build-fuzz/corpus/$name"
  MAZE_FUZZ=$name build-fuzz/extras/fuzz-parsers -max_total_time="$1" -timeout=10 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix="build-fuzz/$name-" "build-fuzz/corpus/$name" "$corpus"
done
