// Prints a script without what nothing refers to. esbuild would not look inside its one function.
import { minify } from "terser";
import { job } from "./job.mjs";

const { code } = await minify(job.script, {
  module: true,
  compress: { defaults: false, unused: true, side_effects: true, passes: 6 },
  keep_classnames: true,
});
process.stdout.write(code);
