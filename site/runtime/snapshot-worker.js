// Makes the snapshot away from the page, so that no tap waits for it. Answers null if it cannot.
import { cacheName, unpackedKey } from "../static/js/files.js";
import { startPython } from "./python.js";
import { pagesInUse, withoutZeros } from "./sparse.js";

const url = (name) => new URL(name, import.meta.url).href;
const CACHE = { cacheName: cacheName(url(".."), "files") };
const stored = async (what) =>
  (await caches.match(unpackedKey(url(FILES[what])), CACHE)).arrayBuffer();

async function make() {
  let atFirst;
  const python = await startPython(
    {
      wasm: stored("wasm").then(WebAssembly.compile),
      emscripten: import(url(FILES.emscripten)),
      stdlib: stored("stdlib"),
      app: stored("app"),
    },
    { _makeSnapshot: true },
    (memory) => {
      atFirst = pagesInUse(memory);
    },
  );
  python.runPython("import runtime.snapshot");
  const snapshot = await withoutZeros(python.makeMemorySnapshot(), atFirst).arrayBuffer();
  postMessage(snapshot, [snapshot]);
}

make().catch(() => postMessage(null));
