// Bundles one script or style sheet, and prints it with the list of files that went into it.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { job } from "./job.mjs";

const standIn = (name) => ({ path: resolve("static/js/stand-ins", name) });

const trimRuntime = {
  name: "trim-runtime",
  setup(bundler) {
    bundler.onResolve({ filter: /^@webreflection\/idb-map(\/sync)?$/ }, () =>
      standIn("package-cache.js"),
    );
    bundler.onResolve({ filter: /^\.\/(plugins|stdlib)\.js$/ }, ({ path, importer }) => {
      if (!importer.includes("@pyscript")) return null;
      return standIn(path === "./plugins.js" ? "plugins.js" : "pyscript-package.js");
    });
    // Editors, TOML, zip and Node's own modules: imported on demand, and we never demand them.
    bundler.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path, external: true } : null,
    );
    bundler.onLoad({ filter: /pyodide\.mjs$/ }, async ({ path }) => {
      let source = await readFile(path, "utf8");
      for (const [call, ours] of [
        ["response:fetch(", "response:pyodideFetch("],
        ["WebAssembly.instantiateStreaming(", "pyodideInstantiate("],
      ]) {
        if (!source.includes(call)) throw new Error(`this Pyodide has no "${call}" to redirect`);
        source = source.replaceAll(call, ours);
      }
      const from = JSON.stringify(standIn("pyodide-loading.js").path);
      return { contents: `import { pyodideFetch, pyodideInstantiate } from ${from};${source}` };
    });
  },
};

const { outputFiles, metafile } = await build({
  stdin: { contents: job.source, loader: job.loader, resolveDir: process.cwd() },
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none", // the notices page has them
  format: job.format,
  target: job.target,
  define: Object.fromEntries(
    Object.entries(job.define).map(([name, value]) => [name, JSON.stringify(value)]),
  ),
  plugins: [trimRuntime],
  external: ["node:*", "ws"],
  metafile: true,
  write: false,
  logLevel: "error",
});
process.stdout.write(
  JSON.stringify({ text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) }),
);
