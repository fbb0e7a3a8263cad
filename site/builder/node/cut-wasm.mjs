// Keeps only the wasm's exports that are named, and what they or its table can reach.
// Prints it in base 64, with the names of what it still imports.
import { readFile } from "node:fs/promises";
import binaryen from "binaryen";
import { job } from "./job.mjs";

// All that the oldest browsers have, so that Binaryen writes nothing newer.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
].reduce((all, name) => all | binaryen.Features[name], 0);

const whole = await readFile(job.wasm);
const wasm = binaryen.readBinary(whole);
wasm.setFeatures(FEATURES);
const named = new Set(job.names);
for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(whole)))
  if (!named.has(name)) wasm.removeExport(name);
wasm.runPasses(["remove-unused-module-elements"]);
if (!wasm.validate()) throw new Error("the wasm needs more than the oldest browsers have");
const cut = wasm.emitBinary();
const imports = WebAssembly.Module.imports(new WebAssembly.Module(cut)).map(({ name }) => name);
process.stdout.write(JSON.stringify({ wasm: Buffer.from(cut).toString("base64"), imports }));
