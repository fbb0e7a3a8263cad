// Draws each SVG at the width asked for, and prints the PNG files in base 64.
import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { job } from "./job.mjs";

await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const draw = ([svg, value]) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
process.stdout.write(
  JSON.stringify(job.pictures.map((each) => Buffer.from(draw(each)).toString("base64"))),
);
