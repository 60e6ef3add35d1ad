#!/bin/sh
# A Solcore driver that misbehaves as a word in its source tells it to.
# Files beside it choose its kind: `json` for a patched one, `bin` for one with --bin.
here=$(dirname "$0")
echo "driver $*" >> "$here/runs"
if [ "$1" = --help ]; then
  echo "Usage: driver <input.solc> --std-root --abi --emit-hull --emit-yul --emit-yul-object --emit-sonatina"
  [ -e "$here/bin" ] && echo "--bin --opt-level"
  exit 0
fi
source=$1
says() { grep -q "$1" "$source"; }

says hull_absent_module && { echo "cannot read \`$here/library/hull_absent_module.solc\`" >&2; exit 1; }
says REJECT && { echo "$source:1:1: error[SC0001]: no" >&2; exit 1; }
says PANIC && { echo "thread 'main' (77) panicked at /home/a/crates/x/src/y.rs:1:1:" >&2; exit 101; }
says SEGFAULT && kill -s SEGV $$
says KILLED && kill -s KILL $$
says HANG && { sleep 600 & echo $! > "$here/sleeper"; wait; }
says RUBBISH && { printf '\377\376 rubbish {{{'; exit 0; }
says SILENT && exit 0
says FLOOD && exec yes >&2

body= yul_body=
says LOOP && body='let i : word for ({}; lt(i, 3); {}) { i := add(i, 1) }'
says LOOP && yul_body='let i for { let c := lt(i, 3) } c { c := lt(i, 3) } { i := add(i, 1) }'
says LOSSY && yul_body='let i for { let c := lt(i, 3) } c { sstore(0, i) c := lt(i, 3) } { i := add(i, 1) }'
says ILL_TYPED && body='let i : word i := ()'
objects=C
says TWO_CONTRACTS && objects='C D'

hull() {
  if [ -e "$here/json" ]; then
    span="\"span\":{\"end\":1,\"file\":\"file://$source\",\"start\":0}"
    code="\"code\":{\"functions\":[],$span,\"stmts\":[]}"
    printf '{"program":{"entryPoints":[],"functions":[],"objects":[{%s,"inners":[{%s,"inners":[],"name":"C"}],' "$code" "$code"
    printf '"name":"CDeploy"}]},"schema":"solcore-rs.hull.v1","upstreamCommit":"%s"}\n' "$(cat "$here/json")"
  else
    for name in $objects; do echo "object \"${name}Deploy\" { code { } object \"$name\" { code { $body } } }"; done
  fi
}

chosen=$(echo "$*" | sed -n 's/.*--emit-yul-object \(.*\)Deploy.*/\1/p')
for argument; do
  case $argument in
    --abi) echo '[{"type": "fallback"}]' > C.abi ;;
    --emit-hull) hull ;;
    --emit-yul=*)
      says NO_YUL && { echo "Yul translation failed" >&2; exit 1; }
      name=${chosen:-$objects}
      [ "$name" = 'C D' ] && { echo "choose an object" >&2; exit 1; }
      echo "object \"${name}Deploy\" { code { } object \"$name\" { code { $yul_body } } } // $(cat "$source")" > "${argument#*=}" ;;
    --emit-sonatina=*)
      says IR_BREAKS && exit 101
      cp "$source" "${argument#*=}" ;;
    0 | 2) echo "600${argument}fe00" > C.bin; echo fe00 > C.bin-runtime ;;
  esac
done
