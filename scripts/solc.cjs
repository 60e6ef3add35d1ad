#!/usr/bin/env node
// hull-solc-launcher: makes the npm `solc` package answer as the native binary does.
// The package's own `solcjs` prints a notice before its JSON and truncates piped output.
//
// The package is the folder in SOLC_PACKAGE, or else the one that Node finds from the
// current folder, from this script's folder or through NODE_PATH.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

function packageFolder() {
  if (process.env.SOLC_PACKAGE) return path.resolve(process.env.SOLC_PACKAGE);
  try {
    return path.dirname(require.resolve("solc/package.json", { paths: [process.cwd(), __dirname] }));
  } catch {
    console.error("the npm package `solc` was not found: run `npm install solc`, or set SOLC_PACKAGE to its folder");
    process.exit(1);
  }
}

function load() {
  // The compiler's own notices must not reach stdout.
  console.log = console.error;
  return require(packageFolder());
}

const print = (line) => process.stdout.write(`${line}\n`);

const modes = {
  "--version": () => print(`solc, the solidity compiler commandline interface\nVersion: ${load().version()}`),
  "--standard-json": () => print(load().compile(fs.readFileSync(0, "utf8"))),
  // Loading the compiler costs more than most compilations, so this answers a request on each line.
  "--serve": () => {
    const solc = load();
    readline.createInterface({ input: process.stdin }).on("line", (request) => print(solc.compile(request).trim()));
  },
  "--locate": () => print(packageFolder()),
};

const mode = process.argv.find((argument) => Object.hasOwn(modes, argument));
if (mode) {
  modes[mode]();
} else {
  console.error(`usage: solc.cjs ${Object.keys(modes).join(" | ")}`);
  process.exit(2);
}
