// Draws an SVG at each size asked for, and prints the PNG files in base 64.
import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { job } from "./job.mjs";

await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const draw = (value) => new Resvg(job.svg, { fitTo: { mode: "width", value } }).render().asPng();
process.stdout.write(
  JSON.stringify(job.sizes.map((size) => Buffer.from(draw(size)).toString("base64"))),
);
