// Makes the snapshot away from the page, so that no tap waits for it. Answers null if it cannot.
import { startPython } from "./python.js";
import { withoutZeros } from "./sparse.js";

const url = (name) => new URL(name, import.meta.url).href;
const bytesOf = async (name) => new Uint8Array(await (await fetch(url(name))).arrayBuffer());

async function make() {
  const python = await startPython(
    {
      wasm: bytesOf(FILES.wasm).then(WebAssembly.compile),
      emscripten: import(url(FILES.emscripten)),
      stdlib: bytesOf(FILES.stdlib),
      app: bytesOf(FILES.app),
    },
    { _makeSnapshot: true },
  );
  python.runPython("import runtime.snapshot");
  const snapshot = await withoutZeros(python.makeMemorySnapshot()).arrayBuffer();
  postMessage(snapshot, [snapshot]);
}

make().catch(() => postMessage(null));
