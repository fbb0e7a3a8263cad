// Bundles one script or style sheet, and prints it with the list of files that went into it.
import { build } from "esbuild";
import { patches } from "../../runtime/patches.mjs";
import { job } from "./job.mjs";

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
  plugins: [patches],
  external: ["node:*", "ws"],
  metafile: true,
  write: false,
  logLevel: "silent",
}).catch(({ message }) => {
  console.error(message);
  process.exit(1);
});
process.stdout.write(
  JSON.stringify({ text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) }),
);
