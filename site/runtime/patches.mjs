// The changes to Pyodide's and PyScript's scripts, as an esbuild plugin.
// A bundle that holds one of these packages fails unless each of that package's patches applied.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const standIn = (name) => fileURLToPath(new URL(`stand_ins/${name}`, import.meta.url));
const IDB_MAP = /^@webreflection\/idb-map(\/sync)?$/;

// A package, an import of its own, the stand-in that it gets, and what that keeps out.
const REDIRECTS = [
  ["@pyscript/core", /^\.\/plugins\.js$/, "plugins.js", "@pyscript/core/src/plugins.js"],
  ["@pyscript/core", /^\.\/stdlib\.js$/, "pyscript-package.js", "@pyscript/core/src/stdlib.js"],
  ["@pyscript/core", IDB_MAP, "package-cache.js", "@webreflection/idb-map/"],
  ["polyscript", IDB_MAP, "package-cache.js", "@webreflection/idb-map/"],
];
// Calls in pyodide.mjs, and what stand_ins/pyodide-loading.js has in their place.
const CALLS = [
  ["response:fetch(", "response:pyodideFetch("],
  ["WebAssembly.instantiateStreaming(", "pyodideInstantiate("],
];
// Private names that this folder uses, which a release may drop without a word.
const PRIVATE = [
  ["pyodide", "pyodide.mjs", "_loadSnapshot"],
  ["pyodide", "pyodide.asm.mjs", "_makeSnapshot"],
  ["pyodide", "pyodide.asm.mjs", "makeMemorySnapshot"],
  ["pyodide", "pyodide.asm.mjs", "onRuntimeInitialized"],
  ["@pyscript/core", "src/hooks.js", "onBeforeRunAsync: new SetFunction(["],
];

const isIn = (path, name) => path.replaceAll("\\", "/").includes(`node_modules/${name}/`);

export const patches = {
  name: "patches",
  setup(bundler) {
    const applied = new Set();
    for (const patch of REDIRECTS) {
      const [name, filter, file] = patch;
      bundler.onResolve({ filter }, ({ importer }) => {
        if (!isIn(importer, name)) return null;
        applied.add(patch);
        return { path: standIn(file) };
      });
    }
    // Editors, TOML, zip and Node's own modules: imported on demand, and we never demand them.
    bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path, external: true } : null,
    );
    bundler.onLoad({ filter: /pyodide\.mjs$/ }, async ({ path }) => {
      let source = await readFile(path, "utf8");
      for (const patch of CALLS) {
        if (source.includes(patch[0])) applied.add(patch);
        source = source.replaceAll(...patch);
      }
      const from = JSON.stringify(standIn("pyodide-loading.js"));
      return { contents: `import { pyodideFetch, pyodideInstantiate } from ${from};${source}` };
    });
    bundler.onEnd(async ({ metafile }) => {
      const missed = await notApplied(applied, Object.keys(metafile?.inputs ?? {}));
      return { errors: missed.map((what) => ({ text: `site/runtime needs mending: ${what}` })) };
    });
  },
};

async function notApplied(applied, inputs) {
  const bundled = (name) => inputs.some((path) => isIn(path, name));
  const missed = [];
  for (const patch of REDIRECTS) {
    const [name, , file, replaced] = patch;
    const slippedIn = inputs.some((path) => path.includes(`node_modules/${replaced}`));
    if (slippedIn || (bundled(name) && !applied.has(patch)))
      missed.push(`${file} has not replaced ${replaced}`);
  }
  for (const patch of CALLS)
    if (bundled("pyodide") && !applied.has(patch)) missed.push(`pyodide has no call ${patch[0]}`);
  for (const [name, file, text] of PRIVATE.filter(([name]) => bundled(name))) {
    const source = await readFile(`node_modules/${name}/${file}`, "utf8").catch(() => "");
    if (!source.includes(text)) missed.push(`${name}/${file} has no ${text}`);
  }
  return missed;
}
