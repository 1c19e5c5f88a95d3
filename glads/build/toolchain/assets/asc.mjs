// Usage: node asc.mjs COMPILER PROGRAM SDK MODULE
// The compiler gets the program and the SDK, and finds no other file.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

const [compiler, program, sdk, module] = process.argv.slice(2);
const files = new Map([program, sdk].map((name) => [name, readFileSync(name, "utf8")]));
const standIns = { abort: "wasiAbort", trace: "wasiTrace", seed: "wasiSeed", console: "wasiConsole" };

// The SDK must be compiled even if the program does not import it.
files.set(program, `${files.get(program)}\n;import "./gladcode";`);

/**
 * Prints an error as "file:line:column: message".
 * @param {{category: number, message: string, range: ?{start: number, source: {normalizedPath: string}}}} diagnostic
 */
function report({ category, message, range }) {
  const errorCategory = 3;
  if (category !== errorCategory) return;
  const file = range?.source.normalizedPath ?? "";
  const lines = (files.get(file) ?? "").slice(0, range?.start).split("\n");
  const column = new TextEncoder().encode(lines.at(-1)).length + 1;
  process.stderr.write(`${file}:${lines.length}:${column}: ${message.replaceAll("\n", " ")}\n`);
}

// A build is over before optimised machine code of the compiler's WebAssembly could pay for itself.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
const asc = await import(pathToFileURL(compiler).href);
const { error } = await asc.main(
  [
    ...[program, "--outFile", module, "--exportStart", "_initialize", "--noColors"],
    ...["--optimizeLevel", "2", "--debug"], // --debug keeps the functions' names
    ...Object.entries(standIns).flatMap(([name, standIn]) => ["--use", `${name}=gladcode/${standIn}`]),
  ],
  {
    reportDiagnostic: report,
    readFile: (/** @type {string} */ name) => files.get(name) ?? null,
    writeFile: (/** @type {string} */ name, /** @type {Uint8Array} */ content) => writeFileSync(name, content),
    listFiles: () => [],
  },
);
if (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
