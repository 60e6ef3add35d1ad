#!/bin/sh
# An image tool that misbehaves as a word in its IR tells it to.
echo "sonatina $*" >> "$(dirname "$0")/runs"
grep -q solcore-rs.hull.v1 "$3" || exit 2
runtime=0xfe00
grep -q TOOL_BABBLES "$4" && { echo "a notice"; exit 0; }
grep -q TOOL_MISLINKS "$4" && runtime=0xfe01
outer='{"path": ["CDeploy"], "bytes": "0x6002fe00", "embeds": [{"name": "C", "offset": 2, "size": 2}]}'
inner='{"path": ["CDeploy", "C"], "bytes": "'$runtime'", "embeds": []}'
images="$outer, $inner"
grep -q TOOL_REORDERS "$4" && images="$inner, $outer"
cat <<JSON
{"schema": "solcore-rs.code-images.v1", "upstreamCommit": "unknown",
 "backend": {"name": "sonatina", "revision": "55ca888f1fc83077e5eee803c0619231e9b50998", "optimization": "$2"},
 "images": [$images]}
JSON
