#!/bin/sh
# usage: run.sh PROGRAM SECONDS CORPUS [OPTION...]
# Runs a libFuzzer program for so many seconds of processor time, however busy the machine is.
program=$1 seconds=$2 corpus=$3
shift 3
mkdir -p "$corpus"
# shellcheck disable=SC3045 # dash and bash have it
ulimit -S -t "$seconds"
exec "$program" -max_len=400 -len_control=0 -entropic_scale_per_exec_time=1 -print_final_stats=1 -print_funcs=0 \
    -artifact_prefix="$corpus-" "$@" "$corpus"
