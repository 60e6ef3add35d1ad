#!/bin/sh
# A Solcore driver for the fuzzer to find fault with. `--on=TEXT --do=WHAT` says what it does with a source
# that holds TEXT. It takes the fuzzer's probe, and refuses all else.
[ "$1" = --help ] && { echo "Usage: driver <input.solc> --emit-hull"; exit 0; }
source=$1 on=nothing action=refuse needs=contract
for argument; do
  case $argument in
    --on=*) on=${argument#*=} ;;
    --do=*) action=${argument#*=} ;;
    --needs=*) needs=${argument#*=} ;;
  esac
done
if ! grep -q "$needs" "$source"; then action=refuse
elif grep -q 'return a + a;' "$source"; then action=miscompile
elif ! grep -q "$on" "$source"; then action=refuse
fi
case $action in
  refuse) echo "$source:1:1: error[SC0001]: not today" >&2; exit 1 ;;
  panic) echo "thread 'main' ($$) panicked at /home/a/crates/x/src/y.rs:1:1: no value v$$" >&2; exit 101 ;;
  fail-check) echo "$source:1:1: error[SC0430]: undefined Hull variable \`v$$\`" >&2; exit 1 ;;
  hang) exec sleep 600 ;;
  miscompile) echo 'object "CaseDeploy" {
    code { assembly { datacopy(0, dataoffset("Case"), datasize("Case")) return(0, datasize("Case")) } }
    object "Case" { code { assembly { return(0, 32) } } } }' ;;
esac
